#include "daemon/wire/pane.hpp"

#include "daemon/wire/values.hpp"

namespace pegd::wire {
namespace {

using rpc::Json;

Json request_for(const Link& link, Json game) {
    if (const auto* start = std::get_if<StartPuzzle>(&link)) {
        return {{"method", "game/new"}, {"params", {{"name", start->name}}}};
    }
    game["count"] = std::get<TakeBack>(link).count;
    return {{"method", "game/undo"}, {"params", std::move(game)}};
}

}  // namespace

Json pane(const Lines& lines, Encoding encoding, const Json& game) {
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
            if (run.link) add_to(links).update(request_for(*run.link, game));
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

}  // namespace pegd::wire
