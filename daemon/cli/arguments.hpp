#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Reads a command line, and writes its help, from tables. options.cpp has the tables.

namespace pegd::cli {
struct Options;
}

namespace pegd::cli::arguments {

/// What is wrong with a command line, or with one value in it.
struct Complaint : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Argument {
    /// "--name" for an option, and a bare name for a positional argument.
    std::string_view name;
    /// What the help calls its value, such as "FILE". Empty for a flag.
    std::string_view value;
    std::string_view help;
    /// Gets each value, or "" for a flag. It may throw a Complaint.
    void (*store)(Options&, const std::string&) = nullptr;
    bool required = false;
    bool repeats = false;
    /// The name by which this option can be a positional argument too.
    std::string_view bare_name;
    std::string_view excludes;
    /// A variable of the environment that gives the value, if the command line does not.
    const char* variable = nullptr;
    /// What the help shows as its default.
    std::string_view usual;

    bool is_option() const { return name.starts_with('-'); }
};

struct Syntax {
    std::string_view name;
    std::string_view help;
    /// Those of the program are accepted after any command too.
    std::vector<Argument> arguments;
};

struct Request {
    /// Null if none was named.
    const Syntax* command = nullptr;
    bool wants_help = false;
    bool wants_version = false;
};

/// Stores `words` in `options`, unless they ask for help or the version. Throws a Complaint.
Request read(const Syntax& program, std::span<const Syntax> commands,
             std::span<const char* const> words, Options& options);

/// Throws a Complaint that names the nearest.
const Syntax& command_named(const std::string& name, std::span<const Syntax> commands);

/// The help of `command`, or of the program if that is null.
std::string help(const Syntax& program, std::span<const Syntax> commands, const Syntax* command);

}  // namespace pegd::cli::arguments
