#pragma once

// One source file for each group of methods. schemas/openrpc.json describes them all, and a test
// fails when the two differ.

namespace pegd {

struct Session;

void add_lifecycle_methods(Session& session);
void add_play_methods(Session& session);
void add_note_methods(Session& session);
void add_game_methods(Session& session);
void add_puzzle_methods(Session& session);
void add_pane_methods(Session& session);
void add_action_methods(Session& session);
void add_coach_methods(Session& session);
void add_position_methods(Session& session);

}  // namespace pegd
