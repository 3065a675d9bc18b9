#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "core/view/view.hpp"
#include "core/words/catalogue.hpp"
#include "daemon/games/open_game.hpp"
#include "protocol/json.hpp"

// Core's types as JSON. schemas/openrpc.json states the shapes.

namespace pegd {

// nlohmann/json finds these by their arguments' namespace.
void to_json(rpc::Json& json, Hole hole);
void to_json(rpc::Json& json, const HoleSet& holes);
void to_json(rpc::Json& json, const Jump& jump);
void to_json(rpc::Json& json, const JudgedJump& judged);
void to_json(rpc::Json& json, Verdict verdict);
void to_json(rpc::Json& json, Status status);

namespace wire {

/// Results leave out a field that has no value.
template <class T>
void put(rpc::Json& object, const char* name, const std::optional<T>& value) {
    if (value) object[name] = *value;
}
void put(rpc::Json& object, const char* name, const std::string& text);
void put(rpc::Json& object, const char* name, const std::optional<Message>& message,
         const Catalogue& words);
void put_warnings(rpc::Json& result, const Paragraph& warnings, const Catalogue& words);

/// The id of the solver's reason for a loss as `cause`, and the `holes` that the reason names.
void put_cause(rpc::Json& result, const Message& why_lost);

rpc::Json jumps(std::span<const Jump> jumps);
rpc::Json notes(const Notes& notes);
rpc::Json state(const OpenGame& open, const View& view, const Catalogue& words);

/// The fields that name and grade a puzzle, wherever it appears.
rpc::Json puzzle_heading(const Puzzle& puzzle, const Catalogue& words);

}  // namespace wire
}  // namespace pegd
