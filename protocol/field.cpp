#include "protocol/field.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/error.hpp"

namespace pegd::rpc {
namespace {

/// `get<int64_t>()` alone would silently truncate 1.5 and wrap 2^63.
std::optional<std::int64_t> exact_integer(const Json& value) {
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (std::abs(number) >= 0x1p62 || std::trunc(number) != number) return std::nullopt;
    return value.get<std::int64_t>();
}

}  // namespace

Field::Field(const Json& params) : Field(&params, "") {
    if (params.is_array() && !params.empty()) reject("an object, since params go by name");
}

Field::Field(const Json* value, std::string path)
    : value_(value != nullptr && !value->is_null() ? value : nullptr), path_(std::move(path)) {}

Field Field::operator[](std::string_view name) const {
    std::string path = path_.empty() ? std::string(name) : path_ + '.' + std::string(name);
    if (!is_present() || (value_->is_array() && value_->empty())) return {nullptr, std::move(path)};
    if (!value_->is_object()) reject("an object");
    const auto found = value_->find(name);
    return {found == value_->end() ? nullptr : &*found, std::move(path)};
}

std::vector<Field> Field::items() const {
    std::vector<Field> items;
    if (!is_present() || (value_->is_object() && value_->empty())) return items;
    if (!value_->is_array()) reject("a list");
    for (const Json& item : *value_) {
        items.push_back({&item, path_ + '[' + std::to_string(items.size()) + ']'});
    }
    return items;
}

std::string_view Field::at_most_one_of(std::initializer_list<std::string_view> names) const {
    std::string_view found;
    for (const std::string_view name : names) {
        const Field member = (*this)[name];
        if (!member.is_present()) continue;
        if (!found.empty())
            member.reject("left out, since \"" + std::string(found) + "\" is given");
        found = name;
    }
    return found;
}

bool Field::is_string() const {
    return is_present() && value_->is_string();
}

bool Field::is_true() const {
    return is_present() && *value_ == true;
}

const Json& Field::json() const {
    if (!is_present()) reject("given");
    return *value_;
}

const std::string& Field::string() const {
    if (!is_string()) reject("a string");
    return value_->get_ref<const std::string&>();
}

bool Field::boolean() const {
    if (!is_present() || !value_->is_boolean()) reject("true or false");
    return value_->get<bool>();
}

std::int64_t Field::integer(Range range) const {
    const auto number = is_present() ? exact_integer(*value_) : std::nullopt;
    if (!number || *number < range.least || *number > range.most) {
        reject("a whole number from " + std::to_string(range.least) + " to " +
               std::to_string(range.most));
    }
    return *number;
}

std::size_t Field::index_among(const std::vector<std::string_view>& names) const {
    std::string listed;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (is_string() && string() == names[i]) return i;
        listed += (i == 0 ? "\"" : ", \"") + std::string(names[i]) + '"';
    }
    reject("one of " + listed);
}

void Field::reject(std::string_view expected) const {
    const std::string name = path_.empty() ? "params" : path_;
    const char* const verb = is_present() ? "\" must be " : "\" is missing. It must be ";
    throw Error(code::invalid_params, '"' + name + verb + std::string(expected) + '.',
                {{"field", name}});
}

}  // namespace pegd::rpc
