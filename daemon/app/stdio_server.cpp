#include "daemon/app/stdio_server.hpp"

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <iostream>
#include <utility>

#include "daemon/app/session.hpp"
#include "daemon/log.hpp"
#include "daemon/os/stdio.hpp"
#include "daemon/os/terminal.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;

/// How often to look for what sends no event: another daemon's change, or an editor's death.
constexpr auto tick_interval = 100ms;

/// How long an editor that is leaving gets to take its last replies.
constexpr auto farewell = 300ms;

/// Moves bytes between stdio and a session, and decides when it is over. Every event ends in
/// `pump`, which does whatever has become possible.
class StdioServer final : rpc::Transport {
public:
    explicit StdioServer(const Settings& settings) : session_(settings, io_, *this) {}

    int run() {
        for (const int signal : os::stop_signals()) signals_.add(signal);
        signals_.async_wait([this](asio::error_code, int signal) {
            killed_by_ = signal;
            leave("a signal arrived");
        });
        tick();
        pump();
        io_.run();

        session_.finish();
        if (const auto& failure = connection().failure()) log::error("Cannot go on: " + *failure);
        return killed_by_ != 0 ? 128 + killed_by_ : connection().exit_status();
    }

private:
    void send(std::string_view bytes) override {
        if (!output_closed_) queued_ += bytes;
        wake();
    }

    std::size_t unsent_bytes() const override { return queued_.size() + writing_; }

    void wake() override {
        if (std::exchange(pump_due_, true)) return;
        asio::post(io_, [this] {
            pump_due_ = false;
            pump();
        });
    }

    rpc::Connection& connection() { return session_.connection(); }
    bool serves_editor() { return connection().framing() == rpc::Framing::headers; }

    void pump() {
        session_.dispatch([this] { write(); });
        write();
        read();
        if (!connection().is_closing()) return;
        if (connection().is_idle()) return io_.stop();
        // A script is answered in full, however long that takes. An editor is not kept waiting.
        if (serves_editor()) leave("the input ended");
    }

    void read() {
        if (reading_) return;
        if (!connection().wants_input()) {
            if (connection().is_congested()) log::info("Input is paused until replies are taken.");
            return;
        }
        reading_ = true;
        stdio_.read_some([this](std::string_view bytes) {
            reading_ = false;
            connection().receive(bytes);
            if (bytes.empty()) connection().end_input();
            pump();
        });
    }

    void write() {
        if (writing_ != 0 || queued_.empty()) return;
        writing_ = queued_.size();
        stdio_.write(std::exchange(queued_, {}), [this](std::error_code error) {
            writing_ = 0;
            if (error) lose_output(error);
            pump();
        });
    }

    void lose_output(std::error_code error) {
        output_closed_ = true;
        queued_.clear();
        if (error != std::errc::broken_pipe) {
            connection().fail("the output cannot be written: " + error.message());
        }
        leave("the output was closed");
    }

    void tick() {
        if (stdio_.output_has_hung_up()) leave("the output was closed");
        if (stdio_.input_has_hung_up() && serves_editor()) leave("the input was closed");
        if (session_.client().has_died()) leave("the editor's process ended");
        session_.tick();
        wake();

        ticker_.expires_after(tick_interval);
        ticker_.async_wait([this](asio::error_code) { tick(); });
    }

    /// Lets quick work finish, answers the rest as cancelled, and stops.
    void leave(std::string_view reason) {
        if (std::exchange(leaving_, true)) return;
        log::debug("Leaving: " + std::string(reason));
        deadline_.expires_after(killed_by_ != 0 ? 0ms : farewell);
        deadline_.async_wait([this](asio::error_code) {
            connection().cancel_all();
            session_.finish();
            write();
            io_.stop();
        });
    }

    // Only this thread runs it, which spares Asio some locking.
    asio::io_context io_{1};
    os::Stdio stdio_{io_};
    asio::signal_set signals_{io_};
    asio::steady_timer ticker_{io_};
    asio::steady_timer deadline_{io_};

    std::string queued_;
    /// How many bytes the write that is under way has.
    std::size_t writing_ = 0;
    bool reading_ = false;
    bool pump_due_ = false;
    bool output_closed_ = false;
    bool leaving_ = false;
    int killed_by_ = 0;

    Session session_;
};

}  // namespace

int serve_stdio(const Settings& settings) {
    if (os::is_terminal(os::Stream::input)) {
        std::cerr << "pegd is waiting for JSON-RPC requests, one on each line. Try:\n"
                     R"(  {"jsonrpc":"2.0","id":1,"method":"game/new","params":{"name":"example"}})"
                     "\nCtrl-D ends it. To play, use :Pegd in Neovim. For more, see pegd --help.\n";
    }
    os::require_standard_streams();
    return StdioServer(settings).run();
}

}  // namespace pegd
