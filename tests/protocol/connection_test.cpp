#include "protocol/limits.hpp"
#include "tests/protocol/peer.hpp"

using namespace pegd::rpc;
using namespace pegd::rpc::test;

namespace {

using Bodies = std::vector<std::string>;

const std::string hello = request(0, "initialize");

std::string cancel(int id) {
    return notification("$/cancelRequest", {{"id", id}});
}

std::string batch(const Bodies& bodies) {
    std::string text;
    for (const std::string& body : bodies) text += ',' + body;
    return '[' + text.substr(1) + ']';
}

/// The answer must not depend on whether the messages arrive together or one by one.
void check(Framing framing, const Bodies& bodies, const std::string& expected) {
    for (const bool together : {true, false}) {
        INFO(bodies.back().substr(0, 80), ", together: ", together);
        Peer peer(framing);
        for (const std::string& body : bodies) {
            peer.write(body);
            if (!together) peer.dispatch();
        }
        CHECK(peer.heard() == expected);
    }
}

void check(const Bodies& bodies, const std::string& expected) {
    check(Framing::lines, bodies, expected);
}

}  // namespace

TEST_CASE("a request is answered under its id, and a notification never") {
    check({notification("count"), notification("other"), request(7, "count")}, "7=2");
    check({R"({"jsonrpc":"2.0","id":"a","method":"count"})"}, R"("a"=1)");
    check({R"({"jsonrpc":"2.0","id":null,"method":"count"})"}, "null=1");
    check({request(1, "drop")}, "1!-32603");
}

TEST_CASE("a bad message is refused, and the next is served") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    const std::pair<std::string, std::string> cases[] = {
        {"{", "null!-32700"},
        {"{\"a\":\"\xff\"}", "null!-32700"},
        {"[1e999]", "null!-32700"},
        {request(1, "count") + '\0', "null!-32700"},
        {R"({"id":1,"method":"count"})", "1!-32600"},
        {R"({"jsonrpc":"2.0","id":1,"method":5})", "1!-32600"},
        {R"({"jsonrpc":"2.0","id":[],"method":"count"})", "null!-32600"},
        {request(1, "count", 5), "1!-32600"},
        {request(1, "count", Json::array({5})), "1!-32602"},
        {nested(limits::nesting), "[null!-32600]"},
        {nested(limits::nesting + 1), "null!1005"},
        {request(1, "count", {{"s", std::string(limits::message_bytes, 'x')}}), "null!1005"},
    };
    for (const auto& [bad, refusal] : cases) check({bad, request(2, "count")}, refusal + " 2=1");
}

TEST_CASE("a batch is answered as one, in its order") {
    check({"[]"}, "null!-32600");
    check({batch({notification("count")})}, "");
    check({batch({request(1, "count"), notification("count"), "5", request(2, "count")})},
          "[1=1 null!-32600 2=3]");
    const std::string slow = batch({request(1, "wait"), request(2, "count")});
    check({slow}, "");
    check({slow, notification("finish")}, R"([1="done" 2=1])");

    Bodies most(limits::batch_calls, notification("count"));
    check({batch(most), request(1, "count")}, "1=1001");
    most.push_back(notification("count"));
    check({batch(most), request(1, "count")}, "null!1005 1=1");
}

TEST_CASE("once a batch's replies are past their limit, its other calls do not run") {
    Peer peer(Framing::lines);
    peer.write(
        batch({request(1, "pad", {{"bytes", limits::batch_reply_bytes}}), request(2, "count")}));
    peer.dispatch();
    CHECK(summary_of(Json::parse(peer.transport.unsent).at(1)) == "2!1005");
    CHECK(peer.count == 0);
}

TEST_CASE("a slow request holds up a script's later replies, but not an editor's") {
    const Bodies bodies{hello, request(1, "wait"), request(2, "count"), notification("finish")};
    check(Framing::lines, bodies, R"(0=true 1="done" 2=1)");
    check(Framing::headers, bodies, R"(0=true 2=1 1="done")");
}

TEST_CASE("only unfinished work is cancelled") {
    const std::string finish = notification("finish");
    check({request(1, "wait"), request(2, "wait"), cancel(1), finish}, R"(1!-32800 2="done")");
    check({request(1, "wait"), batch({cancel(1)})}, "1!-32800");
    check({request(1, "wait"), request(1, "wait"), cancel(1)}, "1!-32800 1!-32800");
    check({request(1, "count"), cancel(1)}, "1=1");
    check({cancel(1), request(1, "wait"), finish}, R"(1="done")");
}

TEST_CASE("cancelling everything answers what has started, and drops the rest") {
    Peer peer(Framing::lines);
    peer.write(request(1, "wait"));
    peer.dispatch();
    peer.write(request(2, "count"));
    peer.connection.cancel_all();
    CHECK(peer.heard() == "1!-32800");
    CHECK(peer.waiting.at(0)->stop_token().stop_requested());
}

TEST_CASE("an editor initializes first, once, and sends only exit after shutdown") {
    check(Framing::headers,
          {request(1, "count"), notification("count"), hello, request(2, "count")},
          "1!-32002 0=true 2=1");
    check(Framing::headers, {request(1, "initialize", {{"ok", 1}}), request(2, "count"), hello},
          "1!-32602 2!-32002 0=true");
    check({hello, hello}, "0=true 0!-32600");
    check({request(1, "shutdown"), request(2, "count")}, "1=null 2!-32600");
    check({notification("exit"), request(1, "count")}, "");
}

TEST_CASE("the exit status says whether shutdown came first") {
    for (const bool orderly : {true, false}) {
        Peer peer(Framing::lines);
        if (orderly) peer.write(request(1, "shutdown"));
        peer.write(notification("exit"));
        peer.dispatch();
        CHECK(peer.connection.is_closing());
        CHECK(peer.connection.exit_status() == (orderly ? 0 : 1));
    }
}

TEST_CASE("after the input ends, it is idle only once the last answer is taken") {
    Peer peer(Framing::lines);
    peer.connection.receive(request(1, "wait"));
    peer.connection.end_input();
    peer.dispatch();
    CHECK_FALSE(peer.connection.wants_input());
    CHECK_FALSE(peer.connection.is_idle());
    peer.waiting.at(0)->succeed(1);
    CHECK_FALSE(peer.connection.is_idle());
    CHECK(peer.heard() == "1=1");
    CHECK(peer.connection.is_idle());
    CHECK(peer.connection.exit_status() == 0);
}

TEST_CASE("what came before an unreadable header is still answered") {
    Peer peer(Framing::headers);
    peer.write(hello);
    peer.connection.receive("Content-Type: a/b\r\n\r\n");
    CHECK(peer.heard() == "0=true");
    CHECK(peer.connection.failure() == "a message has no Content-Length header");
    CHECK(peer.connection.exit_status() == 1);
}

TEST_CASE("our own calls are dropped before initialize, and their responses are heard once") {
    Peer peer(Framing::headers);
    std::vector<bool> outcomes;
    const auto call = [&] {
        peer.connection.notify("tell", {});
        peer.connection.request("ask", {}, [&](bool succeeded) { outcomes.push_back(succeeded); });
    };
    call();
    peer.write(hello);
    CHECK(peer.heard() == "0=true");
    call();
    call();
    peer.write(error_message("2", Error(9, "No.")));
    peer.write(result_message("1", nullptr));
    peer.write(result_message("1", nullptr));
    CHECK(peer.heard() == "tell ask tell ask");
    CHECK(outcomes == std::vector{false, true});
}

TEST_CASE("progress only rises, and ends before the reply") {
    Peer peer(Framing::headers);
    peer.write(hello);
    peer.write(request(1, "wait"));
    peer.write(request(2, "wait", {{"workDoneToken", "t"}}));
    CHECK(peer.heard() == "0=true");
    for (const PendingReply& reply : peer.waiting) {
        reply->begin_progress("Working");
        for (const double done : {0.5, 0.501, 0.2, 7.0}) reply->report_progress(done);
    }
    peer.connection.cancel_progress("t");

    const std::vector<Json> sent = peer.transport.take();
    REQUIRE(sent.size() == 5);
    CHECK(sent[0].at("params").at("value").at("kind") == "begin");
    CHECK(sent[1].at("params").at("value").at("percentage") == 50);
    CHECK(sent[2].at("params").at("value").at("percentage") == 100);
    CHECK(sent[3].at("params") == Json{{"token", "t"}, {"value", {{"kind", "end"}}}});
    CHECK(summary_of(sent[4]) == "2!-32800");
}

TEST_CASE("a client that takes no replies is made to wait, and loses nothing") {
    Peer peer(Framing::lines);
    peer.write(request(1, "pad", {{"bytes", limits::unsent_bytes}}));
    const std::string large = notification("count", {{"s", std::string(100'000, 'x')}});
    int written = 0;
    for (peer.dispatch(); peer.connection.wants_input() && written < 100; peer.dispatch()) {
        peer.write(large);
        ++written;
    }
    CHECK(written == limits::read_ahead_bytes / large.size() + 1);
    CHECK(peer.count == 0);

    peer.transport.unsent.clear();
    peer.dispatch();
    CHECK(peer.count == written);
    CHECK(peer.connection.wants_input());
}

TEST_CASE("a cancellation gets past a full house of open calls") {
    Peer peer(Framing::headers);
    peer.write(hello);
    for (std::size_t id = 1; id <= limits::open_calls; ++id) peer.write(request(id, "wait"));
    peer.write(request(0, "count"));
    CHECK(peer.heard() == "0=true");
    CHECK(peer.connection.wants_input());
    peer.write(cancel(7));
    CHECK(peer.heard() == "7!-32800 0=1");
}
