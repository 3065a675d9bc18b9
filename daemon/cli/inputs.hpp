#pragma once

#include <exception>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "protocol/error.hpp"

namespace pegd::cli {

/// One puzzle of the command line.
struct Input {
    /// Where a puzzle stands in a file of several.
    struct Section {
        int first_line;
        std::string title;
    };

    /// What to put before its result or its warnings.
    std::string label() const;
    /// Returns the error with its line counted from the start of the whole file.
    rpc::Error located(const rpc::Error& error) const;
    /// Adds the fields that say which puzzle the result is about.
    rpc::Json tagged(rpc::Json result) const;

    /// The Source params. Throws the `Refusal` that kept it from being read.
    const rpc::Json& source() const;

    /// The argument as it was typed. Empty for a command that takes no puzzle.
    std::string argument;
    rpc::Json params;
    std::optional<Section> section;
    std::exception_ptr failure;
};

/// The text of the file of that name, or of stdin for "-". Nothing if there is no such file. It is
/// read here, since it may be a pipe that only we can open. Throws `Refusal`.
std::optional<std::string> text_of_file(const std::string& argument);

/// The Source params for an argument, however many puzzles it holds. Throws `Refusal`.
rpc::Json source_for(const std::string& argument);

/// One for each puzzle that the argument holds.
std::vector<Input> inputs_in(const std::string& argument);

}  // namespace pegd::cli
