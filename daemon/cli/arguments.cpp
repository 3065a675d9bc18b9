#include "daemon/cli/arguments.hpp"

#include <cstdlib>

#include "core/words/spelling.hpp"

namespace pegd::cli::arguments {
namespace {

/// A drawn board may begin with dashes, and a seed may be negative. Neither is an option.
bool looks_like_option(std::string_view word) {
    const bool is_long = word.starts_with("--");
    const std::size_t first = is_long ? 2 : 1;
    if (!word.starts_with('-') || word.size() <= first) return false;
    const std::string_view not_in_names = is_long ? "-! \n" : "-! \n0123456789";
    return not_in_names.find(word[first]) == std::string_view::npos;
}

std::string_view positional_name(const Argument& argument) {
    return argument.is_option() ? argument.bare_name : argument.name;
}

/// Reads "--flag=no" and its like.
bool is_on(const std::string& flag, const std::string& value) {
    for (const char* on : {"", "true", "on", "yes", "1"}) {
        if (value == on) return true;
    }
    for (const char* off : {"false", "off", "no", "0"}) {
        if (value == off) return false;
    }
    throw Complaint(flag + " takes no value but yes or no.");
}

class Reader {
public:
    Reader(const Syntax& program, std::span<const Syntax> commands) : commands_(commands) {
        accept(program);
    }

    Request read(std::span<const char* const> words) {
        bool options_ended = false;
        while (!words.empty()) {
            const std::string word = words.front();
            words = words.subspan(1);
            if (!options_ended && word == "--") {
                options_ended = true;
            } else if (!options_ended && looks_like_option(word)) {
                take_option(word, words);
            } else {
                take_positional(word);
            }
        }
        return request_;
    }

    void store(Options& options) {
        reject_unexpected();
        for (Given& given : given_) store(given, options);
        for (const auto& [argument, values] : given_) {
            const std::string name(argument->name);
            if (argument->required && values.empty())
                throw Complaint("The argument " + name + " is missing.");
            const Given* rival = find(argument->excludes);
            if (!values.empty() && rival != nullptr && !rival->values.empty()) {
                throw Complaint(name + " cannot be given with " + std::string(argument->excludes) +
                                '.');
            }
        }
    }

    void reject_unexpected() const {
        if (unexpected_.empty()) return;
        const std::string& word = unexpected_.front();
        if (!looks_like_option(word)) {
            if (request_.command == nullptr) command_named(word, commands_);
            throw Complaint('"' + word + "\" is one argument too many.");
        }
        std::vector<std::string_view> options;
        for (const Given& given : given_) {
            if (given.argument->is_option()) options.push_back(given.argument->name);
        }
        throw Complaint("There is no option " + word + " here. The nearest is " +
                        std::string(nearest_words(word, options).front()) + '.');
    }

private:
    struct Given {
        const Argument* argument;
        std::vector<std::string> values;
    };

    void accept(const Syntax& syntax) {
        for (const Argument& argument : syntax.arguments) given_.push_back({&argument});
    }

    Given* find(std::string_view name) {
        for (Given& given : given_) {
            if (given.argument->name == name) return &given;
        }
        return nullptr;
    }

    void take_option(const std::string& word, std::span<const char* const>& rest) {
        const std::size_t sign = word.find('=');
        const std::string name = word.substr(0, sign);
        std::string value = sign == std::string::npos ? "" : word.substr(sign + 1);
        Given* given = find(name);
        if (name == "--help" || name == "-h") {
            request_.wants_help = true;
        } else if (name == "--version") {
            request_.wants_version = true;
        } else if (given == nullptr) {
            unexpected_.push_back(word);
        } else if (given->argument->value.empty()) {
            given->values.resize(is_on(name, value) ? 1 : 0);
        } else if (!value.empty()) {
            given->values.push_back(value);
        } else if (rest.empty()) {
            throw Complaint(name + " needs a value: " + std::string(given->argument->value) + '.');
        } else {
            value = rest.front();
            rest = rest.subspan(1);
            given->values.push_back(value);
        }
    }

    void take_positional(const std::string& word) {
        for (const Syntax& command : commands_) {
            if (request_.command != nullptr || command.name != word) continue;
            request_.command = &command;
            return accept(command);
        }
        for (auto& [argument, values] : given_) {
            if (positional_name(*argument).empty()) continue;
            if (values.empty() || argument->repeats) return values.push_back(word);
        }
        unexpected_.push_back(word);
    }

    static void store(Given& given, Options& options) {
        auto& [argument, values] = given;
        if (values.empty() && argument->variable != nullptr) {
            if (const char* value = std::getenv(argument->variable)) values.emplace_back(value);
        }
        try {
            if (values.size() > 1 && !argument->repeats) {
                throw Complaint("can be given only once");
            }
            if (argument->store == nullptr) return;
            for (const std::string& value : values) argument->store(options, value);
        } catch (const Complaint& complaint) {
            throw Complaint(std::string(argument->name) + ' ' + complaint.what() + '.');
        }
    }

    std::span<const Syntax> commands_;
    /// The program's arguments, and then the command's.
    std::vector<Given> given_;
    std::vector<std::string> unexpected_;
    Request request_;
};

std::string row(std::string_view term, std::string_view meaning) {
    constexpr std::size_t column = 30;
    std::string line = "  " + std::string(term);
    if (line.size() < column) {
        line.resize(column, ' ');
    } else {
        line.append("\n").append(column, ' ');
    }
    return line.append(meaning).append("\n");
}

std::string row(std::string_view name, const Argument& argument) {
    std::string term(name);
    if (!argument.value.empty()) term.append(" ").append(argument.value);
    if (argument.repeats) term += "...";
    std::string meaning(argument.help);
    if (!argument.usual.empty())
        meaning.append(": ").append(argument.usual).append(" unless given");
    if (argument.variable != nullptr)
        meaning.append(" (or set ").append(argument.variable).append(")");
    return row(term, meaning);
}

}  // namespace

const Syntax& command_named(const std::string& name, std::span<const Syntax> commands) {
    std::vector<std::string_view> names;
    for (const Syntax& command : commands) {
        if (command.name == name) return command;
        names.push_back(command.name);
    }
    throw Complaint("There is no command \"" + name + "\". The nearest is " +
                    std::string(nearest_words(name, names).front()) + '.');
}

Request read(const Syntax& program, std::span<const Syntax> commands,
             std::span<const char* const> words, Options& options) {
    Reader reader(program, commands);
    const Request request = reader.read(words);
    if (!request.wants_help && !request.wants_version) reader.store(options);
    return request;
}

std::string help(const Syntax& program, std::span<const Syntax> commands, const Syntax* command) {
    const Syntax& syntax = command != nullptr ? *command : program;
    std::string usage(program.name);
    std::string options = row("-h,--help", "Print this help");
    if (command == nullptr) {
        usage += " [OPTIONS] [COMMAND]";
        options += row("--version", "Print the version");
    } else {
        usage.append(" ").append(command->name).append(" [OPTIONS]");
    }

    std::string positionals;
    for (const Argument& argument : syntax.arguments) {
        if (argument.is_option()) options += row(argument.name, argument);
        const std::string name(positional_name(argument));
        if (name.empty()) continue;
        positionals += row(name, argument);
        usage += argument.required ? " " + name : " [" + name + "]";
        if (argument.repeats) usage += "...";
    }

    std::string text = std::string(syntax.help) + "\nUsage: " + usage + "\n\n";
    if (!positionals.empty()) text += "Arguments:\n" + positionals + "\n";
    text += "Options:\n" + options;
    if (command != nullptr) return text;
    text += "\nCommands:\n";
    for (const Syntax& each : commands) text += row(each.name, each.help);
    return text;
}

}  // namespace pegd::cli::arguments
