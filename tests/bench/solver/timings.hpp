#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <string>
#include <vector>

namespace pegd::test {

/// Count the processor's time, in all threads, which other work disturbs less than it does the
/// clock.
inline bool in_processor_time = false;

inline double seconds_now() {
    if (in_processor_time) return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

/// How long `work` takes, in seconds.
template <class Work>
double seconds_for(Work work) {
    const double start = seconds_now();
    work();
    return seconds_now() - start;
}

/// Two or three significant digits.
inline std::string figure(double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.*f", value < 1 ? 2 : value < 10 ? 1 : 0, value);
    return text;
}

inline std::string duration(double seconds) {
    if (seconds < 1e-3) return figure(seconds * 1e6) + " µs";
    return seconds < 1 ? figure(seconds * 1e3) + " ms" : figure(seconds) + " s";
}

/// The times of many attempts, and how many gave an answer.
struct Timings {
    std::vector<double> seconds;
    std::size_t decided = 0;

    double total() const { return std::reduce(seconds.begin(), seconds.end()); }

    double percentile(std::size_t percent) const {
        std::vector<double> sorted = seconds;
        std::ranges::sort(sorted);
        return sorted[(sorted.size() * percent + 99) / 100 - 1];
    }

    std::string tally() const {
        return std::to_string(decided) + " of " + std::to_string(seconds.size());
    }

    std::string summary() const {
        return tally() + " in " + duration(total()) + "; median " + duration(percentile(50)) +
               ", p99 " + duration(percentile(99)) + ", worst " + duration(percentile(100));
    }
};

/// `attempt` returns whether it gave an answer.
template <class Items, class Attempt>
Timings time_each(const Items& items, Attempt attempt) {
    Timings timings;
    for (const auto& item : items) {
        timings.seconds.push_back(seconds_for([&] { timings.decided += attempt(item) ? 1 : 0; }));
    }
    return timings;
}

}  // namespace pegd::test
