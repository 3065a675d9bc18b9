#include "core/words/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/embedded.hpp"
#include "core/words/strings.hpp"

namespace pegd {

std::span<const EmbeddedFile> locale_files();

namespace {

const Message::Argument& argument_of(const Message& message, std::string_view name) {
    for (const auto& argument : message.arguments) {
        if (argument.name == name) return argument;
    }
    throw std::logic_error("message " + message.id + " needs {" + std::string(name) + "}");
}

/// "1" matches only 1, and "*1" every number that ends in 1.
bool number_matches(std::string_view pattern, std::string_view number) {
    return pattern.starts_with('*') ? number.ends_with(pattern.substr(1)) : number == pattern;
}

}  // namespace

void Catalogue::add(std::string_view source) {
    for (const std::string_view line : split(source, '\n')) {
        if (trim_ascii_space(line).empty() || line.starts_with('#')) continue;
        const auto equals = line.find('=');
        if (equals == std::string_view::npos ||
            !entries_
                 .emplace(trim_ascii_space(line.substr(0, equals)),
                          trim_ascii_space(line.substr(equals + 1)))
                 .second) {
            throw std::logic_error("bad or repeated catalogue line: " + std::string(line));
        }
    }
}

const std::vector<Catalogue>& Catalogue::all() {
    static const std::vector<Catalogue> catalogues = [] {
        std::vector<Catalogue> found;
        for (const EmbeddedFile& file : locale_files()) {
            const std::string_view language = file.name.substr(0, file.name.find('/'));
            if (found.empty() || found.back().language() != language) found.emplace_back(language);
            found.back().add(file.content);
        }
        return found;
    }();
    return catalogues;
}

const Catalogue& Catalogue::english() {
    return *std::ranges::find(all(), "en", &Catalogue::language);
}

const Catalogue& Catalogue::for_locale(std::string_view tag) {
    const std::string language = ascii_lower(tag.substr(0, tag.find_first_of("-_.")));
    const auto found = std::ranges::find(all(), language, &Catalogue::language);
    return found == all().end() ? english() : *found;
}

std::string_view Catalogue::plural_form(std::string_view number) const {
    for (const std::string_view rule : split(entries_.at("plural-rules"), ' ')) {
        const auto colon = rule.find(':');
        if (number_matches(rule.substr(0, colon), number)) return rule.substr(colon + 1);
    }
    return "other";
}

std::string Catalogue::grouped(std::string digits) const {
    const std::vector<std::string_view> sizes = split(entries_.at("digit-groups"), ' ');
    std::ptrdiff_t at = std::ssize(digits);
    for (std::size_t group = 0;; ++group) {
        at -= sizes[std::min(group, sizes.size() - 1)].front() - '0';
        if (at <= 0) return digits;
        digits.insert(at, 1, ',');
    }
}

std::string_view Catalogue::pattern_for(const Message& message) const {
    auto found = entries_.find(message.id);
    if (found == entries_.end() && has(message.id + "[other]")) {
        const std::string form(plural_form(argument_of(message, "count").text));
        found = entries_.find(message.id + '[' + form + ']');
    }
    if (found == entries_.end()) throw std::logic_error("no message " + message.id);
    return found->second;
}

std::string Catalogue::say(const Message& message) const {
    std::string_view pattern = pattern_for(message);
    std::string sentence;
    // One pass over the pattern, so that braces in an argument stay text.
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const auto close = pattern.find('}', open);
        if (close == std::string_view::npos) break;
        const auto& argument = argument_of(message, pattern.substr(open + 1, close - open - 1));
        sentence += pattern.substr(0, open);
        sentence += !argument.phrases.empty()  ? say_list(argument.phrases)
                    : argument.name == "count" ? grouped(argument.text)
                                               : argument.text;
        pattern.remove_prefix(close + 1);
    }
    return sentence += pattern;
}

std::string Catalogue::say(const Paragraph& sentences) const {
    std::string text;
    for (const Message& sentence : sentences) {
        if (!text.empty()) text += ' ';
        text += say(sentence);
    }
    return text;
}

std::string Catalogue::say_list(const std::vector<Message>& phrases) const {
    std::string list = say(phrases.front());
    for (std::size_t i = 1; i < phrases.size(); ++i) {
        Message joint{i + 1 == phrases.size() ? "list.last" : "list.next"};
        list = say(std::move(joint).with("list", std::move(list)).with("item", phrases[i]));
    }
    return list;
}

}  // namespace pegd
