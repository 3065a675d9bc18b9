#include "daemon/cli/options.hpp"

#include <CLI/CLI.hpp>
#include <limits>

#include "core/puzzles/grade.hpp"
#include "core/words/unicode.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"

namespace pegd::cli {
namespace {

constexpr std::size_t least_memory = std::size_t{1} << 20;
constexpr int most_generated = 10'000;
constexpr const char* puzzle_help = "A file, - for stdin, a name, a share code, a date or the text";

void add_settings(CLI::App& app, Options& options) {
    Settings& settings = options.settings;
    settings.state_dir = os::default_state_dir();
    settings.cache_dir = os::default_cache_dir();
    settings.packs_dir = os::default_packs_dir();
    const auto add_folder = [&](const char* flag, std::filesystem::path& folder, const char* help) {
        const auto assign = [&folder](const std::string& path) {
            if (!path.empty()) folder = std::filesystem::absolute(os::path_of(path));
        };
        return app.add_option_function<std::string>(flag, assign, help)->type_name("DIR");
    };
    add_folder("--state-dir", settings.state_dir, "Saved games")->envname("PEGD_STATE_DIR");
    add_folder("--cache-dir", settings.cache_dir, "Solver tables, safe to delete")
        ->envname("PEGD_CACHE_DIR");
    add_folder("--packs-dir", settings.packs_dir, "Your own packs, as .peg files")
        ->envname("PEGD_PACKS_DIR");
    app.add_flag_callback(
        "--save", [&settings] { settings.save = true; }, "Save games, as for an editor");
    app.add_flag_callback(
           "--no-save", [&settings] { settings.save = false; }, "Save nothing, as for a script")
        ->excludes("--save");
    app.add_option("--memory", settings.memory, "For all searches and tables: 256M unless given")
        ->transform(CLI::AsSizeValue(false).description(""))
        ->check([](const std::string& bytes) {
            const bool enough = !bytes.starts_with('-') && std::stoull(bytes) >= least_memory;
            return enough ? "" : "must be a size of at least 1M, such as 256M or 2G";
        })
        ->type_name("SIZE");
    app.add_flag("--strict", settings.strict, "Refuse params that a method does not know");
    app.add_option("--log-file", options.log_file, "Log there instead of to stderr")
        ->type_name("FILE");
    app.add_option("--log-level", options.log_level, "How much to log")
        ->check(CLI::IsMember({"debug", "info", "warning", "error", "off"}))
        ->default_val("warning");
    app.add_flag("--stdio")->description("Accepted, since editors pass it");
    app.add_option("--clientProcessId", settings.client_process, "End when this process does")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
}

CLI::App& add_command(CLI::App& app, Options& options, Command command, const char* name,
                      const char* help) {
    CLI::App& sub = *app.add_subcommand(name, help);
    sub.callback([&options, command] { options.command = command; });
    if (command == Command::serve) return sub;
    sub.add_flag("--json", options.json, "Print JSON, one line for each result");
    sub.add_option("--locale", options.locale, "The language")->type_name("{en,gu}");
    return sub;
}

void add_commands(CLI::App& app, Options& options) {
    const auto add_search = [&](Command command, const char* name, const char* help) -> CLI::App& {
        CLI::App& sub = add_command(app, options, command, name, help);
        sub.add_option("puzzles", options.puzzles, puzzle_help)->required()->type_name("PUZZLE");
        sub.add_option("--time-limit", options.time_limit_ms, "For each puzzle: 10000 unless given")
            ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
            ->type_name("MS");
        return sub;
    };
    add_command(app, options, Command::serve, "serve", "Speak JSON-RPC on stdio (the default)");

    CLI::App& solve =
        add_search(Command::solve, "solve", "Find a win, or prove that there is none");
    solve.add_flag("--steps", options.steps, "Draw the board after each jump");
    solve.add_flag("--ascii", options.ascii, "Draw in ASCII");
    solve.add_flag("--fewest-moves", options.fewest_moves, "Win in the fewest moves");
    solve.add_flag("--by-moves", options.by_moves, "Write a run of jumps by one peg as g3-g5-e5");
    add_search(Command::analyze, "analyze", "Judge every legal jump");
    add_search(Command::count, "count", "Count the winning jump sequences")
        .add_flag("--distinct", options.distinct,
                  "Count as one the wins that differ only in order");
    add_search(Command::finishes, "finishes", "List the holes where one last peg can end");
    add_search(Command::best, "best", "Leave the fewest pegs, anywhere");

    CLI::App& show = add_command(app, options, Command::show, "show", "Draw a puzzle");
    show.add_option("puzzles", options.puzzles, puzzle_help)->required()->type_name("PUZZLE");
    show.add_flag("--ascii", options.ascii, "Draw in ASCII");

    CLI::App& generate =
        add_command(app, options, Command::generate, "generate", "Make a puzzle, or a pack");
    generate.add_option("seed,--seed", options.seed, "Any text: random unless given");
    generate
        .add_option("--difficulty", options.difficulty,
                    "By default 3, or any with --board or --pegs")
        ->check(CLI::Range(easiest, hardest).description(""))
        ->type_name("{1,2,3,4,5}");
    generate.add_option("--board", options.board, "The name, file or text whose holes to use")
        ->type_name("PUZZLE");
    generate.add_option("--pegs", options.pegs, "How many pegs to start with")
        ->check(CLI::Range(2, max_holes - 1).description(""))
        ->type_name("N");
    generate.add_flag("--unique", options.unique, "With one solution, apart from order");
    generate.add_option("--count", options.count, "How many different puzzles: 1 unless given")
        ->check(CLI::Range(1, most_generated).description(""))
        ->type_name("N");

    add_command(app, options, Command::backup, "backup", "Copy the saved games to a file")
        .add_option("file", options.file, "A new file, or an earlier backup")
        ->required()
        ->type_name("FILE");
    add_command(app, options, Command::restore, "restore", "Add a backup's games to the saved ones")
        .add_option("file", options.file, "A file that backup wrote")
        ->required()
        ->type_name("FILE");

    CLI::App& call = add_command(app, options, Command::call, "call", "Send one request");
    call.add_option("method", options.method, "Such as puzzle/list")
        ->required()
        ->type_name("METHOD");
    call.add_option("params", options.params, "A JSON object, or - to read it from stdin");
    call.add_option("--puzzle", options.puzzles, "Start this puzzle first")
        ->allow_extra_args(false)
        ->type_name("PUZZLE");
    call.add_flag("--open", options.open_last, "Open the last played game first")
        ->excludes("--puzzle");
}

void list_parameters(const CLI::App& app, const std::string& command,
                     std::vector<Parameter>& list) {
    for (const CLI::Option* option : app.get_options()) {
        const auto& names = option->get_lnames();
        const int most_values = option->get_items_expected_max();
        list.push_back({.command = command,
                        .option = names.empty() ? "" : "--" + names.front(),
                        .value = most_values == 0 ? "" : option->get_type_name(),
                        .repeats = most_values > 1});
    }
    for (const CLI::App* sub : app.get_subcommands({}))
        list_parameters(*sub, sub->get_name(), list);
}

}  // namespace

std::variant<Options, int> parse_command_line(int argc, const char* const* argv) {
    Options options{.locale = os::user_locale()};
    CLI::App app("Peg solitaire for editors and scripts", "pegd");
    app.set_version_flag("--version", "pegd " PEGD_VERSION);
    app.footer("Exit status of the commands: 0 winnable or done, 1 lost, 2 bad input, 3 unknown.");
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "pegd: " + sanitize_for_display(error.what()) +
               "\nRun pegd --help to see what is accepted.\n";
    });
    app.fallthrough();
    app.require_subcommand(0, 1);
    add_settings(app, options);
    add_commands(app, options);
    if (argc > 1 && std::string_view(argv[1]) == "--complete") {
        std::vector<Parameter> parameters;
        list_parameters(app, "", parameters);
        options.completion = complete(parameters, {argv + 2, argv + argc});
        options.command = Command::call;
        argc = 1;  // The settings then come from the environment alone.
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_status::bad_input;
    }
    options.settings.tables_in_background = options.command == Command::serve;
    if (options.command == Command::restore && !options.settings.save) options.settings.save = true;
    return options;
}

}  // namespace pegd::cli
