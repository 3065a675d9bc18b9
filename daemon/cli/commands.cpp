#include "daemon/cli/commands.hpp"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "core/board/refusal.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
#include "daemon/cli/inputs.hpp"
#include "daemon/cli/search_results.hpp"
#include "daemon/library/input_file.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"
#include "daemon/os/terminal.hpp"
#include "daemon/wire/errors.hpp"
#include "daemon/wire/values.hpp"
#include "protocol/limits.hpp"
#include "protocol/message.hpp"

namespace pegd::cli {
namespace {

using rpc::Json;

/// Enough to keep every worker busy, and few enough that the first result shows soon.
constexpr std::size_t searches_ahead = 16;

int status_of(const Json& result) {
    if (!result.is_object()) return exit_status::winnable;
    const bool ends_nowhere =
        result.contains("undecided") && result["undecided"].empty() && result["holes"].empty();
    if (result.value("verdict", "") == "lost" || result.value("solutions", "") == "0" ||
        ends_nowhere) {
        return exit_status::lost;
    }
    const bool ran_out = result.value("verdict", "") == "unknown" || result.contains("reason");
    return ran_out ? exit_status::unknown : exit_status::winnable;
}

/// With many puzzles, the exit status is that of the most serious result.
int worse_of(int a, int b) {
    if (a == exit_status::bad_input || b == exit_status::bad_input) return exit_status::bad_input;
    return std::max(a, b);
}

class OneShot {
public:
    OneShot(const Options& options, Requester& daemon)
        : options_(options), words_(Catalogue::for_locale(options.locale)), daemon_(daemon) {
        daemon_.on_progress = [this](const Json& value) { printer_.progress(value); };
        request("initialize", {{"locale", options.locale}});
    }
    ~OneShot() { daemon_.on_progress = nullptr; }

    int search(std::string_view method) {
        std::deque<Search> under_way;
        for (const std::string& argument : options_.puzzles) {
            for (Input& input : inputs_in(argument)) {
                under_way.push_back(start_search(method, std::move(input)));
                if (under_way.size() < searches_ahead) continue;
                finish_search(under_way.front());
                under_way.pop_front();
            }
        }
        for (const Search& each : under_way) finish_search(each);
        return status_;
    }

    int show() {
        for (const std::string& argument : options_.puzzles) {
            for (const Input& input : inputs_in(argument)) {
                attempt(input, [&] {
                    const Json state = request("game/new", source_of(input));
                    printer_.warnings(input.label(), state);
                    if (options_.json) return printer_.json(state);
                    printer_.pane(render(), false);
                });
            }
        }
        return status_;
    }

    /// For a method of the coach, which answers about a game.
    int ask_coach(std::string_view method) {
        Json params = limits();
        if (options_.gentle) params["gentle"] = true;
        if (options_.par) params["par"] = true;
        for (const std::string& argument : options_.puzzles) {
            for (const Input& input : inputs_in(argument)) {
                attempt(input, [&] {
                    printer_.warnings(input.label(), request("game/new", source_of(input)));
                    const Json result = request(method, params);
                    const bool judges_jumps = result.contains("start");
                    const Json now = !judges_jumps             ? result
                                     : result["jumps"].empty() ? Json{{"verdict", result["start"]}}
                                                               : result["jumps"].back();
                    status_ = worse_of(status_, status_of(now));
                    if (options_.json) return printer_.json(input.tagged(result));
                    printer_.line(prefix_for(input) +
                                  sanitize_for_display(result["explanation"].get<std::string>()));
                });
            }
        }
        return status_;
    }

    int list() {
        attempt({}, [&] {
            const Json result = request("puzzle/list", {});
            printer_.warnings("", result);
            const std::string wanted = ascii_lower(options_.topic);
            std::string last_pack;
            for (const Json& puzzle : result["puzzles"]) {
                const std::string pack = puzzle["pack"];
                const std::string pack_title = puzzle["packTitle"];
                if (!wanted.empty() && wanted != pack && wanted != ascii_lower(pack_title))
                    continue;
                const std::string before = std::exchange(last_pack, pack);
                if (options_.json) {
                    printer_.json(puzzle);
                    continue;
                }
                if (before != pack) {
                    std::string heading = sanitize_for_display(pack_title);
                    heading.append(" (").append(sanitize_for_display(pack)).append(")");
                    printer_.line((before.empty() ? "" : "\n") + printer_.styled(heading, "title"));
                }
                printer_.line(row_for(puzzle));
            }
            if (last_pack.empty())
                throw BadPuzzle(Message{"library.no-such-pack"}.with("name", excerpt(wanted)));
        });
        return status_;
    }

    int packs() {
        attempt({}, [&] {
            const Json result = request("puzzle/folder", {});
            const std::string path = result["path"];
            options_.json ? printer_.json(result) : printer_.line(path);
            if (options_.opens_folder && !os::open_in_file_manager(os::path_of(path)))
                throw Refusal(Message{"cli.no-file-manager"});
        });
        return status_;
    }

    /// The second puzzle has the seed "SEED 2", and so on. A seed that repeats a puzzle is skipped.
    int generate() {
        constexpr int most_repeats_in_a_row = 200;
        attempt({}, [&] {
            const std::string seed = options_.seed.value_or(std::to_string(std::random_device()()));
            Json params = requirements();
            std::set<std::string> codes;
            for (int number = 1, repeats = 0; std::ssize(codes) < options_.count; ++number) {
                params["seed"] = number == 1 ? seed : seed + ' ' + std::to_string(number);
                Json puzzle = request("game/new", params)["puzzle"];
                if (codes.insert(puzzle["code"].get<std::string>()).second) {
                    repeats = 0;
                    puzzle["seed"] = params["seed"];
                    print_generated(std::move(puzzle), codes.size());
                } else if (++repeats == most_repeats_in_a_row) {
                    throw BadPuzzle(Message{"cli.too-few"}.with("count", std::ssize(codes)));
                }
            }
        });
        return status_;
    }

    int transfer(std::string_view method) {
        attempt({}, [&] {
            const Json result = request(method, {{"file", options_.file}});
            if (options_.json) return printer_.json(result);
            printer_.line(result["text"].get<std::string>());
        });
        return status_;
    }

    int call() {
        attempt({}, [&] {
            const Json params =
                rpc::parse({options_.params == "-" ? read_input("-", rpc::limits::message_bytes)
                                                   : options_.params});
            if (options_.open_last) request("game/open", {});
            for (const std::string& puzzle : options_.puzzles)
                printer_.warnings(puzzle, request("game/new", with_variant(source_for(puzzle))));
            const Json result = request(options_.method, params);
            if (result.is_object()) printer_.warnings("", result);
            printer_.json(result, !options_.json);
            status_ = status_of(result);
        });
        return status_;
    }

    /// Prints which kind of path fits, if any, and then one fitting word on each line.
    int offer(const Completion& completion) {
        const std::string& value = completion.value;
        printer_.line(value == "DIR"                         ? "DIR"
                      : value == "FILE" || value == "PUZZLE" ? "FILE"
                                                             : "NONE");
        for (const std::string& word : completion.words) printer_.line(word);
        if (value == "PUZZLE" || value == "PACK") {
            if (value == "PUZZLE") printer_.line("today");
            // Unlike a list of puzzles, this does not start grading the player's own packs.
            const Json names =
                request("action/complete", {{"id", value == "PACK" ? "library" : "new"}});
            for (const Json& name : names["arguments"])
                printer_.line(sanitize_for_display(name.get<std::string>()));
        } else if (value == "METHOD") {
            print_names(request("rpc.discover", {})["methods"]);
        }
        return status_;
    }

private:
    struct Search {
        Input input;
        /// Absent if the input could not be read. That error is printed when its turn comes.
        Requester::Ticket ticket = 0;
    };

    Json request(std::string_view method, Json params) {
        return daemon_.wait(daemon_.send(method, std::move(params)));
    }

    /// A bad puzzle is reported, and the others go on.
    void attempt(const Input& input, const std::function<void()>& action) {
        const auto report = [&] {
            const rpc::Error error =
                input.located(wire::error_for(std::current_exception(), words_));
            if (options_.json) printer_.json(input.tagged({{"error", error.to_json()}}));
            printer_.error(input.argument, error);
            status_ = exit_status::bad_input;
        };
        try {
            action();
        } catch (const rpc::Error&) {
            report();
        } catch (const Refusal&) {
            report();
        }
    }

    Json with_variant(Json source) const {
        wire::put(source, "empty", options_.empty);
        wire::put(source, "target", options_.target);
        wire::put(source, "after", options_.after);
        return source;
    }

    Json source_of(const Input& input) const { return with_variant(input.source()); }

    Json limits() const {
        Json params = Json::object();
        wire::put(params, "timeLimitMs", options_.time_limit_ms);
        return params;
    }

    /// The label that distinguishes one puzzle's result from the others.
    std::string prefix_for(const Input& input) const {
        const bool one_of_many = options_.puzzles.size() > 1 || input.section;
        return one_of_many ? sanitize_for_display(input.label()) + ": " : "";
    }

    std::string row_for(const Json& puzzle) const {
        constexpr int name_width = 24;
        const std::string name = puzzle["name"];
        std::string about =
            puzzle["title"].get<std::string>() + ": " + puzzle["summary"].get<std::string>();
        if (puzzle["solved"]) about += ", " + words_.say(Message{"word.solved"});
        return sanitize_for_display(
            "  " + name + std::string(std::max(name_width - cell_width(name), 2), ' ') + about);
    }

    Search start_search(std::string_view method, Input input) {
        if (input.failure) return {std::move(input)};
        Json params = source_of(input);
        params.update(limits());
        if (options_.fewest_moves) params["fewestMoves"] = true;
        if (options_.distinct) params["distinct"] = true;
        return {std::move(input), daemon_.send(method, std::move(params))};
    }

    void finish_search(const Search& started) {
        const Input& input = started.input;
        attempt(input, [&] {
            const Json source = source_of(input);
            const Json result = daemon_.wait(started.ticket);
            status_ = worse_of(status_, status_of(result));
            printer_.warnings(input.label(), result);
            if (options_.json) return printer_.json(input.tagged(result));

            print_search_result(result, prefix_for(input), options_, printer_);
            if (options_.steps) print_steps(source, result["jumps"]);
        });
    }

    /// The Source params of `generate`, but for the seed.
    Json requirements() const {
        constexpr int usual_difficulty = 3;
        Json params = Json::object();
        if (options_.board)
            params["board"] = text_of_file(*options_.board).value_or(*options_.board);
        if (options_.pegs) params["pegs"] = *options_.pegs;
        if (options_.difficulty || params.empty())
            params["difficulty"] = options_.difficulty.value_or(usual_difficulty);
        if (options_.unique) params["unique"] = true;
        return params;
    }

    void print_generated(Json puzzle, std::size_t number) {
        std::string text = request("game/export", {})["text"];
        if (options_.count > 1) text.insert(text.find('\n'), ' ' + std::to_string(number));
        puzzle["text"] = text;
        if (options_.json) return printer_.json(puzzle);
        if (number > 1) printer_.line("");
        printer_.line(
            "# " +
            words_.say(Message{"cli.generated"}
                           .with("seed", sanitize_for_display(puzzle["seed"].get<std::string>()))
                           .with("difficulty", puzzle["difficulty"].dump())
                           .with("par", puzzle.contains("par") ? puzzle["par"].dump() : "?")
                           .with("code", puzzle["code"].get<std::string>())));
        printer_.line(trim_ascii_space(text));
    }

    /// Without the methods that only the daemon sends.
    void print_names(const Json& list) {
        for (const Json& each : list) {
            if (!each.contains("x-direction"))
                printer_.line(sanitize_for_display(each.value("name", "")));
        }
    }

    void print_steps(const Json& source, const Json& jumps) {
        request("game/new", source);
        printer_.line("");
        printer_.pane(render(/*board_only=*/true), true);
        int number = 0;
        for (const Json& jump : jumps) {
            request("game/move", {{"from", jump["from"]}, {"to", jump["to"]}});
            printer_.line(
                '\n' +
                printer_.styled(std::to_string(++number) + ". " + name_of_jump(jump), "title"));
            printer_.pane(render(/*board_only=*/true), true);
        }
    }

    Json render(bool board_only = false) {
        Json params{{"encoding", "utf-8"}, {"charset", options_.ascii ? "ascii" : "unicode"}};
        if (const auto width = os::terminal_width(os::Stream::output)) params["width"] = *width;
        // This keeps the words off the board's lines.
        if (board_only) params["wrap"] = false;
        return request("game/render", std::move(params));
    }

    const Options& options_;
    const Catalogue& words_;
    Printer printer_;
    Requester& daemon_;
    int status_ = exit_status::winnable;
};

int run_command(const Options& options, Requester& daemon) {
    OneShot command(options, daemon);
    if (options.completion) return command.offer(*options.completion);
    switch (options.command) {
        case Command::serve:
        case Command::help:
            break;
        case Command::solve:
            return command.search("position/solve");
        case Command::analyze:
            return command.search("position/analyze");
        case Command::count:
            return command.search("position/count");
        case Command::finishes:
            return command.search("position/finishes");
        case Command::best:
            return command.search("position/best");
        case Command::hint:
            return command.ask_coach("game/hint");
        case Command::review:
            return command.ask_coach("game/review");
        case Command::list:
            return command.list();
        case Command::packs:
            return command.packs();
        case Command::show:
            return command.show();
        case Command::generate:
            return command.generate();
        case Command::backup:
            return command.transfer("store/backup");
        case Command::restore:
            return command.transfer("store/restore");
        case Command::call:
            return command.call();
    }
    return exit_status::bad_input;
}

}  // namespace

int run(const Options& options, Requester& daemon) {
    try {
        return run_command(options, daemon);
    } catch (const OutputClosed&) {
        return exit_status::output_closed;
    }
}

}  // namespace pegd::cli
