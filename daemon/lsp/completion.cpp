#include <nlohmann/json.hpp>

#include "core/words/strings.hpp"
#include "daemon/lsp/features.hpp"

namespace pegd::lsp {
namespace {

/// The values are those of LSP's CompletionItemKind.
enum class ItemKind { value = 12, keyword = 14 };

/// The game of an entry, read without a part of it that is still being typed.
std::optional<Game> game_without(std::string_view part, std::string_view entry) {
    const std::size_t start = text::offset_in(entry, part);
    const std::string rest =
        std::string(entry.substr(0, start)).append(entry.substr(start + part.size()));
    try {
        return text::Document::parse(rest).game;
    } catch (const TextFault&) {
        return std::nullopt;
    }
}

/// What can stand in a header after `before`, the words of its value that are complete.
std::vector<std::string> values_for(const std::string& header, std::string_view before,
                                    std::string_view line, std::string_view entry) {
    const bool is_first = text::trim_blanks(before).empty();
    if (header == "grid")
        return is_first ? std::vector<std::string>{"square", "triangular"}
                        : std::vector<std::string>{};
    const bool is_color = header == "color" || header == "colour";
    if (is_color && is_first) return {color_names.begin() + 1, color_names.end()};

    auto game = game_without(line, entry);
    std::vector<std::string> values;
    if (!game) return values;
    if (is_color || header == "target" || (header == "note" && is_first)) {
        for (const Hole hole : game->position().holes) values.push_back(hole.name());
    }
    const bool is_from_start = header == "variation" || header == "jump note";
    if (!is_from_start && header != "jumps" && header != "undone") return values;
    try {
        if (is_from_start) game->restart();
        text::read_jumps(before, *game);
        for (const Jump jump : game->position().legal_jumps()) values.push_back(jump.name());
    } catch (const TextFault&) {
        // The jumps so far are not legal, or the cursor is in the words after them.
    }
    return values;
}

}  // namespace

rpc::Json completion(const Snapshot& snapshot, Place place) {
    const std::string_view entry = snapshot.entries[snapshot.index_at(place)].text;
    const std::string_view line =
        snapshot.map.part_at({{place.line, 0}, {place.line, std::numeric_limits<int>::max()}});
    const std::string_view typed =
        text::trim_left_blanks(snapshot.map.part_at({{place.line, 0}, place}));
    rpc::Json items = rpc::Json::array();
    const auto offer = [&](const std::string& label, const std::string& text,
                           std::string_view replaced, ItemKind kind) {
        rpc::Json& item = items.emplace_back();
        item["label"] = label;
        item["kind"] = kind;
        item["textEdit"] = {{"range", snapshot.map.range_of(replaced)}, {"newText", text}};
    };

    const std::size_t colon = typed.find(':');
    if (colon == typed.npos) {
        // Offer only headers that start with the typed text, so that no menu opens over a row of
        // the board.
        for (const std::string_view name : text::header_names()) {
            if (name.starts_with(ascii_lower(typed)))
                offer(std::string(name) + ':', std::string(name) + ": ", typed, ItemKind::keyword);
        }
        return items;
    }
    if (line.data() < entry.data() || line.data() + line.size() > entry.data() + entry.size())
        return items;
    const std::string_view value = typed.substr(colon + 1);
    const std::string_view word = value.substr(value.find_last_of(" ,") + 1);
    const std::string header = ascii_lower(text::trim_blanks(typed.substr(0, colon)));
    for (const std::string& each :
         values_for(header, value.substr(0, value.size() - word.size()), line, entry))
        offer(each, each, word, ItemKind::value);
    return items;
}

}  // namespace pegd::lsp
