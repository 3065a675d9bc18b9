#include "daemon/lsp/server.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "daemon/lsp/lost_change.hpp"
#include "daemon/wire/errors.hpp"
#include "daemon/wire/params.hpp"
#include "protocol/limits.hpp"

namespace pegd::lsp {
namespace {

using rpc::Field;
using rpc::Json;

constexpr std::size_t max_open_files = 256;

/// The client lists its encodings in order of preference. Every client supports UTF-16.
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
    File(Server& server, std::string address)
        : uri(std::move(address)),
          analyses(server.workers_, server.solver_, [&server, this] { server.publish(*this); }) {}

    void replace(std::unique_ptr<const Snapshot> newer) {
        snapshot = std::move(newer);
        analyses.follow(*snapshot);
    }

    std::string uri;
    std::unique_ptr<const Snapshot> snapshot;
    Analyses analyses;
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

    // An editor's question can arrive just after it has closed the file. An error would be shown to
    // the user, so a file that is not open gets an empty answer.
    const auto on_file = [&](const char* method, auto feature) {
        router.on(method, [this, feature](const Field& params) {
            const auto found = files_.find(params["textDocument"]["uri"].string());
            return found == files_.end() ? Json(nullptr) : feature(*found->second, params);
        });
    };
    // While the text is not a valid puzzle, every feature but the diagnostics returns nothing.
    const auto ask_at = [](File& file, Place place, const auto& feature) {
        const std::size_t index = file.snapshot->index_at(place);
        const auto& document = file.snapshot->entries[index].document();
        if (!document) return Json(nullptr);
        return feature(Subject{*file.snapshot, *document, file.analyses.verdict_at(index)});
    };
    on_file("textDocument/hover", [this, ask_at](File& file, const Field& params) {
        const Place place = Place::read(params["position"]);
        return ask_at(file, place, [&](const Subject& subject) {
            return hover(subject, place, client_.words());
        });
    });
    on_file("textDocument/codeAction", [this, ask_at](File& file, const Field& params) {
        const ActionQuery query{file.uri, Range::read(params["range"]),
                                read_strings(params["context"]["only"]), action_support_};
        return ask_at(file, query.range.start, [&](const Subject& subject) {
            return code_actions(subject, query, client_.words());
        });
    });
    const auto on_whole_file = [&](const char* method, auto feature) {
        on_file(method, [feature](const File& file, const Field& params) {
            const Snapshot& snapshot = *file.snapshot;
            const auto is_puzzle = [](const auto& entry) { return entry.position.has_value(); };
            return std::ranges::any_of(snapshot.entries, is_puzzle) ? feature(snapshot, params)
                                                                    : Json(nullptr);
        });
    };
    on_whole_file("textDocument/formatting",
                  [](const Snapshot& snapshot, const Field&) { return formatting(snapshot); });
    on_whole_file("textDocument/documentSymbol", [this](const Snapshot& snapshot, const Field&) {
        return outline(snapshot, client_.words());
    });
    // Editors ask for all the tokens after each key, so a huge file gets only those of its start.
    on_whole_file("textDocument/semanticTokens/full", [](const Snapshot& snapshot, const Field&) {
        return semantic_tokens(snapshot, 0,
                               std::min(snapshot.entries.size(), max_searched_puzzles));
    });
    on_whole_file("textDocument/semanticTokens/range", [](const Snapshot& snapshot,
                                                          const Field& params) {
        const Range range = Range::read(params["range"]);
        const std::size_t first = snapshot.index_at(range.start);
        return semantic_tokens(snapshot, first, std::max(first, snapshot.index_at(range.end)) + 1);
    });
    on_file("textDocument/completion", [](const File& file, const Field& params) {
        return completion(*file.snapshot, Place::read(params["position"]));
    });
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
         {{"commands", literals
                           ? Json::array({hint_command, second_solution_command})
                           : Json::array({hint_command, second_solution_command, edit_command})}}},
        {"documentFormattingProvider", true},
        {"documentSymbolProvider", true},
        {"completionProvider", Json::object()},
        {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}, {"range", true}}}};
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
    return (files_[uri] = std::make_unique<File>(*this, uri)).get();
}

void Server::open(const Field& params) {
    const Field item = params["textDocument"];
    auto snapshot =
        std::make_unique<Snapshot>(item["text"].string(), read_version(item["version"]), encoding_);
    if (File* const file = add_file(item["uri"].string())) file->replace(std::move(snapshot));
}

/// Forgets our copy of the text, since edits made from it would not fit the editor's text.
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
            file->replace(std::make_unique<Snapshot>(cause, file->snapshot->version));
    } else if (File* const file = add_file(*lost->uri)) {
        file->replace(std::make_unique<Snapshot>(cause, lost->version));
    }
}

void Server::change(const Field& params) {
    File& file = file_at(params["textDocument"]["uri"]);
    const std::string* text = &file.snapshot->text;
    for (const Field& change : params["contentChanges"].items()) {
        if (change["range"].is_present()) change["range"].reject("absent: send the whole text");
        text = &change["text"].string();
    }
    const std::int64_t version = read_version(params["textDocument"]["version"]);
    file.replace(std::make_unique<Snapshot>(*text, version, encoding_, file.snapshot.get()));
}

void Server::close(const Field& params) {
    const std::string& uri = params["textDocument"]["uri"].string();
    files_.erase(uri);
    client_.connection.notify("textDocument/publishDiagnostics",
                              {{"uri", uri}, {"diagnostics", Json::array()}});
}

void Server::publish(const File& file) {
    client_.connection.notify(
        "textDocument/publishDiagnostics",
        {{"uri", file.uri},
         {"version", file.snapshot->version},
         {"diagnostics", diagnostics(*file.snapshot, file.analyses, client_.words())}});
}

void Server::execute(const Field& params, const rpc::PendingReply& reply) {
    const auto question =
        params["command"].one_of<Question>({{hint_command, find_hint},
                                            {second_solution_command, find_second_solution},
                                            {edit_command, nullptr}});
    const bool is_hint = question != nullptr;
    const std::vector<Field> arguments = params["arguments"].items();
    if (is_hint ? arguments.empty() || arguments.size() > 2 : arguments.size() != 3) {
        params["arguments"].reject(is_hint ? "a list of one URI, and perhaps a line"
                                           : "a URI, a version and an edit");
    }
    const File& file = file_at(arguments.front());
    if (is_hint) {
        const Place place{arguments.size() == 1 ? 0 : Place::read_index(arguments[1])};
        return show_hint(question, file, place, wire::SearchParams(params).request(client_, reply));
    }
    if (read_version(arguments[1]) != file.snapshot->version) {
        throw rpc::Error(wire::code::stale_revision,
                         client_.words().say(Message{"lsp.stale-edit"}));
    }
    client_.connection.request("workspace/applyEdit", {{"edit", arguments[2].json()}});
    reply->succeed(nullptr);
}

/// A message is seen at once but soon gone, so the hint also stays as a diagnostic on its peg.
void Server::show_hint(Question question, const File& asked, Place place,
                       const SearchRequest& request) {
    const Snapshot::Entry& entry = asked.snapshot->entries[asked.snapshot->index_at(place)];
    if (entry.fault()) throw BadPuzzle(entry.fault()->message());
    if (!entry.document()) throw BadPuzzle(Message{"text.no-board"});

    const Game& game = entry.document()->game;
    searches_.run(
        request, {Lane::player, Message{"work.hint"}, false},
        [question, game](Solver& solver, const Budget& budget) {
            return question(game, solver, budget);
        },
        [](const Finding&) { return true; },
        [this, reply = request.reply, uri = asked.uri,
         position = game.position()](const Finding& hint) {
            constexpr int lsp_info = 3;
            const auto found = files_.find(uri);
            if (found != files_.end() && found->second->analyses.show_hint(position, hint)) {
                client_.connection.notify(
                    "window/showMessage",
                    {{"type", lsp_info}, {"message", client_.words().say(hint.words)}});
            }
            reply->succeed(nullptr);
        });
}

}  // namespace pegd::lsp
