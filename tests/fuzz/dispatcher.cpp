#include <asio/io_context.hpp>
#include <nlohmann/json.hpp>

#include "daemon/app/session.hpp"
#include "tests/fuzz/target.hpp"

using namespace pegd;

namespace {

struct CheckingTransport : rpc::Transport {
    void send(std::string_view line) override {
        rpc::Json messages = rpc::Json::parse(line, nullptr, false);
        fuzz::require(!messages.is_discarded(), "the daemon writes only JSON");
        if (!messages.is_array()) messages = rpc::Json::array({messages});
        for (rpc::Json& message : messages) {
            fuzz::require(message["error"]["code"] != rpc::code::internal_error,
                          "no input causes an internal error");
        }
    }
    std::size_t unsent_bytes() const override { return 0; }
    void wake() override { woken = true; }

    bool woken = true;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    asio::io_context io;
    CheckingTransport transport;
    Session session({.memory = 4 << 20, .tables_in_background = false}, io, transport);
    rpc::Connection& connection = session.connection();
    connection.receive(R"({"jsonrpc":"2.0","method":"game/new","params":{"name":"example"}})"
                       "\n");
    connection.receive(fuzz::text_of(data, size));
    connection.end_input();
    while (std::exchange(transport.woken, false)) {
        session.dispatch();
        io.restart();
        io.poll();
    }
    connection.cancel_all();
    fuzz::require(connection.is_idle(), "every request is answered");
    return 0;
}
