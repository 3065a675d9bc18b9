// The way from a call to its one answer: Router, Reply and Outbox.

#include <stdexcept>

#include "tests/protocol/peer.hpp"

using namespace pegd::rpc;
using namespace pegd::rpc::test;

namespace {

/// All that a reply delivers, up to and including its destruction.
std::string delivered(const std::optional<Id>& id, const std::function<void(PendingReply)>& use) {
    std::string text;
    use(std::make_shared<Reply>(id, [&](const std::optional<std::string>& response) {
        text += response ? summary_of(Json::parse(*response)) : "nothing";
    }));
    return text;
}

/// `steps` are s to succeed, f to fail and c to cancel.
void check_reply(std::string_view steps, const std::string& expected) {
    INFO(steps);
    const auto take_steps = [&](const PendingReply& reply) {
        for (const char step : steps) {
            if (step == 's') reply->succeed(true);
            if (step == 'f') reply->fail(Error(9, "No."));
            if (step == 'c') reply->cancel();
        }
        CHECK(reply->is_sent() == !steps.empty());
        CHECK(reply->has_succeeded() == steps.starts_with('s'));
        CHECK(reply->stop_token().stop_requested() == (steps.find('c') != steps.npos));
    };
    CHECK(delivered("1", take_steps) == expected);
    CHECK(delivered(std::nullopt, take_steps) == "nothing");
}

void check_route(const Router& router, const char* method, const Json& params,
                 const std::string& expected) {
    INFO(std::string(method));
    const auto call = [&](const PendingReply& reply) { router.call({"1", method, params}, reply); };
    CHECK(delivered("1", call) == expected);
}

/// The messages are a, a batch of b and c, a notification n, and d. They are answered in `order`.
void check_outbox(Framing framing, std::string_view order,
                  std::initializer_list<const char*> expected) {
    INFO(order);
    FakeTransport transport;
    Outbox outbox(transport);
    outbox.use_framing(framing);
    std::map<char, Outbox::Slot> slots;
    slots['a'] = outbox.expect_one();
    slots['b'] = outbox.expect_batch(2);
    slots['c'] = {slots['b'].message, 1};
    slots['n'] = outbox.expect_one();
    slots['d'] = outbox.expect_one();
    for (const char call : order) {
        outbox.fill(slots[call], call == 'n' ? std::nullopt : std::optional(std::string{call}));
    }
    std::string bytes;
    for (const char* body : expected) bytes += framed(framing, body);
    CHECK(transport.unsent == bytes);
}

}  // namespace

TEST_CASE("a reply answers exactly once") {
    check_reply("", "1!-32603");
    check_reply("ss", "1=true");
    check_reply("sfc", "1=true");
    check_reply("fs", "1!9");
    check_reply("cs", "1!-32800");
}

TEST_CASE("the router answers with what a method returns or throws") {
    Router router;
    router.on("echo", [](const Field& params) { return params["s"].string(); });
    router.on("void", [](const NoParams&) {});
    router.on("later", [](const NoParams&, const PendingReply& reply) { reply->succeed(2); });
    router.on("own", [](const NoParams&) { throw std::range_error("own"); });
    router.on("bug", [](const NoParams&) { throw std::logic_error("bug"); });
    router.translate_errors([](const Field& params) {
        try {
            throw;
        } catch (const std::range_error&) {
            return Error(params["code"].integer_or(0, {0, 9}), "Translated.");
        }
    });
    check_route(router, "echo", {{"s", "a"}}, R"(1="a")");
    check_route(router, "echo", {{"s", 1}}, "1!-32602");
    check_route(router, "void", {}, "1=null");
    check_route(router, "later", {}, "1=2");
    check_route(router, "own", {{"code", 7}}, "1!7");
    check_route(router, "bug", {}, "1!-32603");
    check_route(router, "other", {}, "1!-32601");

    CHECK(router.methods() == std::vector<std::string>{"bug", "echo", "later", "own", "void"});
    CHECK_THROWS_AS(router.on("void", [](const NoParams&) {}), std::logic_error);
}

TEST_CASE("lines are answered in the order of the requests, and headers as soon as possible") {
    check_outbox(Framing::lines, "dcb", {});
    check_outbox(Framing::lines, "dab", {"a"});
    check_outbox(Framing::lines, "dcba", {"a", "[b,c]"});
    check_outbox(Framing::lines, "dncba", {"a", "[b,c]", "d"});
    check_outbox(Framing::headers, "dc", {"d"});
    check_outbox(Framing::headers, "dncba", {"d", "[b,c]", "a"});
}

TEST_CASE("an answer that is held back counts as backlog") {
    FakeTransport transport;
    Outbox outbox(transport);
    const Outbox::Slot first = outbox.expect_one();
    outbox.fill(outbox.expect_one(), "[1]");
    CHECK(outbox.backlog_bytes() == 3);
    outbox.fill(first, std::nullopt);
    CHECK(transport.unsent == "[1]\n");
    CHECK(outbox.backlog_bytes() == 4);
}
