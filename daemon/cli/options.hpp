#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "daemon/cli/completion.hpp"
#include "daemon/cli/settings.hpp"

namespace pegd::cli {

/// The exit statuses of the one-shot commands.
namespace exit_status {
inline constexpr int winnable = 0;
inline constexpr int lost = 1;
inline constexpr int bad_input = 2;
inline constexpr int unknown = 3;
/// The status that a shell reports for a program killed by SIGPIPE.
inline constexpr int output_closed = 141;
}  // namespace exit_status

enum class Command {
    serve,
    solve,
    analyze,
    count,
    finishes,
    best,
    hint,
    review,
    show,
    list,
    packs,
    generate,
    backup,
    restore,
    call,
    help
};

struct Options {
    Command command = Command::serve;
    Settings settings;
    std::string log_file;
    std::string log_level;

    // For the one-shot commands.
    std::vector<std::string> puzzles;
    std::string locale;
    bool json = false;
    bool ascii = false;
    bool steps = false;
    bool fewest_moves = false;
    bool by_moves = false;
    bool distinct = false;
    bool gentle = false;
    bool par = false;
    std::optional<int> time_limit_ms;
    std::optional<std::string> empty;
    std::optional<std::string> target;
    std::optional<std::string> after;

    /// The pack to list, or the command to give the help of.
    std::string topic;
    bool opens_folder = false;

    std::optional<std::string> seed;
    std::optional<int> difficulty;
    std::optional<std::string> board;
    std::optional<int> pegs;
    bool unique = false;
    int count = 1;

    std::string file;

    std::string method;
    std::string params = "{}";
    bool open_last = false;

    /// Set by `pegd --complete WORD...`, which the shells' completions run.
    std::optional<Completion> completion;
};

/// The options; or an exit status, if help, the version or a complaint has been printed.
std::variant<Options, int> parse_command_line(int argc, const char* const* argv);

}  // namespace pegd::cli
