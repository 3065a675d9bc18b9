#pragma once

#include "daemon/actions/runner.hpp"
#include "daemon/search/table_prefetch.hpp"

// One source file for each group of methods. schemas/openrpc.json describes them all, and a test
// fails when the two differ. What a function is handed must outlive the router.

namespace pegd {

/// What the methods that answer with a State share.
struct GameApi {
    rpc::Json state(const OpenGame& open, const wire::WordParams& params) const;

    /// Finds the game, changes it, and gives its State.
    rpc::Json edit(const wire::EditParams& params, const std::function<void(Game&)>& change) const;

    const Client& client;
    Games& games;
    Views& views;
};

/// What the methods that take a Source share.
struct SourceApi {
    /// Calls `done` once the Source can be read with no wait. For a puzzle that an editor orders,
    /// that is after a search on a worker. A script's next request may need the puzzle, so it
    /// waits.
    void prepare(Source source, bool wants_par, const SearchRequest& request,
                 const std::function<void(const Source&)>& done) const;

    Sources& sources;
    Searches& searches;
    Solver& solver;
    std::function<bool()> is_script;
};

/// `negotiate` takes the client's LSP capabilities, and gives ours.
void add_lifecycle_methods(rpc::Router& router, Client& client, TablePrefetch& tables,
                           std::function<rpc::Json(const rpc::Field&)> negotiate);
void add_discovery_method(rpc::Router& router);
void add_play_methods(rpc::Router& router, const GameApi& api);
void add_variation_methods(rpc::Router& router, const GameApi& api);
void add_note_methods(rpc::Router& router, const GameApi& api);
void add_game_methods(rpc::Router& router, const GameApi& api, const SourceApi& source_api);
void add_coach_methods(rpc::Router& router, const GameApi& api, Coach& coach);
void add_pane_methods(rpc::Router& router, const GameApi& api, Pages& pages);
void add_view_methods(rpc::Router& router, const GameApi& api, Coach& coach, Screen& screen,
                      actions::Runner& runner);
void add_action_methods(rpc::Router& router, const GameApi& api, actions::Runner& runner,
                        GradedLibrary& library);
void add_puzzle_methods(rpc::Router& router, const Client& client, Wins& wins, Pages& pages,
                        GradedLibrary& library);
void add_store_methods(rpc::Router& router, const Client& client, GameStore& store,
                       StoreSync& saving);
void add_position_methods(rpc::Router& router, const Client& client, Games& games,
                          const SourceApi& source_api);

/// While `applies` says so, a param that the schema does not list for its method is an error.
void refuse_unknown_params(rpc::Router& router, std::function<bool()> applies);

}  // namespace pegd
