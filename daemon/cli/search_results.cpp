#include "daemon/cli/search_results.hpp"

#include <nlohmann/json.hpp>

#include "core/puzzles/drawing.hpp"
#include "core/words/catalogue.hpp"

namespace pegd::cli {
namespace {

using rpc::Json;

/// Each name has a space before it.
std::string listed(const Json& holes_or_jumps) {
    std::string text;
    for (const Json& each : holes_or_jumps) {
        text += ' ' + (each.is_string() ? each.get<std::string>() : name_of_jump(each));
    }
    return text;
}

class ResultWriter {
public:
    ResultWriter(const Options& options, Printer& printer)
        : options_(options), words_(Catalogue::for_locale(options.locale)), printer_(printer) {}

    void write(const Json& result, const std::string& prefix) {
        printer_.line(prefix + headline(result));
        print_what_is_unproven(result);
        if (options_.command == Command::analyze) print_verdicts(result["jumps"]);
    }

private:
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

    /// For a result that is valid, but may not be complete or the best.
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

    const Options& options_;
    const Catalogue& words_;
    Printer& printer_;
};

}  // namespace

std::string name_of_jump(const Json& jump) {
    return jump["from"].get<std::string>() + '-' + jump["to"].get<std::string>();
}

void print_search_result(const Json& result, const std::string& prefix, const Options& options,
                         Printer& printer) {
    ResultWriter(options, printer).write(result, prefix);
}

}  // namespace pegd::cli
