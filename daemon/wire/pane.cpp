#include "daemon/wire/pane.hpp"

#include <algorithm>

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
    put(drawn, "argument",
        action ? action->argument : std::to_string(std::get<TakeBack>(link).count));
    return drawn;
}

struct Place {
    int line = 0;
    int start = 0;
    int end = 0;
};

Json& add_entry(Json::array_t& list, Place place) {
    Json& entry = list.emplace_back();
    entry["line"] = place.line;
    entry["start"] = place.start;
    entry["end"] = place.end;
    return entry;
}

/// Gathers where each part lies, in the order in which they first appear.
class PartWriter {
public:
    void add(const PartPointer& part, Place place) {
        std::vector<Place>& places = entry_for(part).places;
        if (!places.empty() && places.back().line == place.line) {
            places.back().end = place.end;
        } else {
            places.push_back(place);
        }
        // Figures may stand side by side, and each must still come just after its caption.
        if (part->figure) entry_for(part->figure);
    }

    Json::array_t& holes_of(const PartPointer& figure) { return entry_for(figure).holes; }

    void write_to(Json& pane) {
        Json::array_t list;
        for (auto& [part, places, holes] : entries_) {
            Json::array_t placed;
            for (const Place place : places) add_entry(placed, place);
            Json& json = list.emplace_back();
            json["kind"] = name_of(part->kind);
            json["places"] = std::move(placed);
            if (!part->role.empty()) json["role"] = part->role;
            if (!part->is_board()) continue;

            json["step"] = part->step;
            json["width"] = part->width;
            json["letters"] = (part->has_letters_below ? places.back() : places.front()).line;
            Json& arrows = json["arrows"] = Json::array();
            for (const auto& [jump, kind] : part->arrows)
                arrows.emplace_back(jump)["kind"] = name_of(kind);
            if (part->kind == Part::Kind::figure) json["holes"] = std::move(holes);
            if (!pane.contains("board")) pane["board"]["start"] = places.front().line;
            pane["board"]["end"] = places.back().line + 1;
        }
        pane["parts"] = std::move(list);
    }

private:
    struct Entry {
        const Part* part;
        std::vector<Place> places;
        Json::array_t holes;
    };

    Entry& entry_for(const PartPointer& part) {
        // A run is nearly always in one of the latest parts.
        const auto found = std::find_if(entries_.rbegin(), entries_.rend(),
                                        [&](const Entry& each) { return each.part == part.get(); });
        return found != entries_.rend() ? *found : entries_.emplace_back(Entry{part.get()});
    }

    std::vector<Entry> entries_;
};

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
    Json::array_t texts;
    Json::array_t spans;
    Json::array_t holes;
    Json::array_t links;
    Json::array_t shades;
    PartWriter parts;
    for (const Line& line : lines) {
        Place place{static_cast<int>(texts.size())};
        Shade shade = Shade::none;
        for (const Run& run : line) {
            place.start = std::exchange(place.end, place.end + length_in(encoding, run.text));
            if (run.part) parts.add(run.part, place);
            if (run.text.empty()) continue;
            if (run.style != Style::plain) add_entry(spans, place)["style"] = name_of(run.style);
            if (run.link) add_entry(links, place)["run"] = run_for(*run.link, game);
            if (run.hole) {
                const bool is_playable = run.part->kind == Part::Kind::board;
                Json& spot = add_entry(is_playable ? holes : parts.holes_of(run.part), place);
                spot["hole"] = *run.hole;
                if (!run.roles.empty()) spot["roles"] = run.roles.names();
            }
            if (run.shade != Shade::none && run.shade == shade) {
                shades.back()["end"] = place.end;
            } else if (run.shade != Shade::none) {
                add_entry(shades, place)["style"] = name_of(run.shade);
            }
            shade = run.shade;
        }
        texts.emplace_back(text_of(line));
    }

    Json json = game;
    json["lines"] = std::move(texts);
    json["spans"] = std::move(spans);
    json["holes"] = std::move(holes);
    json["links"] = std::move(links);
    json["shades"] = std::move(shades);
    parts.write_to(json);
    return json;
}

void add_spoken(Json& pane, const Scene& scene, const Catalogue& words) {
    const Overlay overlay = overlay_for(scene);
    for (Json& entry : pane["holes"]) {
        const Hole hole = Hole::parse(entry["hole"].get<std::string>()).value();
        entry["label"] = sanitize_for_display(words.say(spoken_label(scene, overlay, hole)));
    }
    pane["announcement"] = sanitize_for_display(words.say(announcement(scene)));
}

}  // namespace pegd::wire
