#include "daemon/games/games.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <random>

#include "core/puzzles/library.hpp"
#include "core/words/strings.hpp"
#include "daemon/store/migrations/format_1.hpp"
#include "tests/support/random_games.hpp"

using namespace pegd;

namespace {

struct StateFolder {
    ~StateFolder() { std::filesystem::remove_all(path); }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("pegd-games-" + std::to_string(std::random_device()()));
};

/// One daemon's games, with a log of their events.
struct DaemonGames {
    explicit DaemonGames(const StateFolder& folder, bool saves = true)
        : store(folder.path / "games.db", [saves] { return saves; }) {}

    OpenGame& start_example() {
        OpenGame& open = games.start(Game(named_puzzle("example")));
        games.saving().flush();
        return open;
    }

    void play(OpenGame& open, std::string_view jumps) {
        for (const std::string_view jump : split(jumps, ' ')) {
            games.edit(open, [&](Game& game) {
                game.jump(hole_named(jump.substr(0, 2)), hole_named(jump.substr(3)));
            });
        }
        games.saving().flush();
    }

    std::string heard() { return std::exchange(events, ""); }

    std::string events;
    GameStore store;
    Wins wins{store};
    Games games{store,
                wins,
                {.changed = [this](const OpenGame&) { events += "changed "; },
                 .opened = [this](const OpenGame&) { events += "opened "; },
                 .closed = [this](const std::string&) { events += "closed "; },
                 .warn = [this](const Message& message) { events += message.id + ' '; }},
                [] { return MayWait::for_any_commit; }};
};

}  // namespace

TEST_CASE("a change is announced once, and a refusal or a change of nothing is not") {
    const StateFolder folder;
    DaemonGames daemon(folder);
    OpenGame& open = daemon.start_example();
    daemon.play(open, "c2-a2");
    CHECK(daemon.heard() == "opened changed ");
    CHECK_THROWS_AS(daemon.play(open, "c2-a2"), IllegalJump);
    CHECK_THROWS_AS(daemon.games.edit(open, &Game::restart, 0), StaleRevision);
    daemon.games.edit(open, &Game::clear_notes);
    CHECK(daemon.heard().empty());
    CHECK(open.record.revision == 1);
    daemon.games.close(std::nullopt);
    daemon.games.saving().flush();
    CHECK(daemon.heard() == "closed ");
    CHECK_THROWS_AS(daemon.games.find(std::nullopt), NoSuchGame);
}

TEST_CASE("a change is made to the game as another daemon left it") {
    const StateFolder folder;
    DaemonGames first(folder);
    DaemonGames second(folder);
    OpenGame& ours = first.start_example();
    second.play(second.games.open(ours.id), "c2-a2");
    first.play(ours, "a1-a3");
    CHECK(ours.game().history().size() == 2);
    second.heard();
    second.games.poll();
    CHECK(second.heard() == "changed ");
    CHECK(second.games.peek()->game() == ours.game());
}

TEST_CASE("only the game on show with an aid is aided") {
    const StateFolder folder;
    DaemonGames first(folder);
    DaemonGames second(folder);
    const std::string earlier = first.start_example().id;
    const OpenGame& shown = first.games.start(Game(named_puzzle("latin-cross")));
    first.games.set_aid_on(true);
    CHECK(shown.record.aided);
    first.games.saving().flush();

    OpenGame& theirs = second.games.open(earlier);
    for (const char* jump : {"c2-a2", "a1-a3", "a3-c3"}) {
        second.play(theirs, jump);
        first.games.poll();
    }
    CHECK(first.wins.all().best_for(named_puzzle("example"))->unaided);
}

TEST_CASE("a recovered game keeps its id, and never overwrites later play") {
    const StateFolder folder;
    DaemonGames dying(folder, false);
    OpenGame& lost = dying.start_example();
    dying.play(lost, "c2-a2");

    DaemonGames second(folder);
    second.play(second.games.recover(lost), "a1-a3");
    DaemonGames third(folder);
    const OpenGame& recovered = third.games.recover(lost);
    third.games.saving().flush();
    CHECK(recovered.game().history().size() == 2);
    CHECK(third.games.peek()->id == lost.id);
}

TEST_CASE("the cache drops the least recently used, but spares what is current or unsaved") {
    GameCache cache;
    for (std::size_t i = 0; i < GameCache::capacity; ++i) {
        cache.add({.id = std::to_string(i), .record = {Game(named_puzzle("example"))}});
    }
    cache.find("1")->queued_as = 1;
    cache.mark_used(*cache.find("2"));
    CHECK(cache.make_room("0") == std::vector<std::string>{"3"});
    CHECK(cache.make_room("0").empty());
}

TEST_CASE("a record reads back as it was written") {
    std::mt19937 random(22);
    for (int round = 0; round < 100; ++round) {
        const GameRecord record{test::random_saved_game(random), round, round % 2 == 0};
        const rpc::Json json = record_json(record);
        const GameRecord read = read_record(rpc::Field(json));
        CHECK(read.game == record.game);
        CHECK((read.revision == record.revision && read.aided == record.aided));
    }
}

TEST_CASE("the text of a game of format 1 is read strictly") {
    const auto read = [](const char* text) {
        rpc::Json columns = rpc::Json::parse(R"({"code": "p14bnfq9084", "undone": 0, "details": "",
            "revision": 0, "aided": false, "playedAt": 0, "origin": "", "unlisted": false,
            "lineage": ""})");
        columns["text"] = text;
        return migrations::read_format_1_game(rpc::Field(columns)).game;
    };
    CHECK(read("o . .\n. o o\n. o *\n").position() == named_puzzle("example").start);
    for (const char* loose : {"", "o..\n.oo\n.o*\n", "o . .\n. o o\n. o *", "x . .\n. x x\n. x *\n",
                              "o . .\n. o o\n. o *\n\n", "# hi\no . .\n. o o\n. o *\n", "* o *\n",
                              "o . .\n. o o\n. o .\ntarget: c3\n", "o o *\n"}) {
        INFO(loose);
        CHECK_THROWS_AS(read(loose), Refusal);
    }
}

TEST_CASE("a lineage tells a later version from a rival one") {
    const Lineage ours = Lineage::parse("a:9 b:11");
    CHECK(Lineage::parse("a:30 b:11").descends_from(ours));
    CHECK_FALSE(Lineage::parse("a:30 b:8").descends_from(ours));
    CHECK_FALSE(Lineage::parse("a:11").descends_from(ours));
    Lineage long_after = ours;
    for (int writer = 12; writer < 40; ++writer) long_after.stamp(std::to_string(writer), writer);
    CHECK(Lineage::parse(long_after.text()).descends_from(ours));
}
