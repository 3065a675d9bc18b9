#include "core/solver/parallel.hpp"

#include <future>
#include <system_error>
#include <vector>

namespace pegd::solver {

void run_together(int count, const std::function<void(int)>& task) {
    // A future waits for its thread when it is destroyed.
    std::vector<std::future<void>> others;
    for (int index = 1; index < count; ++index) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(task), index));
        } catch (const std::system_error&) {
            others.push_back(std::async(std::launch::deferred, std::cref(task), index));
        }
    }
    task(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace pegd::solver
