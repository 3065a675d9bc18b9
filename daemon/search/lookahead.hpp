#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "daemon/games/open_game.hpp"
#include "daemon/search/latest.hpp"
#include "protocol/progress.hpp"

namespace pegd {

struct Session;

/// The searches that no request asked for: verdicts for the pane's aids, and the table that will
/// make a large board's hints instant.
class Lookahead {
public:
    Lookahead(Session& session, bool builds_tables)
        : session_(session), builds_tables_(builds_tables) {}

    /// Analyses the game's position, if an aid is on and has nothing to show for it yet.
    void update_aids(OpenGame& open);

    void prepare_table(const Position& position);

    /// The player has cancelled the progress with this token.
    void cancel(std::string_view token);

private:
    void show_table_progress();
    void end_table_work();

    Session& session_;
    bool builds_tables_;

    Latest table_work_;
    int tables_started_ = 0;
    /// Empty unless a table is on its way.
    std::string table_token_;
    std::unique_ptr<rpc::Progress> table_progress_;
};

}  // namespace pegd
