#include "daemon/lsp/server.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "daemon/lsp/features.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/wire/params.hpp"

namespace pegd::lsp {
namespace {

using rpc::Field;
using rpc::Json;

constexpr std::size_t max_open_files = 256;

std::optional<Position> position_in(const Snapshot& snapshot) {
    if (!snapshot.document) return std::nullopt;
    return snapshot.document->game.position();
}

/// The client lists them from the one that it likes best. All clients know UTF-16.
Encoding choose_encoding(const Field& offered) {
    for (const Field& name : offered.optional(&Field::items).value_or(std::vector<Field>())) {
        if (name.string() == "utf-8") return Encoding::utf8;
        if (name.string() == "utf-16") break;
    }
    return Encoding::utf16;
}

std::vector<std::string> read_strings(const Field& list) {
    std::vector<std::string> strings;
    if (!list.is_present()) return strings;
    for (const Field& item : list.items()) strings.push_back(item.string());
    return strings;
}

}  // namespace

struct Server::File {
    std::string uri;
    std::unique_ptr<const Snapshot> snapshot;
    /// These three are about the snapshot's position, and go when it changes.
    std::optional<Finding> verdict;
    std::optional<Finding> hint;
    ScopedStop search;
};

Server::Server(rpc::Router& router, const Client& client, Workers& workers, Solver& solver,
               Searches& searches)
    : client_(client), workers_(workers), solver_(solver), searches_(searches) {
    router.on("textDocument/didOpen", [this](const Field& params) { open(params); });
    router.on("textDocument/didChange", [this](const Field& params) { change(params); });
    router.on("textDocument/didClose", [this](const Field& params) { close(params); });
    router.on(
        "workspace/executeCommand",
        [this](const Field& params, const rpc::PendingReply& reply) { show_hint(params, reply); });

    // While the text is no puzzle, only the diagnostics have something to say.
    using Feature = std::function<Json(const Snapshot&, const Field& params)>;
    const auto on_puzzle = [&](const char* method, const Feature& feature) {
        router.on(method, [this, feature](const Field& params) {
            const Snapshot& snapshot = *file_at(params["textDocument"]["uri"]).snapshot;
            return snapshot.document ? feature(snapshot, params) : Json(nullptr);
        });
    };
    on_puzzle("textDocument/hover", [this](const Snapshot& snapshot, const Field& params) {
        return hover(snapshot, Place::read(params["position"]), client_.words());
    });
    on_puzzle("textDocument/codeAction", [this](const Snapshot& snapshot, const Field& params) {
        const ActionQuery query{params["textDocument"]["uri"].string(),
                                Range::read(params["range"]),
                                read_strings(params["context"]["only"]), versioned_edits_};
        return code_actions(snapshot, query, client_.words());
    });
    on_puzzle("textDocument/formatting",
              [](const Snapshot& snapshot, const Field&) { return formatting(snapshot); });
    on_puzzle("textDocument/semanticTokens/full",
              [](const Snapshot& snapshot, const Field&) { return semantic_tokens(snapshot); });
}

Server::~Server() = default;

Json Server::negotiate(const Field& capabilities) {
    constexpr int whole_text = 1;
    encoding_ = choose_encoding(capabilities["general"]["positionEncodings"]);
    versioned_edits_ = capabilities["workspace"]["workspaceEdit"]["documentChanges"].is_true();
    return {{"positionEncoding", encoding_ == Encoding::utf8 ? "utf-8" : "utf-16"},
            {"textDocumentSync", {{"openClose", true}, {"change", whole_text}}},
            {"hoverProvider", true},
            {"codeActionProvider", {{"codeActionKinds", action_kinds()}}},
            {"executeCommandProvider", {{"commands", {hint_command}}}},
            {"documentFormattingProvider", true},
            {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}}}};
}

Server::File& Server::file_at(const Field& uri) {
    const auto found = files_.find(uri.string());
    if (found == files_.end()) uri.reject("the URI of an open document");
    return *found->second;
}

void Server::open(const Field& params) {
    const Field item = params["textDocument"];
    auto file = std::make_unique<File>();
    file->uri = item["uri"].string();
    if (files_.size() == max_open_files && !files_.contains(file->uri)) {
        return client_.warn(Message{"lsp.too-many-files"}.with("limit", max_open_files));
    }
    replace_text(*file, item["text"].string(), item["version"]);
    files_[file->uri] = std::move(file);
}

void Server::change(const Field& params) {
    File& file = file_at(params["textDocument"]["uri"]);
    std::string text = file.snapshot->text;
    for (const Field& change : params["contentChanges"].items()) {
        if (change["range"].is_present()) change["range"].reject("absent: send the whole text");
        text = change["text"].string();
    }
    replace_text(file, std::move(text), params["textDocument"]["version"]);
}

void Server::close(const Field& params) {
    const std::string& uri = params["textDocument"]["uri"].string();
    files_.erase(uri);
    client_.connection.notify("textDocument/publishDiagnostics",
                              {{"uri", uri}, {"diagnostics", Json::array()}});
}

void Server::replace_text(File& file, std::string text, const Field& version) {
    const auto number =
        version.integer({std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
    const auto before = file.snapshot ? position_in(*file.snapshot) : std::nullopt;
    file.snapshot = std::make_unique<Snapshot>(std::move(text), number, encoding_);
    const auto now = position_in(*file.snapshot);
    if (now != before) {
        file.search.cancel();
        file.verdict.reset();
        file.hint.reset();
        if (now) start_search(file);
    }
    // A small puzzle's verdict is moments away, and an empty list before it would only flicker.
    if (!now || file.verdict || !is_quick_to_search(*now)) publish(file);
}

/// A large puzzle's verdict is published first, since its figures can take far longer.
void Server::start_search(File& file) {
    const Position position = *position_in(*file.snapshot);
    const bool quick = is_quick_to_search(position);
    const JobOptions options{.lane = quick ? Lane::player : Lane::background,
                             .stop = file.search.restart()};
    const auto complete = [](const Finding&) { return true; };

    // `file` is safe in the callbacks: they are not called once its `search` has gone.
    const auto show = [this, &file](Finding finding) {
        file.verdict = std::move(finding);
        publish(file);
    };
    const auto figures = [&solver = solver_, position](const Budget& budget) {
        return find_figures(position, solver, budget);
    };
    workers_.run(
        options,
        [&solver = solver_, position](const Budget& budget) {
            return find_verdict(position, solver, budget);
        },
        complete,
        [=, this](const Finding& verdict) {
            if (!quick || !is_winnable(verdict)) show(verdict);
            if (is_winnable(verdict)) workers_.run(options, figures, complete, show);
        });
}

void Server::publish(const File& file) {
    std::vector<Finding> findings;
    if (file.verdict) findings.push_back(*file.verdict);
    if (file.hint) findings.push_back(*file.hint);
    client_.connection.notify(
        "textDocument/publishDiagnostics",
        {{"uri", file.uri},
         {"version", file.snapshot->version},
         {"diagnostics", diagnostics(*file.snapshot, findings, client_.words())}});
}

/// A message is seen at once but soon gone, so the hint also stays as a diagnostic on its peg.
void Server::show_hint(const Field& params, const rpc::PendingReply& reply) {
    params["command"].one_of<bool>({{hint_command, true}});
    const std::vector<Field> arguments = params["arguments"].items();
    if (arguments.size() != 1) params["arguments"].reject("a list of one URI");
    const File& asked = file_at(arguments.front());
    if (asked.snapshot->fault) throw BadPuzzle(asked.snapshot->fault->message());

    const Game& game = asked.snapshot->document->game;
    searches_.run(
        wire::SearchParams(params).request(client_, reply),
        {Lane::player, Message{"work.hint"}, is_quick_to_search(game.position())},
        [game](Solver& solver, const Budget& budget) { return hint_for(game, solver, budget); },
        &Hint::complete,
        [this, reply, uri = asked.uri, position = game.position()](const Hint& hint) {
            constexpr int lsp_info = 3;
            const auto found = files_.find(uri);
            if (found != files_.end() && position_in(*found->second->snapshot) == position) {
                found->second->hint = finding_of(hint);
                publish(*found->second);
                client_.connection.notify(
                    "window/showMessage",
                    {{"type", lsp_info}, {"message", client_.words().say(hint.explanation)}});
            }
            reply->succeed(nullptr);
        });
}

}  // namespace pegd::lsp
