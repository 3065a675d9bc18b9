#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/words/catalogue.hpp"
#include "daemon/lsp/findings.hpp"
#include "daemon/lsp/snapshot.hpp"

// Each feature is a pure function from a snapshot to the JSON that LSP asks for. Apart from
// `diagnostics`, they need a snapshot that has a document.

namespace pegd::lsp {

/// Its one argument is the file's URI.
inline constexpr const char* hint_command = "pegd.lsp.hint";

rpc::Json diagnostics(const Snapshot& snapshot, std::span<const Finding> findings,
                      const Catalogue& words);

rpc::Json hover(const Snapshot& snapshot, Place place, const Catalogue& words);

rpc::Json formatting(const Snapshot& snapshot);

rpc::Json token_legend();
rpc::Json semantic_tokens(const Snapshot& snapshot);

struct ActionQuery {
    std::string uri;
    Range range;
    /// The kinds that are wanted, or none for all.
    std::vector<std::string> only;
    /// Whether the client can refuse an edit that was made for an older version.
    bool versioned_edits = false;
};

rpc::Json action_kinds();
rpc::Json code_actions(const Snapshot& snapshot, const ActionQuery& query, const Catalogue& words);

}  // namespace pegd::lsp
