#include <exception>
#include <iostream>

#include "core/words/unicode.hpp"
#include "daemon/app/local_client.hpp"
#include "daemon/app/stdio_server.hpp"
#include "daemon/cli/commands.hpp"
#include "daemon/log.hpp"
#include "daemon/os/system.hpp"

int main(int argc, char** argv) {
    using namespace pegd;
    os::prepare_process();
    try {
        const auto parsed = cli::parse_command_line(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        const auto& options = std::get<cli::Options>(parsed);

        log::start(options.log_file, options.log_level);
        if (options.command == cli::Command::serve) return serve_stdio(options.settings);
        Settings settings = options.settings;
        if (options.command != cli::Command::call) settings.time_limit_name = "--time-limit";
        return cli::run(options, *make_local_client(settings));
    } catch (const std::exception& error) {
        std::cerr << "pegd: " << sanitize_for_display(error.what()) << '\n';
        return cli::exit_status::bad_input;
    }
}
