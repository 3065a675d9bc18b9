#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "daemon/client.hpp"
#include "daemon/library/source.hpp"
#include "daemon/wire/searches.hpp"
#include "protocol/field.hpp"

// The params that many methods share. A method's own are declared beside it.

namespace pegd::wire {

std::string read_hole_name(const rpc::Field& field);

/// Throws `IllegalJump` for a well-formed name, such as "z99", that no board has.
Hole read_hole(const rpc::Field& field);

std::optional<Source> read_source(const rpc::Field& params);
Variant read_variant(const rpc::Field& params);

struct WordParams {
    explicit WordParams(const rpc::Field& params);

    std::optional<std::string> locale;
};

struct GameParams : WordParams {
    explicit GameParams(const rpc::Field& params);

    std::optional<std::string> game;
};

struct EditParams : GameParams {
    explicit EditParams(const rpc::Field& params);

    std::optional<std::int64_t> revision;
};

struct SearchParams : GameParams {
    explicit SearchParams(const rpc::Field& params);

    SearchRequest request(const Client& client, const rpc::PendingReply& reply) const {
        return {reply, client.words(locale), time_limit, client.time_limit_name};
    }

    std::optional<std::chrono::milliseconds> time_limit;
};

std::optional<std::int64_t> read_revision(const rpc::Field& params);

}  // namespace pegd::wire
