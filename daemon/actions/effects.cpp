#include "daemon/actions/effects.hpp"

#include "core/words/control_signs.hpp"
#include "daemon/wire/values.hpp"

namespace pegd::actions {
namespace {

using rpc::Json;

struct EffectWriter {
    /// A sentence may quote a title or a note.
    template <class Words>
    std::string say(const Words& sentences) const {
        return sanitize_for_display(words.say(sentences));
    }

    Json operator()(const Tell& tell) const {
        Json json{{"kind", "message"},
                  {"text", say(tell.text)},
                  {"level", tell.is_warning ? "warning" : "info"}};
        wire::put(json, "example", tell.example);
        return json;
    }

    Json operator()(const Ask& ask) const {
        Json json{{"kind", "ask"}, {"prompt", say(ask.prompt)}, {"then", ask.then}};
        wire::put(json, "value", ControlSigns::for_text(ask.value).show(ask.value));
        return json;
    }

    Json item(const Choice& choice) const {
        std::string detail;
        for (const Message& part : choice.details)
            detail += (detail.empty() ? "" : " · ") + say(part);
        Json json{{"label", say(choice.label)}, {"argument", choice.argument}};
        wire::put(json, "detail", detail);
        wire::put(json, "group", choice.group, words);
        wire::put(json, "checked", choice.checked);
        if (choice.is_current) json["current"] = true;
        return json;
    }

    Json operator()(const Choose& choose) const {
        Json json{{"kind", "choose"}, {"title", say(choose.title)}, {"then", choose.then}};
        wire::put(json, "confirm", choose.confirm, words);
        Json& items = json["items"] = Json::array();
        for (const Choice& choice : choose.items) items.push_back(item(choice));
        return json;
    }

    Json operator()(const Copy& copy) const { return {{"kind", "copy"}, {"text", copy.text}}; }

    Json operator()(const OpenDocument& document) const {
        return {{"kind", "document"}, {"text", document.text}, {"name", document.name}};
    }

    Json operator()(const OpenFolder& folder) const {
        return {{"kind", "folder"}, {"path", folder.path}};
    }

    Json operator()(const ShowPage& shown) const {
        Json json = wire::pane(shown.page.lines, encoding, shown.page.about);
        json.update({{"kind", "page"}, {"run", {{"id", shown.action}}}});
        wire::put(json["run"], "argument", shown.argument);
        wire::put(json, "standings", shown.page.standings);
        return json;
    }

    const Catalogue& words;
    Encoding encoding;
};

}  // namespace

Json to_result(const Effects& effects, const Catalogue& words, Encoding encoding) {
    Json list = Json::array();
    for (const Effect& effect : effects) {
        list.push_back(std::visit(EffectWriter{words, encoding}, effect));
    }
    return {{"effects", std::move(list)}};
}

}  // namespace pegd::actions
