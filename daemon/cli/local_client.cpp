#include "daemon/cli/local_client.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <nlohmann/json.hpp>

#include "daemon/session.hpp"

namespace pegd {

using rpc::Json;

class LocalClient::Loop final : rpc::Transport {
public:
    Loop(const Settings& settings, OnProgress on_progress)
        : on_progress_(std::move(on_progress)), session_(settings, io_, *this) {}

    void submit(const std::string& line) { session_.connection.receive(line); }

    Json wait(Ticket ticket) {
        while (!responses_.contains(ticket)) {
            woken_ = false;
            session_.connection.dispatch();
            if (!responses_.contains(ticket) && !woken_) io_.run_one();
            io_.poll();
        }
        return std::move(responses_.extract(ticket).mapped());
    }

private:
    void send(std::string_view line) override {
        Json message = Json::parse(line);
        if (!message.contains("method")) {
            // Responses come in order, and one to an oversized request has no id.
            responses_[answered_++] = std::move(message);
        } else if (message["method"] == "$/progress") {
            on_progress_(message["params"]["value"]);
        }
    }
    std::size_t unsent_bytes() const override { return 0; }
    void wake() override { woken_ = true; }

    asio::io_context io_{1};
    asio::executor_work_guard<asio::io_context::executor_type> busy_{io_.get_executor()};
    OnProgress on_progress_;
    std::map<Ticket, Json> responses_;
    Ticket answered_ = 0;
    bool woken_ = false;
    Session session_;
};

LocalClient::LocalClient(const Settings& settings, const std::string& locale,
                         OnProgress on_progress)
    : loop_(std::make_unique<Loop>(settings, std::move(on_progress))) {
    call("initialize", {{"locale", locale}});
}

LocalClient::~LocalClient() = default;

LocalClient::Ticket LocalClient::send(std::string_view method, Json params) {
    if (params.is_object()) params.emplace("workDoneToken", next_ticket_);
    loop_->submit(rpc::call_message({std::to_string(next_ticket_), method, params}) + '\n');
    return next_ticket_++;
}

Json LocalClient::wait(Ticket ticket) {
    Json response = loop_->wait(ticket);
    if (response.contains("result")) return std::move(response["result"]);
    const Json& error = response["error"];
    if (!error.contains("data")) throw rpc::Error(error["code"], error["message"]);
    throw rpc::Error(error["code"], error["message"], error["data"]);
}

Json LocalClient::call(std::string_view method, Json params) {
    return wait(send(method, std::move(params)));
}

}  // namespace pegd
