#include "daemon/cli/completion.hpp"

#include <algorithm>
#include <sstream>

namespace pegd::cli {
namespace {

/// Follows a command line, one word at a time.
class TypedLine {
public:
    explicit TypedLine(const std::vector<Parameter>& parameters) : parameters_(parameters) {}

    void take(const std::string& word) {
        if (!awaited_.empty()) {
            // bash makes a word of the sign in --memory=2G.
            if (word != "=") awaited_.clear();
        } else if (is_option(word) && word != "-") {
            awaited_ = value_of(word);
            options_ended_ = word == "--";
        } else if (command_.empty()) {
            command_ = word;
        } else {
            ++positionals_;
        }
    }

    Completion next(const std::string& word) const {
        if (!awaited_.empty()) return values(awaited_);
        if (!is_option(word)) return command_.empty() ? commands() : values(next_positional());
        const std::size_t sign = word.find('=');
        return sign == std::string::npos ? options() : values(value_of(word.substr(0, sign)));
    }

private:
    bool is_option(const std::string& word) const {
        return !options_ended_ && word.starts_with('-');
    }

    bool applies(const Parameter& parameter) const {
        return parameter.command.empty() || parameter.command == command_;
    }

    std::string value_of(const std::string& option) const {
        const auto found = std::ranges::find_if(parameters_, [&](const Parameter& each) {
            return applies(each) && each.option == option;
        });
        return found == parameters_.end() ? "" : found->value;
    }

    std::string next_positional() const {
        int place = 0;
        for (const Parameter& each : parameters_) {
            if (!applies(each) || !each.option.empty()) continue;
            if (each.repeats || place++ == positionals_) return each.value;
        }
        return "";
    }

    template <typename Pick>
    Completion distinct(Pick pick) const {
        std::vector<std::string> words;
        for (const Parameter& each : parameters_) {
            const std::string word = pick(each);
            if (!word.empty() && std::ranges::count(words, word) == 0) words.push_back(word);
        }
        return {words};
    }

    Completion commands() const {
        return distinct([](const Parameter& each) { return each.command; });
    }

    Completion options() const {
        return distinct([this](const Parameter& each) { return applies(each) ? each.option : ""; });
    }

    Completion values(const std::string& value) const {
        if (value == "COMMAND") return commands();
        Completion completion{.value = value};
        if (const std::size_t brace = value.find('{'); brace != std::string::npos) {
            std::istringstream choices(value.substr(brace + 1, value.find('}') - brace - 1));
            for (std::string choice; std::getline(choices, choice, ',');) {
                completion.words.push_back(choice);
            }
        }
        return completion;
    }

    const std::vector<Parameter>& parameters_;
    std::string command_;
    /// The value of the option that came last, until it has been given.
    std::string awaited_;
    int positionals_ = 0;
    bool options_ended_ = false;
};

}  // namespace

Completion complete(const std::vector<Parameter>& parameters, std::vector<std::string> typed) {
    if (typed.empty()) typed.emplace_back();
    TypedLine line(parameters);
    for (std::size_t i = 0; i + 1 < typed.size(); ++i) line.take(typed[i]);
    return line.next(typed.back());
}

}  // namespace pegd::cli
