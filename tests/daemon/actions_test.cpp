#include <doctest/doctest.h>

#include <asio/io_context.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "core/puzzles/drawing.hpp"
#include "daemon/app/session.hpp"

using namespace pegd;
using rpc::Json;

namespace {

/// A client with a view, and the daemon inside it.
class ViewClient : rpc::Transport {
public:
    explicit ViewClient(const std::string& board) {
        call("initialize", {});
        call("game/new", {{"text", board}});
        call("view/open", {});
    }

    /// "tap", or "move:c2-a2" with an argument, in which _ stands for a space.
    void run(std::string_view step) {
        const auto parts = split(step, ':');
        Json params{{"id", parts.front()}};
        if (parts.size() > 1) {
            std::string argument(parts.back());
            std::ranges::replace(argument, '_', ' ');
            params["argument"] = argument;
        }
        call("action/run", params);
    }

    std::string board() const {
        const Json& state = drawing_["state"];
        Position position;
        for (const Json& hole : state["puzzle"]["holes"]) position.holes.insert(hole_in(hole));
        for (const Json& hole : state["pegs"]) position.pegs.insert(hole_in(hole));
        HoleSet diamonds;
        for (const Json& hole : state["puzzle"]["targets"]) diamonds.insert(hole_in(hole));
        return drawing_of(position.with_goal(Goal(diamonds)));
    }

    std::string cursor() const { return drawing_["cursor"]; }

    std::string last_message() const {
        const Json& effects = result_.at("effects");
        return effects.empty() ? "" : effects.back().value("text", "");
    }

private:
    static Hole hole_in(const Json& name) { return hole_named(name.get<std::string>()); }

    void call(std::string_view method, const Json& params) {
        result_ = nullptr;
        session_.connection().receive(rpc::call_message({"1", method, params}) + '\n');
        session_.dispatch();
        // On a busy machine even a small search may go to a worker.
        while (result_.is_null()) io_.run_one();
    }

    void send(std::string_view line) override {
        const Json message = Json::parse(line);
        if (message.value("method", "") == "view/didDraw") drawing_ = message["params"];
        if (message.contains("id")) result_ = message.value("result", message);
    }
    std::size_t unsent_bytes() const override { return 0; }
    void wake() override {}

    Json drawing_;
    Json result_;
    asio::io_context io_;
    asio::executor_work_guard<asio::io_context::executor_type> busy_{io_.get_executor()};
    Session session_{{}, io_, *this};
};

/// After `steps`, the board and the cursor are these, and the last action has said `message`.
void check_actions(const std::string& board, std::string_view steps, const std::string& after,
                   const std::string& cursor, const std::string& message = "") {
    INFO(board, " ", steps);
    ViewClient client(board);
    for (const std::string_view step : split(steps, ' ')) client.run(step);
    CHECK(client.board() == after);
    CHECK(client.cursor() == cursor);
    CHECK(client.last_message() == message);
}

const std::string worked = "o../.oo/.o*";

}  // namespace

TEST_CASE("the cursor crosses gaps, turns where a column ends, and stops at edges") {
    const std::string islands = "oo-.o/-----/o--*-/-o---";
    check_actions(islands, "left up", islands, "a1");
    check_actions(islands, "right right", islands, "d1");
    check_actions(islands, "right right down left", islands, "a3");
    check_actions(islands, "down down", islands, "b4");
    check_actions(islands, "down down up", islands, "b1");
}

TEST_CASE("taps pick and land, and the cursor goes with a peg that jumps") {
    check_actions(worked, "down right right tap left left tap", "o../o../.o*", "a2");
    check_actions(worked, "tap:C2 drop tap:a2", worked, "a2");
    check_actions(worked, "down right right jumpLeft up jumpDown jumpRight", ".../.../..@", "c3");
    check_actions(worked, "jumpUp", worked, "a1", "From a1, that direction leads off the board.");
    check_actions(worked, "tap:z9", worked, "a1", "This board has no hole at z9.");
    check_actions(worked, "tap:there", worked, "a1",
                  R"("there" is not the name of a hole, such as c3.)");
}

TEST_CASE("typed jumps are read as puzzle text reads them, and made as far as they are legal") {
    for (const char* typed : {"move:c2-a2_a1-a3-c3", "move:C2_A2,a1_-_a3;a3-c3"}) {
        check_actions(worked, typed, ".../.../..@", "c3");
    }
    check_actions(worked, "move:c2-a2_a1-c1_a1-a3", "o../o../.o*", "a2",
                  "There is no peg between a1 and c1 to jump over.");
    check_actions(worked, "move:c2-a2,a1", worked, "a1", R"("a1" is not a jump, such as c2-a2.)");
}

TEST_CASE("undo and redo take counts, and leave the cursor alone") {
    check_actions(worked, "move:c2-a2_a1-a3-c3 undo:2", "o../o../.o*", "c3");
    check_actions(worked, "move:c2-a2_a1-a3 undo:99999999999 redo", "o../o../.o*", "a3");
    check_actions(worked, "move:c2-a2 undo:-1", "o../o../.o*", "a2", "Give a number of jumps.");
    check_actions(worked, "undo", worked, "a1", "There is no jump to undo.");
    check_actions(worked, "tap:c2 restart tap:a2", worked, "a2");
}

TEST_CASE("the cursor visits notes in reading order, and goes round") {
    const std::string noted = "mark:b1 note:a3_here tap:b2 ";
    check_actions(worked, noted + "nextNote", worked, "a3");
    check_actions(worked, noted + "nextNote nextNote", worked, "b1");
    check_actions(worked, noted + "previousNote previousNote", worked, "a3");
    check_actions(worked, noted + "clearNotes nextNote", worked, "b2", "There are no notes.");
}

TEST_CASE("a lost game is rewound, and a won one has nothing to go back for") {
    check_actions(".oo*", "move:c1-a1 rewind", ".oo*", "a1");
    check_actions(".oo*", "move:b1-d1 hint", "...@", "d1", "You have won.");
    check_actions(worked, "hint:me", worked, "a1", "Hint takes no argument.");
}

TEST_CASE("every action has a label in every language, and no id or key is used twice") {
    std::set<std::string> seen;
    for (const actions::Action& action : actions::table()) {
        INFO(action.id);
        CHECK(seen.insert(std::string(action.id)).second);
        for (const Catalogue& words : Catalogue::all()) CHECK(words.has(action.label().id));
        if (action.applies.otherwise) CHECK(Catalogue::english().has(action.applies.otherwise));
        for (const auto& [family, keys] :
             {std::pair{"vim ", action.keys.vim}, {"vscode ", action.keys.vscode}}) {
            for (const std::string_view key : split(keys, ' ')) {
                if (!key.empty()) CHECK(seen.insert(family + std::string(key)).second);
            }
        }
    }
}
