#pragma once

#include <string>
#include <vector>

namespace pegd::cli {

/// An option or a positional argument, as --help shows it.
struct Parameter {
    /// Empty if every command takes it.
    std::string command;
    /// Such as "--json". Empty for a positional argument.
    std::string option;
    /// Such as "FILE", or the choices, "{en,gu}". Empty for a flag.
    std::string value;
    bool repeats = false;
};

/// What a shell may offer for a word.
struct Completion {
    std::vector<std::string> words;
    /// `Parameter::value`, if the word is one.
    std::string value;
};

/// For the last of `typed`, the words after the program's name. None of them is acted on.
Completion complete(const std::vector<Parameter>& parameters, std::vector<std::string> typed);

}  // namespace pegd::cli
