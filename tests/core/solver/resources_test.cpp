// How the engine shares time, memory and tables.

#include <doctest/doctest.h>

#include <condition_variable>
#include <latch>
#include <map>
#include <mutex>
#include <thread>

#include "core/solver/engine.hpp"
#include "core/solver/memory.hpp"
#include "core/solver/priority.hpp"
#include "core/solver/table/table_key.hpp"
#include "tests/core/solver/boards.hpp"
#include "tests/support/brute_force.hpp"

using namespace pegd;
using namespace pegd::test;
using namespace std::chrono_literals;

namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

const Position hopelessly_large{rectangle(9, 12), rectangle(9, 12) - HoleSet{hole("e5")},
                                Goal{hole("e5")}};

/// On 28 holes, so that its table takes 2 MB.
Position midgame(unsigned seed) {
    std::mt19937 random(seed);
    return undone(random, rectangle(4, 7), 17);
}

const Position game = position_of("ooooooo/ooooooo/ooooooo/oo.oooo");

struct MeteredAllocator : PageAllocator {
    void* allocate(std::size_t bytes) override {
        const std::lock_guard lock(mutex);
        if (refuses) return nullptr;
        peak = std::max(peak, held += bytes);
        void* block = ::operator new (bytes, std::align_val_t{64});
        std::fill_n(static_cast<char*>(block), bytes, 0);
        return block;
    }
    void shrink(void*, std::size_t bytes, std::size_t kept) override {
        const std::lock_guard lock(mutex);
        held -= bytes - kept;
    }
    void deallocate(void* block, std::size_t bytes) override {
        shrink(block, bytes, 0);
        ::operator delete (block, std::align_val_t{64});
    }

    std::mutex mutex;
    std::size_t held = 0;
    std::size_t peak = 0;
    bool refuses = false;
};

struct MemoryStore : TableStore {
    std::optional<std::size_t> size_of(const std::string& key) override {
        const std::lock_guard lock(mutex);
        ++calls;
        return tables.contains(key) ? std::optional{tables[key].size()} : std::nullopt;
    }
    bool load(const std::string& key, std::span<std::byte> table, const Budget&) override {
        const std::lock_guard lock(mutex);
        std::ranges::copy(tables[key], table.begin());
        return true;
    }
    void save(const std::string& key, std::span<const std::byte> table, const Budget&) override {
        const std::lock_guard lock(mutex);
        tables[key].assign(table.begin(), table.end());
        ++saves;
    }

    std::mutex mutex;
    std::map<std::string, std::vector<std::byte>> tables;
    int calls = 0;
    int saves = 0;
};

template <class Work>
void on_threads(int count, Work work) {
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (int i = 0; i < count; ++i) threads.emplace_back(work, i);
}

}  // namespace

TEST_CASE("callers share one table, whichever way their boards are turned") {
    MemoryStore store;
    Engine engine({.store = &store});
    CHECK(engine.wants_table(game));
    on_threads(4, [&](int i) { engine.prepare_table(turned(game, 2 * i), {}); });
    CHECK(store.saves == 1);
    CHECK_FALSE(engine.wants_table(turned(game, 5)));

    Engine later({.store = &store});
    later.prepare_table(game, {});
    CHECK(store.saves == 1);
    // A table needs no time at all.
    CHECK(wins(game, later.solve(game, Budget::lasting(0s)).jumps));
}

TEST_CASE("no table answers for another lattice or another kind of goal") {
    // The same holes, as places for one last peg and as a pattern.
    const HoleSet finishes = solver::TableKey(game).finishes.holes;
    const Position anywhere{solver::TableKey(game).holes, {finishes.front()}};
    const Position pattern{anywhere.holes, finishes, Goal{finishes}};
    REQUIRE(solver::TableKey(pattern).finishes.holes == solver::TableKey(anywhere).finishes.holes);
    const Position square{rectangle(4, 7), {hole("a1")}, Goal{hole("a1")}};
    const Position triangular{square.holes, square.pegs, square.goal, Lattice::triangular};

    MemoryStore store;
    Engine engine({.store = &store});
    for (const Position& position : {anywhere, pattern, square, triangular}) {
        engine.prepare_table(position, {});
    }
    CHECK(store.saves == 4);
    CHECK(store.tables.size() == 4);
}

TEST_CASE("a table's name tells its kind, and a square one keeps the name that caches have") {
    const auto name = [](std::string_view rows) {
        return solver::TableKey(position_of(rows)).text();
    };
    CHECK(name("@") == "table 1 holes a1 finishes a1");
    CHECK(name("grid: triangular\n@") == "table 1 triangular holes a1 finishes a1");
    CHECK(name("@@") == "table 1 holes a1 b1 pattern a1 b1");
}

TEST_CASE("progress rises, on the caller's thread") {
    std::vector<double> reports;
    const auto caller = std::this_thread::get_id();
    Engine({.threads = 1}).prepare_table(game, {.progress = [&](double done) {
                                             CHECK(std::this_thread::get_id() == caller);
                                             reports.push_back(done);
                                         }});
    REQUIRE(reports.size() > 5);
    CHECK(std::ranges::is_sorted(reports));
    CHECK(reports.back() <= 1);
}

TEST_CASE("a hint does not wait for a table on its way") {
    Engine engine({.threads = 1});
    const Position position = midgame(1);
    int hints = 0;
    engine.prepare_table(
        position, {.progress = [&](double) {
            CHECK_FALSE(engine.wants_table(position));
            hints += wins(position, engine.solve(position, {.at_once = true}).jumps) ? 1 : 0;
        }});
    CHECK(hints > 0);
}

TEST_CASE("a search wins the race against a table that never comes") {
    struct StuckStore : MemoryStore {
        std::optional<std::size_t> size_of(const std::string&) override { return 1; }
        bool load(const std::string&, std::span<std::byte>, const Budget& budget) override {
            ++calls;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, budget.stop, [] { return false; });
            return false;
        }
    } store;
    CHECK(wins(game, Engine({.store = &store}).decide(game, {}).jumps));
    CHECK(store.calls == 1);
}

TEST_CASE("a stored table of the wrong shape is built again") {
    MemoryStore store;
    Engine({.store = &store}).prepare_table(game, {});
    std::vector<std::byte>& stored = store.tables.at(solver::TableKey(game).text());
    const std::vector<std::byte> sound = stored;
    for (const std::size_t size : {std::size_t{5}, sound.size(), 3 * megabyte}) {
        stored.assign(size, std::byte{0xff});
        Engine({.store = &store}).prepare_table(game, {});
        CHECK((stored == sound));
    }
}

TEST_CASE("at once means no store and no large block") {
    MemoryStore store;
    MeteredAllocator pages;
    Engine engine({.store = &store, .pages = &pages});
    Budget budget = Budget::lasting(20ms);
    budget.at_once = true;
    engine.analyze(game, budget);
    CHECK(engine.count(position_of(english_game), budget).reason.value().id == "unknown.time");
    CHECK(store.calls == 0);
    CHECK(pages.peak == 0);
}

TEST_CASE("unknown says what ran out") {
    Engine engine({.memory = 2 * megabyte});
    const Solution late = engine.solve(hopelessly_large, Budget::lasting(0s));
    CHECK(late.verdict == Verdict::unknown);
    CHECK(late.reason.value().id == "unknown.time");

    const Analysis analysis = engine.analyze(hopelessly_large, Budget::lasting(0s));
    CHECK(analysis.verdict == Verdict::unknown);
    CHECK(analysis.jumps.size() == 4);

    const SolutionCount count = engine.count(position_of(english_game), {});
    CHECK_FALSE(count.solutions);
    CHECK(count.reason.value().id == "unknown.memory");
    CHECK_FALSE(engine.wants_table(position_of(english_game)));

    std::stop_source stop;
    stop.request_stop();
    CHECK(engine.solve(game, {.stop = stop.get_token()}).reason.value().id == "unknown.cancelled");
}

TEST_CASE("work that competes for a small budget waits its turn, and stays within it") {
    constexpr int positions = 6;
    std::vector<std::optional<std::string>> expected(positions);
    for (int i = 0; i < positions; ++i) expected[i] = Engine().count(midgame(i), {}).solutions;

    MeteredAllocator pages;
    {
        Engine engine({.memory = 3 * megabyte, .pages = &pages});
        on_threads(positions, [&](int i) {
            engine.prepare_table(midgame(i), {});
            CHECK(engine.analyze(midgame(i), {}).verdict == Verdict::winnable);
            CHECK(engine.count(midgame(i), {}).solutions == expected[i].value());
        });
    }
    CHECK(pages.peak > 2 * megabyte);
    CHECK(pages.peak <= 3 * megabyte);
    CHECK(pages.held == 0);
}

TEST_CASE("the player's search takes the memory of other work, which then begins again") {
    solver::Priority priority;
    solver::Memory memory(2 * megabyte, nullptr, {.preempt = [&] { return priority.preempt(); }});
    std::latch is_held(1);
    std::vector<std::string> events;
    std::jthread script([&] {
        priority.run({}, [&](const Budget& budget) {
            const solver::Block block = memory.allocate(2 * megabyte, budget);
            events.emplace_back("script");
            if (events.size() > 1) return;
            is_held.count_down();
            while (!budget.poll()) std::this_thread::yield();
        });
    });
    is_held.wait();
    CHECK_FALSE(memory.try_allocate(megabyte, {}));
    priority.run({.is_urgent = true}, [&](const Budget& budget) {
        const solver::Block block = memory.try_allocate(megabyte, budget);
        events.emplace_back(block ? "player" : "refused");
    });
    script.join();
    CHECK(events == std::vector<std::string>{"script", "player", "script"});
}

TEST_CASE("an idle table gives its memory back, unless it is in play") {
    MeteredAllocator pages;
    Engine engine({.pages = &pages});
    engine.prepare_table(game, {});
    engine.release_idle_tables(1h);
    engine.release_idle_tables(0s, &game);
    CHECK_FALSE(engine.wants_table(game));
    CHECK(pages.held > 0);
    engine.release_idle_tables(-1s);
    CHECK(pages.held == 0);
}

TEST_CASE("if the system refuses memory, search still answers") {
    MeteredAllocator pages;
    pages.refuses = true;
    Engine engine({.pages = &pages});
    engine.prepare_table(midgame(1), {});
    const Analysis analysis = engine.analyze(midgame(1), {});
    CHECK(analysis.verdict == Verdict::winnable);
    CHECK_FALSE(analysis.reason);
}
