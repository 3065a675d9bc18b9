#include "daemon/wire/pane.hpp"

#include "core/view/spoken.hpp"
#include "daemon/wire/values.hpp"

namespace pegd::wire {
namespace {

using rpc::Json;

/// The params of `action/run` that follow a link. `drawn` says which game the pane shows.
Json run_for(const Link& link, Json drawn) {
    if (const auto* start = std::get_if<StartPuzzle>(&link))
        return {{"id", "puzzles"}, {"argument", start->name}};
    const auto* const action = std::get_if<RunAction>(&link);
    drawn["id"] = action ? action->id : "undo";
    drawn["argument"] = action ? action->argument : std::to_string(std::get<TakeBack>(link).count);
    return drawn;
}

}  // namespace

Layout::Layout(const rpc::Field& params)
    : window{.width = params["width"].integer_or(Window::unbounded, {1, Window::unbounded}),
             .height = params["height"].integer_or(Window::unbounded, {1, Window::unbounded}),
             .charset = params["charset"].one_of_or(
                 Charset::unicode, {{"unicode", Charset::unicode}, {"ascii", Charset::ascii}}),
             .ambiguous_width = params["ambiguousWidth"].integer_or(1, {1, 2}),
             .wraps_text = params["wrap"].boolean_or(true)},
      encoding(params["encoding"].one_of_or(
          Encoding::utf16, {{"utf-8", Encoding::utf8}, {"utf-16", Encoding::utf16}})),
      spoken(params["spoken"].boolean_or(false)) {}

Json pane(const Lines& lines, Encoding encoding, const std::optional<GameVersion>& drawn) {
    const Json game =
        drawn ? Json{{"game", drawn->game}, {"revision", drawn->revision}} : Json::object();
    Json texts = Json::array();
    Json spans = Json::array();
    Json holes = Json::array();
    Json links = Json::array();
    for (const Line& line : lines) {
        int end = 0;
        for (const Run& run : line) {
            if (run.text.empty()) continue;
            const int start = std::exchange(end, end + length_in(encoding, run.text));
            const auto add_to = [&](Json& list) -> Json& {
                Json& entry = list.emplace_back();
                entry["line"] = texts.size();
                entry["start"] = start;
                entry["end"] = end;
                return entry;
            };
            if (run.style != Style::plain) add_to(spans)["style"] = name_of(run.style);
            if (run.hole) add_to(holes)["hole"] = *run.hole;
            if (run.link) add_to(links)["run"] = run_for(*run.link, game);
        }
        texts.push_back(text_of(line));
    }

    Json json = game;
    json["lines"] = std::move(texts);
    json["spans"] = std::move(spans);
    json["holes"] = std::move(holes);
    json["links"] = std::move(links);
    if (const auto board = board_lines(lines)) {
        json["board"] = {{"start", board->start}, {"end", board->end}};
    }
    return json;
}

void add_spoken(Json& pane, const Scene& scene, const Catalogue& words) {
    for (Json& entry : pane["holes"]) {
        const Hole hole = Hole::parse(entry["hole"].get<std::string>()).value();
        entry["label"] = sanitize_for_display(words.say(spoken_label(scene, hole)));
    }
    pane["announcement"] = sanitize_for_display(words.say(announcement(scene)));
}

}  // namespace pegd::wire
