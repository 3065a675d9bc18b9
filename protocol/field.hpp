#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/json.hpp"

namespace pegd::rpc {

/// A value in a request's params, which knows its path. Each way to read it checks it, and throws
/// an "invalid params" `Error` that names the field and says what would be accepted.
///
///     const int count = params["count"].integer_or(1, {1, 1000});
///
/// `null` counts as absent, and `[]` as `{}`, since Lua cannot tell those two apart.
class Field {
public:
    struct Range {
        std::int64_t least;
        std::int64_t most;
    };

    /// As far as JavaScript and Lua count exactly.
    static constexpr Range any_count{0, (std::int64_t{1} << 53) - 1};

    template <class T>
    using Choices = std::initializer_list<std::pair<std::string_view, T>>;

    /// The whole of `params`, which must outlive this and every field taken from it.
    explicit Field(const Json& params);

    Field operator[](std::string_view name) const;
    std::vector<Field> items() const;

    bool is_present() const { return value_ != nullptr; }
    bool is_string() const;
    bool is_true() const;

    /// Which of these members is present, or "". Rejects a second one.
    std::string_view at_most_one_of(std::initializer_list<std::string_view> names) const;

    /// As it came. Must be present.
    const Json& json() const;

    const std::string& string() const;
    bool boolean() const;
    std::int64_t integer(Range range) const;

    template <class T>
    T one_of(Choices<T> choices) const {
        std::vector<std::string_view> names;
        for (const auto& choice : choices) names.push_back(choice.first);
        return choices.begin()[index_among(names)].second;
    }

    /// Nothing if absent, and otherwise what `read` makes of it: `field.optional(&Field::string)`.
    template <class Read, class... Arguments>
    auto optional(Read read, Arguments... arguments) const {
        using Value = std::decay_t<std::invoke_result_t<Read, const Field&, Arguments...>>;
        if (!is_present()) return std::optional<Value>();
        return std::optional<Value>(std::invoke(read, *this, arguments...));
    }

    bool boolean_or(bool fallback) const { return is_present() ? boolean() : fallback; }
    int integer_or(int fallback, Range range) const {
        return is_present() ? static_cast<int>(integer(range)) : fallback;
    }
    template <class T>
    T one_of_or(T fallback, Choices<T> choices) const {
        return is_present() ? one_of(choices) : fallback;
    }

    /// Throws: this field "must be `expected`".
    [[noreturn]] void reject(std::string_view expected) const;

private:
    Field(const Json* value, std::string path);
    std::size_t index_among(const std::vector<std::string_view>& names) const;

    const Json* value_;
    std::string path_;
};

/// For a method that takes none.
struct NoParams {
    explicit NoParams(const Field& /*params*/) {}
};

}  // namespace pegd::rpc
