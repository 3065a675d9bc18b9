#include "daemon/lsp/server.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "daemon/lsp/lost_change.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/wire/errors.hpp"
#include "daemon/wire/params.hpp"
#include "protocol/limits.hpp"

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

std::int64_t read_version(const Field& version) {
    return version.integer({std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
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
        [this](const Field& params, const rpc::PendingReply& reply) { execute(params, reply); });
    client.connection.on_unreadable([this](const rpc::Frame& frame) { lose_change(frame); });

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
                                read_strings(params["context"]["only"]), action_support_};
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
    const Field workspace = capabilities["workspace"];
    action_support_ = {
        .literals =
            capabilities["textDocument"]["codeAction"]["codeActionLiteralSupport"].is_present(),
        .apply_edit = workspace["applyEdit"].is_true(),
        .versioned_edits = workspace["workspaceEdit"]["documentChanges"].is_true()};
    const bool literals = action_support_.literals;
    return {
        {"positionEncoding", encoding_ == Encoding::utf8 ? "utf-8" : "utf-16"},
        {"textDocumentSync", {{"openClose", true}, {"change", whole_text}}},
        {"hoverProvider", true},
        {"codeActionProvider", literals ? Json{{"codeActionKinds", action_kinds()}} : Json(true)},
        {"executeCommandProvider",
         {{"commands",
           literals ? Json::array({hint_command}) : Json::array({hint_command, edit_command})}}},
        {"documentFormattingProvider", true},
        {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}}}};
}

Server::File& Server::file_at(const Field& uri) {
    const auto found = files_.find(uri.string());
    if (found == files_.end()) uri.reject("the URI of an open document");
    return *found->second;
}

Server::File* Server::add_file(const std::string& uri) {
    if (files_.size() == max_open_files && !files_.contains(uri)) {
        client_.warn(Message{"lsp.too-many-files"}.with("limit", max_open_files));
        return nullptr;
    }
    const auto& file = files_[uri] = std::make_unique<File>();
    file->uri = uri;
    return file.get();
}

void Server::open(const Field& params) {
    const Field item = params["textDocument"];
    auto snapshot =
        std::make_unique<Snapshot>(item["text"].string(), read_version(item["version"]), encoding_);
    if (File* const file = add_file(item["uri"].string())) replace(*file, std::move(snapshot));
}

/// An edit made from the text that we have would now land in other text, so that is let go.
void Server::lose_change(const rpc::Frame& frame) {
    const auto lost = LostChange::find_in(frame.body);
    if (!lost) return;
    constexpr std::int64_t most = rpc::limits::message_bytes;
    const TextFault cause =
        frame.skipped != rpc::Frame::Skipped::no
            ? TextFault(Message{"file.too-large"}.with("limit", most), std::nullopt, most)
            : TextFault(Message{"lsp.not-unicode"}, std::nullopt);
    if (!lost->uri) {
        for (const auto& [uri, file] : files_)
            replace(*file, std::make_unique<Snapshot>(cause, file->snapshot->version));
    } else if (File* const file = add_file(*lost->uri)) {
        replace(*file, std::make_unique<Snapshot>(cause, lost->version));
    }
}

void Server::change(const Field& params) {
    File& file = file_at(params["textDocument"]["uri"]);
    std::string text = file.snapshot->text;
    for (const Field& change : params["contentChanges"].items()) {
        if (change["range"].is_present()) change["range"].reject("absent: send the whole text");
        text = change["text"].string();
    }
    const std::int64_t version = read_version(params["textDocument"]["version"]);
    replace(file, std::make_unique<Snapshot>(std::move(text), version, encoding_));
}

void Server::close(const Field& params) {
    const std::string& uri = params["textDocument"]["uri"].string();
    files_.erase(uri);
    client_.connection.notify("textDocument/publishDiagnostics",
                              {{"uri", uri}, {"diagnostics", Json::array()}});
}

void Server::replace(File& file, std::unique_ptr<const Snapshot> snapshot) {
    const auto before = file.snapshot ? position_in(*file.snapshot) : std::nullopt;
    file.snapshot = std::move(snapshot);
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

void Server::execute(const Field& params, const rpc::PendingReply& reply) {
    const bool is_hint =
        params["command"].one_of<bool>({{hint_command, true}, {edit_command, false}});
    const std::vector<Field> arguments = params["arguments"].items();
    if (arguments.size() != (is_hint ? 1 : 3)) {
        params["arguments"].reject(is_hint ? "a list of one URI" : "a URI, a version and an edit");
    }
    const File& file = file_at(arguments.front());
    if (is_hint) return show_hint(file, wire::SearchParams(params).request(client_, reply));
    if (read_version(arguments[1]) != file.snapshot->version) {
        throw rpc::Error(wire::code::stale_revision,
                         client_.words().say(Message{"lsp.stale-edit"}));
    }
    client_.connection.request("workspace/applyEdit", {{"edit", arguments[2].json()}});
    reply->succeed(nullptr);
}

/// A message is seen at once but soon gone, so the hint also stays as a diagnostic on its peg.
void Server::show_hint(const File& asked, const SearchRequest& request) {
    if (const auto& fault = asked.snapshot->fault) throw BadPuzzle(fault->message());
    if (!asked.snapshot->document) throw BadPuzzle(Message{"text.no-board"});

    const Game& game = asked.snapshot->document->game;
    searches_.run(
        request, {Lane::player, Message{"work.hint"}, is_quick_to_search(game.position())},
        [game](Solver& solver, const Budget& budget) { return hint_for(game, solver, budget); },
        &Hint::complete,
        [this, reply = request.reply, uri = asked.uri,
         position = game.position()](const Hint& hint) {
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
