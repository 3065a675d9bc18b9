#include "daemon/cli/options.hpp"

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <limits>

#include "core/puzzles/grade.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
#include "daemon/cli/arguments.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"

namespace pegd::cli {
namespace {

using arguments::Argument;
using arguments::Complaint;
using arguments::Syntax;

constexpr std::size_t least_memory = std::size_t{1} << 20;
constexpr int most_generated = 10'000;
constexpr int largest_int = std::numeric_limits<int>::max();

/// Reads "256M", "2 GiB" and their like. Each unit is 1024 of the last.
std::size_t size_in(const std::string& text) {
    char* rest = nullptr;
    const unsigned long long number = std::strtoull(text.c_str(), &rest, 10);
    std::string unit;
    for (const unsigned char letter : std::string_view(rest)) {
        if (letter != ' ') unit += static_cast<char>(std::tolower(letter));
    }
    if (unit.ends_with('b')) unit.pop_back();
    if (unit.size() == 2 && unit.ends_with('i')) unit.pop_back();
    const std::size_t power = unit.empty() ? 0 : std::string_view("kmgtpe").find(unit) + 1;
    const bool is_size = unit.size() == (power == 0 ? 0 : 1) && text.find('-') == std::string::npos;
    const std::size_t bytes = number << (10 * power);
    if (!is_size || bytes >> (10 * power) != number || bytes < least_memory ||
        number == std::numeric_limits<unsigned long long>::max()) {
        throw Complaint("must be a size of at least 1M, such as 256M or 2G");
    }
    return bytes;
}

int number_in(const std::string& text, int least, int most) {
    char* rest = nullptr;
    const long long number = std::strtoll(text.c_str(), &rest, 10);
    if (text.empty() || *rest != '\0' || number < least || number > most) {
        throw Complaint("must be a whole number from " + std::to_string(least) + " to " +
                        std::to_string(most));
    }
    return static_cast<int>(number);
}

/// Reads "500ms", "1.5s", "2m" and "1h". A bare number is milliseconds.
int milliseconds_in(const std::string& text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::string unit = ascii_lower(trim_ascii_space(text.substr(end)));
    const double scale = unit.empty() || unit == "ms"   ? 1
                         : unit == "s"                  ? 1'000
                         : unit == "m" || unit == "min" ? 60'000
                         : unit == "h"                  ? 3'600'000
                                                        : 0;
    char* rest = nullptr;
    const double time = std::strtod(text.c_str(), &rest) * scale;
    // A bare "1.5" more likely means seconds than milliseconds.
    const bool is_unclear = unit.empty() && holds_any(text, ".");
    if (end == 0 || rest != text.c_str() + end || scale == 0 || is_unclear || time > largest_int)
        throw Complaint("must be a time of under 24 days, such as 500ms, 30s or 2m");
    return static_cast<int>(std::lround(time));
}

// The ways to store an argument in a field.

template <auto field>
void store_text(Options& options, const std::string& text) {
    options.*field = text;
}

template <auto field>
void store_flag(Options& options, const std::string&) {
    options.*field = true;
}

template <auto field, int least, int most>
void store_number(Options& options, const std::string& text) {
    options.*field = number_in(text, least, most);
}

template <auto field, bool value>
void store_setting(Options& options, const std::string&) {
    options.settings.*field = value;
}

template <auto field>
void store_folder(Options& options, const std::string& path) {
    if (!path.empty()) options.settings.*field = std::filesystem::absolute(os::path_of(path));
}

void store_puzzle(Options& options, const std::string& puzzle) {
    options.puzzles.push_back(puzzle);
}

void store_memory(Options& options, const std::string& size) {
    options.settings.memory = size_in(size);
}

void store_time_limit(Options& options, const std::string& time) {
    options.time_limit_ms = milliseconds_in(time);
}

void store_client_process(Options& options, const std::string& id) {
    options.settings.client_process = number_in(id, 1, largest_int);
}

void store_log_level(Options& options, const std::string& level) {
    options.log_level = level;
    for (const char* known : {"debug", "info", "warning", "error", "off"}) {
        if (level == known) return;
    }
    throw Complaint("must be debug, info, warning, error or off");
}

// clang-format off
Syntax program_syntax() {
    return {"pegd", "Peg solitaire for editors and scripts", {
        {.name = "--state-dir", .value = "DIR", .help = "Saved games",
         .store = store_folder<&Settings::state_dir>, .variable = "PEGD_STATE_DIR"},
        {.name = "--cache-dir", .value = "DIR", .help = "Solver tables, safe to delete",
         .store = store_folder<&Settings::cache_dir>, .variable = "PEGD_CACHE_DIR"},
        {.name = "--packs-dir", .value = "DIR", .help = "Your own packs, as .peg files",
         .store = store_folder<&Settings::packs_dir>, .variable = "PEGD_PACKS_DIR"},
        {.name = "--save", .help = "Save games, as for an editor",
         .store = store_setting<&Settings::save, true>, .excludes = "--no-save"},
        {.name = "--no-save", .help = "Save nothing, as for a script",
         .store = store_setting<&Settings::save, false>, .excludes = "--save"},
        {"--memory", "SIZE", "For all searches and tables: 256M unless given", store_memory},
        {"--strict", "", "Refuse an editor's unknown params, as a script's are",
         store_setting<&Settings::strict, true>},
        {"--log-file", "FILE", "Log there instead of to stderr", store_text<&Options::log_file>},
        {.name = "--log-level", .value = "TEXT:{debug,info,warning,error,off}",
         .help = "How much to log", .store = store_log_level, .usual = "warning"},
        {"--stdio", "", "Accepted, since editors pass it"},
        {"--clientProcessId", "INT", "End when this process does", store_client_process},
    }};
}

/// In the order of `Command`.
std::vector<Syntax> command_syntaxes() {
    const Argument json{"--json", "", "Print JSON, one line for each result",
                        store_flag<&Options::json>};
    const Argument locale{"--locale", "{en,gu}", "The language", store_text<&Options::locale>};
    const Argument ascii{"--ascii", "", "Draw in ASCII", store_flag<&Options::ascii>};
    const Argument limit{"--time-limit", "TIME", "For each puzzle, such as 500ms or 2m: 10s unless given",
                         store_time_limit};
    const Argument empty{"--empty", "HOLE", "Fill the board but for this hole, and win anywhere",
                         store_text<&Options::empty>};
    const Argument target{"--target", "HOLE", "End on this hole, or on any with \"any\"",
                          store_text<&Options::target>};
    const Argument after{"--after", "JUMPS", "Play these jumps first, such as \"d2-d4 f3-d3\"",
                         store_text<&Options::after>};
    const Argument puzzles{.name = "puzzles", .value = "PUZZLE",
                           .help = "A file, - for stdin, a name, a share code, a date or the text",
                           .store = store_puzzle, .required = true, .repeats = true};
    return {
        {"serve", "Speak JSON-RPC on stdio (the default)"},
        {"solve", "Find a win, or prove that there is none", {
            json, locale, puzzles, empty, target, after, limit,
            {"--steps", "", "Draw the board after each jump", store_flag<&Options::steps>},
            ascii,
            {"--fewest-moves", "", "Win in the fewest moves", store_flag<&Options::fewest_moves>},
            {"--by-moves", "", "Write a run of jumps by one peg as g3-g5-e5",
             store_flag<&Options::by_moves>}}},
        {"analyze", "Judge every legal jump",
            {json, locale, puzzles, empty, target, after, limit}},
        {"count", "Count the winning jump sequences", {
            json, locale, puzzles, empty, target, after, limit,
            {"--distinct", "", "Count as one the wins that differ only in order",
             store_flag<&Options::distinct>}}},
        {"finishes", "List the holes where one last peg can end",
            {json, locale, puzzles, empty, target, after, limit}},
        {"best", "Leave the fewest pegs, anywhere",
            {json, locale, puzzles, empty, target, after, limit}},
        {"hint", "Give the next jumps of a win, and why", {
            json, locale, puzzles, empty, target, after, limit,
            {"--gentle", "", "Name only the peg to move", store_flag<&Options::gentle>},
            {"--par", "", "Aim at the fewest moves", store_flag<&Options::par>}}},
        {"review", "Find the jump that lost a game, or cost a move",
            {json, locale, puzzles, empty, target, after, limit}},
        {"show", "Draw a puzzle", {json, locale, puzzles, empty, target, after, ascii}},
        {"list", "List the puzzles by name", {json, locale,
            {"pack", "PACK", "Only those of this pack", store_text<&Options::topic>}}},
        {"packs", "Print the folder for your own packs, and make it if need be", {json, locale,
            {"--open", "", "Also open it in the file manager", store_flag<&Options::opens_folder>}}},
        {"generate", "Make a puzzle, or a pack", {json, locale,
            {.name = "--seed", .value = "TEXT", .help = "Any text: random unless given",
             .store = store_text<&Options::seed>, .bare_name = "seed"},
            {"--difficulty", "{1,2,3,4,5}", "By default 3, or any with --board or --pegs",
             store_number<&Options::difficulty, easiest, hardest>},
            {"--board", "PUZZLE", "The name, file or text whose holes to use",
             store_text<&Options::board>},
            {"--pegs", "N", "How many pegs to start with",
             store_number<&Options::pegs, 2, max_holes - 1>},
            {"--unique", "", "With one solution, apart from order", store_flag<&Options::unique>},
            {"--count", "N", "How many different puzzles: 1 unless given",
             store_number<&Options::count, 1, most_generated>}}},
        {"backup", "Copy the saved games to a file", {json, locale,
            {.name = "file", .value = "FILE", .help = "A new file, or an earlier backup",
             .store = store_text<&Options::file>, .required = true}}},
        {"restore", "Add a backup's games to the saved ones", {json, locale,
            {.name = "file", .value = "FILE", .help = "A file that backup wrote",
             .store = store_text<&Options::file>, .required = true}}},
        {"call", "Send one request", {json, locale,
            {.name = "method", .value = "METHOD", .help = "Such as puzzle/list",
             .store = store_text<&Options::method>, .required = true},
            {"params", "TEXT", "A JSON object, or - to read it from stdin",
             store_text<&Options::params>},
            {.name = "--puzzle", .value = "PUZZLE", .help = "Start this puzzle first",
             .store = store_puzzle, .repeats = true, .excludes = "--open"},
            {.name = "--open", .help = "Open the last played game first",
             .store = store_flag<&Options::open_last>, .excludes = "--puzzle"},
            empty, target, after}},
        {"help", "Show how to use pegd, or one of its commands", {
            {"command", "COMMAND", "The command to explain", store_text<&Options::topic>}}},
    };
}
// clang-format on

std::vector<Parameter> parameters_of(const Syntax& program, std::span<const Syntax> commands) {
    std::vector<Parameter> list{{.option = "--help"}, {.option = "--version"}};
    const auto add = [&](const Syntax& syntax, const std::string& command) {
        for (const Argument& each : syntax.arguments) {
            list.push_back({command, std::string(each.is_option() ? each.name : ""),
                            std::string(each.value), each.repeats});
        }
    };
    add(program, "");
    for (const Syntax& command : commands) {
        list.push_back({std::string(command.name), "--help"});
        add(command, std::string(command.name));
    }
    return list;
}

}  // namespace

std::variant<Options, int> parse_command_line(int argc, const char* const* argv) {
    Options options{.settings = {.state_dir = os::default_state_dir(),
                                 .cache_dir = os::default_cache_dir(),
                                 .packs_dir = os::default_packs_dir()},
                    .log_level = "warning",
                    .locale = os::user_locale()};
    const Syntax program = program_syntax();
    const std::vector<Syntax> commands = command_syntaxes();
    std::span words(argv + (argc > 0 ? 1 : 0), argv + argc);
    if (!words.empty() && std::string_view(words.front()) == "--complete") {
        options.completion = complete(parameters_of(program, commands), {argv + 2, argv + argc});
        options.command = Command::call;
        words = {};  // The settings then come from the environment alone.
    }

    arguments::Request request;
    try {
        request = arguments::read(program, commands, words, options);
        if (request.command == &commands.back() && !request.wants_help) {
            request.wants_help = true;
            request.command = options.topic.empty()
                                  ? nullptr
                                  : &arguments::command_named(options.topic, commands);
        }
        if (options.puzzles.empty() && (options.empty || options.target || options.after))
            throw Complaint("--empty, --target and --after need --puzzle.");
    } catch (const Complaint& complaint) {
        std::cerr << "pegd: " << sanitize_for_display(complaint.what())
                  << "\nRun pegd help to see what is accepted.\n";
        return exit_status::bad_input;
    }
    if (request.wants_version) {
        std::cout << "pegd " PEGD_VERSION "\n";
        return 0;
    }
    if (request.wants_help) {
        std::cout << arguments::help(program, commands, request.command)
                  << "\nExit status of the commands: 0 winnable or done, 1 lost, 2 bad input, "
                     "3 unknown.\n";
        return 0;
    }

    if (request.command != nullptr) {
        options.command = static_cast<Command>(request.command - commands.data());
    }
    options.settings.tables_in_background = options.command == Command::serve;
    if (options.command == Command::restore && !options.settings.save) options.settings.save = true;
    return options;
}

}  // namespace pegd::cli
