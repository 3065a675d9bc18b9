#pragma once

#include <string>
#include <vector>

#include "core/words/catalogue.hpp"
#include "daemon/lsp/analyses.hpp"

// Each feature is a pure function from a snapshot to the JSON that LSP asks for.

namespace pegd::lsp {

/// Its arguments are the file's URI and, in a file of several puzzles, a line of the one that is
/// meant.
inline constexpr const char* hint_command = "pegd.lsp.hint";
/// This command takes the same arguments as the one above.
inline constexpr const char* second_solution_command = "pegd.lsp.secondSolution";
/// Its arguments are the URI, the version that the edit was made for, and the edit.
inline constexpr const char* edit_command = "pegd.lsp.edit";

rpc::Json diagnostics(const Snapshot& snapshot, const Analyses& analyses, const Catalogue& words);

/// What a request is about.
struct Subject {
    const Snapshot& snapshot;
    const text::Document& document;
    std::optional<Finding> verdict;
};

rpc::Json hover(const Subject& subject, Place place, const Catalogue& words);

rpc::Json formatting(const Snapshot& snapshot);

rpc::Json token_legend();
/// Of the entries from `first` up to `end_entry`.
rpc::Json semantic_tokens(const Snapshot& snapshot, std::size_t first, std::size_t end_entry);

/// A symbol for each puzzle of the file.
rpc::Json outline(const Snapshot& snapshot, const Catalogue& words);

/// What can be typed at a place: a header, or what goes in the header of that line.
rpc::Json completion(const Snapshot& snapshot, Place place);

/// What the client can do with code actions. One that has declared nothing, a script, gets
/// literals.
struct ActionSupport {
    bool literals = true;
    bool apply_edit = false;
    /// It can refuse an edit that was made for an older version.
    bool versioned_edits = false;
};

struct ActionQuery {
    std::string uri;
    Range range;
    /// The kinds that are wanted, or none for all.
    std::vector<std::string> only;
    ActionSupport support;
};

rpc::Json action_kinds();
rpc::Json code_actions(const Subject& subject, const ActionQuery& query, const Catalogue& words);

}  // namespace pegd::lsp
