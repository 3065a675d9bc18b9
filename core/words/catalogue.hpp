#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/message.hpp"

namespace pegd {

/// One language's sentences, from core/words/locales/. docs/internals/development.md has the file
/// format.
class Catalogue {
public:
    using Entries = std::map<std::string_view, std::string_view, std::less<>>;

    explicit Catalogue(std::string_view language) : language_(language) {}

    /// Adds the sentences of one file. `source` must outlive the catalogue.
    void add(std::string_view source);

    static const std::vector<Catalogue>& all();
    static const Catalogue& english();

    /// For a tag such as "gu", "gu-IN" or "gu_IN.UTF-8". English if there is none for it.
    static const Catalogue& for_locale(std::string_view tag);

    std::string_view language() const { return language_; }
    const Entries& entries() const { return entries_; }
    bool has(std::string_view id) const { return entries_.contains(id); }

    /// Throws `std::logic_error` if the id, or an argument that its sentence needs, is missing.
    std::string say(const Message& message) const;
    std::string say(const Paragraph& sentences) const;

private:
    std::string_view pattern_for(const Message& message) const;
    std::string_view plural_form(std::string_view number) const;
    std::string grouped(std::string digits) const;
    std::string say_list(const std::vector<Message>& phrases) const;

    std::string_view language_;
    Entries entries_;
};

}  // namespace pegd
