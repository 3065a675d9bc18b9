#include <doctest/doctest.h>

#include <asio/io_context.hpp>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/view/pane.hpp"
#include "daemon/app/session.hpp"

using namespace pegd;

namespace {

struct Silence : rpc::Transport {
    void send(std::string_view) override {}
    std::size_t unsent_bytes() const override { return 0; }
    void wake() override {}
};

rpc::Json openrpc() {
    return rpc::Json::parse(std::ifstream("../schemas/openrpc.json"));
}

}  // namespace

TEST_CASE("the schema describes exactly the methods that are bound") {
    asio::io_context io;
    Silence transport;
    const Session session({}, io, transport);

    const rpc::Json document = openrpc();
    std::set<std::string> described;
    for (const auto& method : document["methods"]) {
        if (!method.contains("x-direction")) described.insert(method["name"].get<std::string>());
    }
    CHECK(rpc::Json(session.router().methods()).dump() == rpc::Json(described).dump());
}

TEST_CASE("the schema lists exactly the styles") {
    rpc::Json styles;
    for (int style = 1; style <= static_cast<int>(Style::blue); ++style) {
        styles.push_back(name_of(static_cast<Style>(style)));
    }
    CHECK(styles.dump() == openrpc()["components"]["schemas"]["Style"]["enum"].dump());
}
