#include "daemon/app/local_client.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <nlohmann/json.hpp>

#include "daemon/app/session.hpp"

namespace pegd {
namespace {

using rpc::Json;

class LocalClient final : public cli::Requester, rpc::Transport {
public:
    explicit LocalClient(const Settings& settings) : session_(settings, io_, *this) {}

    ~LocalClient() override { session_.finish(); }

    Ticket send(std::string_view method, Json params) override {
        if (params.is_object()) params.emplace("workDoneToken", sent_);
        session_.connection().receive(rpc::call_message({std::to_string(sent_), method, params}) +
                                      '\n');
        return sent_++;
    }

    Json wait(Ticket ticket) override {
        while (!responses_.contains(ticket)) {
            woken_ = false;
            session_.dispatch();
            if (!responses_.contains(ticket) && !woken_) io_.run_one();
            io_.poll();
        }
        Json response = std::move(responses_.extract(ticket).mapped());
        if (response.contains("result")) return std::move(response["result"]);
        const Json& error = response["error"];
        if (!error.contains("data")) throw rpc::Error(error["code"], error["message"]);
        throw rpc::Error(error["code"], error["message"], error["data"]);
    }

private:
    void send(std::string_view line) override {
        Json message = Json::parse(line);
        if (!message.contains("method")) {
            // Responses come in order, and one to an oversized request has no id.
            responses_[answered_++] = std::move(message);
        } else if (message["method"] == "$/progress" && on_progress) {
            on_progress(message["params"]["value"]);
        }
    }
    std::size_t unsent_bytes() const override { return 0; }
    void wake() override { woken_ = true; }

    asio::io_context io_{1};
    asio::executor_work_guard<asio::io_context::executor_type> busy_{io_.get_executor()};
    std::map<Ticket, Json> responses_;
    Ticket sent_ = 0;
    Ticket answered_ = 0;
    bool woken_ = false;
    Session session_;
};

}  // namespace

std::unique_ptr<cli::Requester> make_local_client(const Settings& settings) {
    return std::make_unique<LocalClient>(settings);
}

}  // namespace pegd
