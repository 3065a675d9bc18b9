#pragma once

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace pegd::os {

/// Runs one blocking call at a time, and then its completion on the loop.
///
/// Its thread may be stuck in one for ever, so it is never joined, and it
/// shares what it needs instead of borrowing it.
class BlockingCalls {
public:
    using Completion = std::function<void()>;
    using Call = std::function<Completion()>;

    explicit BlockingCalls(asio::io_context& io) : shared_(std::make_shared<Shared>()) {
        shared_->io = &io;
        std::thread(serve, shared_).detach();
    }

    ~BlockingCalls() {
        const std::scoped_lock lock(shared_->mutex);
        shared_->io = nullptr;
        shared_->changed.notify_all();
    }

    void start(Call call) {
        const std::scoped_lock lock(shared_->mutex);
        shared_->call = std::move(call);
        shared_->changed.notify_all();
    }

    bool is_idle_within(std::chrono::milliseconds patience) const {
        std::unique_lock lock(shared_->mutex);
        return shared_->changed.wait_for(lock, patience, [&] { return !shared_->call; });
    }

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable changed;
        asio::io_context* io = nullptr;
        Call call;
    };

    static void serve(const std::shared_ptr<Shared>& shared) {
        std::unique_lock lock(shared->mutex);
        while (true) {
            shared->changed.wait(lock, [&] { return shared->call || shared->io == nullptr; });
            if (shared->io == nullptr) return;
            lock.unlock();
            Completion completion = shared->call();
            lock.lock();
            shared->call = nullptr;
            shared->changed.notify_all();
            if (shared->io != nullptr) asio::post(*shared->io, std::move(completion));
        }
    }

    std::shared_ptr<Shared> shared_;
};

}  // namespace pegd::os
