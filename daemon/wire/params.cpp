#include "daemon/wire/params.hpp"

#include <limits>

#include "core/puzzles/grade.hpp"

namespace pegd::wire {

using rpc::Field;

namespace {

Source read_seed(const std::string& seed, const Field& params) {
    Source source{.kind = Source::Kind::seed,
                  .value = seed,
                  .board = params["board"].optional(&Field::string),
                  .pegs = params["pegs"].optional(&Field::integer, Field::Range{2, max_holes - 1}),
                  .unique = params["unique"].boolean_or(false)};
    const Field difficulty = params["difficulty"];
    if (difficulty.is_present() || !(source.board || source.pegs || source.unique))
        source.difficulty = difficulty.integer({easiest, hardest});
    return source;
}

}  // namespace

std::string read_hole_name(const Field& field) {
    if (!field.is_string() || !Hole::is_name(field.string())) {
        field.reject(R"(a hole's name, such as "d4")");
    }
    return field.string();
}

Hole read_hole(const Field& field) {
    return hole_named(read_hole_name(field));
}

std::optional<Source> read_source(const Field& params) {
    using Kind = Source::Kind;
    const auto given = params.at_most_one_of({"text", "name", "code", "seed", "daily", "typed"});
    for (const char* const name : {"difficulty", "board", "pegs", "unique"}) {
        if (params[name].is_present() && given != "seed")
            params[name].reject(R"(given with a "seed")");
    }
    if (given.empty()) return std::nullopt;

    const std::string& value = params[given].string();
    Source source = given == "seed" ? read_seed(value, params)
                                    : Source{given == "text"    ? Kind::text
                                             : given == "name"  ? Kind::name
                                             : given == "code"  ? Kind::code
                                             : given == "daily" ? Kind::daily
                                                                : Kind::typed,
                                             value};
    source.variant = read_variant(params);
    return source;
}

Variant read_variant(const Field& params) {
    return {params["empty"].optional(&Field::string), params["target"].optional(&Field::string),
            params["after"].optional(&Field::string)};
}

std::optional<std::int64_t> read_revision(const Field& params) {
    return params["revision"].optional(&Field::integer, Field::any_count);
}

WordParams::WordParams(const Field& params) : locale(params["locale"].optional(&Field::string)) {}

GameParams::GameParams(const Field& params)
    : WordParams(params), game(params["game"].optional(&Field::string)) {}

EditParams::EditParams(const Field& params) : GameParams(params), revision(read_revision(params)) {}

SearchParams::SearchParams(const Field& params)
    : GameParams(params),
      time_limit(params["timeLimitMs"].optional(
          &Field::integer, Field::Range{0, std::numeric_limits<int>::max()})) {}

}  // namespace pegd::wire
