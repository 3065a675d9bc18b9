#include "daemon/cli/commands.hpp"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "core/board/refusal.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
#include "daemon/cli/inputs.hpp"
#include "daemon/cli/printer.hpp"
#include "daemon/library/input_file.hpp"
#include "daemon/os/terminal.hpp"
#include "daemon/wire/errors.hpp"
#include "protocol/message.hpp"

namespace pegd::cli {
namespace {

using rpc::Json;

/// Enough to keep every worker busy, and few enough that the first result shows soon.
constexpr std::size_t searches_ahead = 16;

std::string name_of_jump(const Json& jump) {
    return jump["from"].get<std::string>() + '-' + jump["to"].get<std::string>();
}

/// Each name has a space before it.
std::string listed(const Json& holes_or_jumps) {
    std::string text;
    for (const Json& each : holes_or_jumps) {
        text += ' ' + (each.is_string() ? each.get<std::string>() : name_of_jump(each));
    }
    return text;
}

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

/// Of many puzzles, the one that most needs attention decides.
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
                    const Json state = request("game/new", input.source());
                    printer_.warnings(input.label(), state);
                    if (options_.json) return printer_.json(state);
                    printer_.pane(render(), false);
                });
            }
        }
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
                rpc::parse({options_.params == "-" ? read_input("-") : options_.params});
            if (options_.open_last) request("game/open", {});
            for (const std::string& puzzle : options_.puzzles)
                printer_.warnings(puzzle, request("game/new", source_for(puzzle)));
            const Json result = request(options_.method, params);
            if (result.is_object()) printer_.warnings("", result);
            printer_.json(result, !options_.json);
            status_ = status_of(result);
        });
        return status_;
    }

    /// Which files fit, if any, and then a word on each line.
    int offer(const Completion& completion) {
        const std::string& value = completion.value;
        printer_.line(value == "DIR"                         ? "DIR"
                      : value == "FILE" || value == "PUZZLE" ? "FILE"
                                                             : "NONE");
        for (const std::string& word : completion.words) printer_.line(word);
        if (value == "PUZZLE") {
            printer_.line("today");
            print_names(request("puzzle/list", {})["puzzles"]);
        } else if (value == "METHOD") {
            print_names(request("rpc.discover", {})["methods"]);
        }
        return status_;
    }

private:
    struct Search {
        Input input;
        /// None if the input could not be read, which is told in its turn.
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

    Search start_search(std::string_view method, Input input) {
        if (input.failure) return {std::move(input)};
        Json params = input.source();
        if (options_.fewest_moves) params["fewestMoves"] = true;
        if (options_.distinct) params["distinct"] = true;
        if (options_.time_limit_ms) params["timeLimitMs"] = *options_.time_limit_ms;
        return {std::move(input), daemon_.send(method, std::move(params))};
    }

    void finish_search(const Search& started) {
        const Input& input = started.input;
        attempt(input, [&] {
            const Json& source = input.source();
            const Json result = daemon_.wait(started.ticket);
            status_ = worse_of(status_, status_of(result));
            printer_.warnings(input.label(), result);
            if (options_.json) return printer_.json(input.tagged(result));

            const bool one_of_many = options_.puzzles.size() > 1 || input.section;
            printer_.line((one_of_many ? sanitize_for_display(input.label()) + ": " : "") +
                          headline(result));
            print_what_is_unproven(result);
            if (options_.command == Command::analyze) print_verdicts(result["jumps"]);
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

    std::string verdict_word(const std::string& verdict) const {
        const char* const style = verdict == "winnable" ? "won"
                                  : verdict == "lost"   ? "lost"
                                                        : "warning";
        return printer_.styled(words_.say(Message{"cli." + verdict}), style);
    }

    std::string headline(const Json& result) const {
        if (result.contains("solutions")) return result["solutions"];
        if (options_.command == Command::finishes) {
            if (!result["holes"].empty()) return listed(result["holes"]).substr(1);
            return words_.say(Message{result["undecided"].empty() ? "cli.nowhere" : "cli.unknown"});
        }
        const bool is_best = options_.command == Command::best;
        std::string text = is_best ? words_.say(pegs_left(result))
                                   : verdict_word(result.value("verdict", "unknown"));
        if (result.contains("reason") && !is_best && !result.contains("movesAtMost")) {
            return text + ": " + result["reason"].get<std::string>();
        }
        if (options_.command == Command::analyze || result["jumps"].empty()) return text;
        const std::string jumps = listed(result["jumps"]);
        return text + ':' +
               (options_.by_moves ? ' ' + moves_of(read_jumps(jumps.substr(1))) : jumps);
    }

    static Message pegs_left(const Json& best) {
        return Message{"pane.pegs"}.with("count", best["pegs"].get<int>());
    }

    /// For a result that is good as far as it goes.
    void print_what_is_unproven(const Json& result) {
        const auto print = [&](const std::string& text) {
            printer_.line("  " + text + ". " + result["reason"].get<std::string>());
        };
        if (result.contains("movesAtMost")) {
            print(words_.say(
                Message{"cli.moves-at-most"}.with("count", result["movesAtMost"].get<int>())));
        } else if (!result.value("proven", true)) {
            print(words_.say(Message{"cli.pegs-at-most"}.with("pegs", pegs_left(result))));
        } else if (result.contains("undecided") && !result["undecided"].empty()) {
            print(words_.say(Message{"cli.undecided"}) + ':' + listed(result["undecided"]));
        }
    }

    void print_verdicts(const Json& jumps) {
        for (const Json& jump : jumps) {
            printer_.line("  " + name_of_jump(jump) + "  " + verdict_word(jump["verdict"]));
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
