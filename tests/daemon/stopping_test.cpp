#include <doctest/doctest.h>

#include <condition_variable>
#include <mutex>
#include <thread>

// The workers and the solver rely on this. A standard library that gets it wrong hangs here.
TEST_CASE("a stop callback can be destroyed while another thread is running it") {
    for (int round = 0; round < 300; ++round) {
        std::stop_source source;
        const std::jthread stopper([&] { source.request_stop(); });
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, source.get_token(), [] { return false; });
        REQUIRE(source.stop_requested());
    }
}
