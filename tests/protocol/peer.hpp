#pragma once

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "protocol/connection.hpp"

namespace pegd::rpc::test {

/// A response as "7=true" or "7!-32601", a call as its method, and a batch in brackets.
inline std::string summary_of(const Json& message) {
    if (message.is_array()) {
        std::string parts;
        for (const Json& part : message) parts += ' ' + summary_of(part);
        return '[' + parts.substr(1) + ']';
    }
    CHECK(message.at("jsonrpc") == "2.0");
    if (message.contains("method")) return message["method"];
    const std::string id = message.at("id").dump();
    return message.contains("error") ? id + '!' + message["error"].at("code").dump()
                                     : id + '=' + message.at("result").dump();
}

/// Keeps what is sent until the client takes it.
struct FakeTransport : Transport {
    void send(std::string_view bytes) override { unsent += bytes; }
    std::size_t unsent_bytes() const override { return unsent.size(); }
    void wake() override { woken = true; }

    std::vector<Json> take() {
        FrameReader reader;
        reader.feed(std::exchange(unsent, {}));
        reader.finish();
        std::vector<Json> messages;
        while (const auto frame = reader.next()) messages.push_back(Json::parse(frame->body));
        return messages;
    }

    std::string unsent;
    bool woken = false;
};

/// A connection with a few methods, and the client's end of it.
struct Peer {
    explicit Peer(Framing chosen) : framing(chosen) {
        router.on("initialize", [](const Field& params) { return params["ok"].boolean_or(true); });
        router.on("count", [this](const NoParams&) { return ++count; });
        router.on("pad", [](const Field& params) {
            return std::string(params["bytes"].integer(Field::any_count), 'x');
        });
        router.on("drop", [](const NoParams&, const PendingReply&) {});
        router.on("wait",
                  [this](const NoParams&, const PendingReply& reply) { waiting.push_back(reply); });
        router.on("finish", [this](const NoParams&) {
            for (const PendingReply& reply : std::exchange(waiting, {})) reply->succeed("done");
        });
    }

    /// Arrives, but is not dispatched.
    void write(std::string body) { connection.receive(framed(framing, std::move(body))); }

    /// As an owner would: again whenever the connection asks for it.
    void dispatch() {
        do {
            transport.woken = false;
            connection.dispatch();
        } while (transport.woken);
    }

    /// The summaries of all that was sent since the last call.
    std::string heard() {
        dispatch();
        std::string text;
        for (const Json& message : transport.take()) {
            text += (text.empty() ? "" : " ") + summary_of(message);
        }
        return text;
    }

    Framing framing;
    int count = 0;
    std::vector<PendingReply> waiting;
    FakeTransport transport;
    Router router;
    Connection connection{router, transport};
};

inline std::string request(int id, const char* method, const Json& params = Json::object()) {
    return call_message({std::to_string(id), method, params});
}

inline std::string notification(const char* method, const Json& params = Json::object()) {
    return call_message({std::nullopt, method, params});
}

}  // namespace pegd::rpc::test
