#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/words/unicode.hpp"
#include "daemon/client.hpp"
#include "daemon/lsp/features.hpp"
#include "daemon/wire/searches.hpp"

namespace pegd::lsp {

/// The language server for .peg files: it keeps the files that the editor has open, and their
/// searches. A file is not one of the session's games. Its text is all its state, so the editor
/// does the saving and the undoing.
class Server {
public:
    /// Binds the methods.
    Server(rpc::Router& router, const Client& client, Workers& workers, Solver& solver,
           Searches& searches);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Takes the client's capabilities, and returns ours.
    rpc::Json negotiate(const rpc::Field& capabilities);

private:
    struct File;
    using Question = Finding (*)(const Game&, Solver&, const Budget&);

    void open(const rpc::Field& params);
    void change(const rpc::Field& params);
    void close(const rpc::Field& params);
    void lose_change(const rpc::Frame& frame);
    void execute(const rpc::Field& params, const rpc::PendingReply& reply);
    void show_hint(Question question, const File& asked, Place place, const SearchRequest& request);

    /// Null, with a warning, if too many are open.
    File* add_file(const std::string& uri);
    void publish(const File& file);

    /// Throws unless `uri` names an open file.
    File& file_at(const rpc::Field& uri);

    const Client& client_;
    Workers& workers_;
    Solver& solver_;
    Searches& searches_;
    Encoding encoding_ = Encoding::utf16;
    ActionSupport action_support_;
    std::map<std::string, std::unique_ptr<File>> files_;
};

}  // namespace pegd::lsp
