#include "protocol/message.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "protocol/limits.hpp"

namespace pegd::rpc {
namespace {

/// Checked on the text, because the parser accepts any depth and then overflows the stack when
/// the value is copied or printed.
bool is_nested_too_deep(std::string_view text) {
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (c == '\\') ++i;
        } else if (c == '[' || c == '{') {
            if (++depth > limits::nesting) return true;
        } else if ((c == ']' || c == '}') && depth > 0) {
            --depth;
        }
    }
    return false;
}

/// Asked beforehand, because the parser's values need memory even to be destroyed: if it ran out
/// halfway, the process would end.
bool has_memory_to_parse(std::string_view text) {
    constexpr std::size_t always_fits = 16384;
    constexpr std::size_t most_bytes_for_a_value = 96;
    if (text.size() <= always_fits) return true;
    const std::size_t values = std::ranges::count_if(
        text, [](char c) { return c == ',' || c == ':' || c == '[' || c == '{'; });
    // Volatile, or the compiler would leave out a block that nothing uses.
    void* volatile room = std::malloc(values * most_bytes_for_a_value + 4 * text.size());
    const bool has_room = room != nullptr;
    std::free(room);
    return has_room;
}

Error not_json(const std::string& cause) {
    return {code::parse_error, "The message is not valid JSON: " + cause + '.'};
}

/// The parser's own words, less its quotation of the input, which may not be UTF-8.
std::string cause_of(const Json::parse_error& error) {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) {
        cause.remove_prefix(dash + 3);
    }
    return std::string(cause) + " at byte " + std::to_string(error.byte);
}

bool can_be_echoed(const Json& id) {
    // Past 64 bits the parser has already rounded an integer to a float.
    constexpr double exact_below = 0x1p53;
    if (id.is_number_float()) return std::abs(id.get<double>()) < exact_below;
    return id.is_number() || id.is_string() || id.is_null();
}

const Json& member(const Json& object, std::string_view name) {
    static const Json absent;
    const auto found = object.find(name);
    return found == object.end() ? absent : *found;
}

std::string response(std::string_view id, const char* member_name, const Json& value) {
    return R"({"jsonrpc":"2.0","id":)" + std::string(id) + ",\"" + member_name +
           "\":" + to_text(value) + '}';
}

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append_string(std::string& text, const std::string& string) {
    for (const unsigned char byte : string) {
        if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') continue;
        text += dumped(string);
        return;
    }
    text += '"';
    text += string;
    text += '"';
}

/// Writes what `dump` would. That takes a call for each character, and most of ours need no care.
void append_json(std::string& text, const Json& value) {
    if (value.is_string()) return append_string(text, value.get_ref<const std::string&>());
    if (value.is_structured()) {
        const bool is_object = value.is_object();
        text += is_object ? '{' : '[';
        for (auto each = value.begin(), end = value.end(); each != end; ++each) {
            if (is_object) {
                append_string(text, each.key());
                text += ':';
            }
            append_json(text, *each);
            text += ',';
        }
        if (!value.empty()) text.pop_back();
        text += is_object ? '}' : ']';
    } else if (value.is_number_unsigned()) {
        text += std::to_string(value.get<std::uint64_t>());
    } else if (value.is_number_integer()) {
        text += std::to_string(value.get<std::int64_t>());
    } else if (value.is_boolean()) {
        text += value.get<bool>() ? "true" : "false";
    } else {
        text += dumped(value);
    }
}

}  // namespace

Json parse(const Frame& frame) {
    if (frame.skipped == Frame::Skipped::past_limit)
        throw Error::past_limit("A message can be", limits::message_bytes, "bytes");
    if (frame.skipped == Frame::Skipped::out_of_memory || !has_memory_to_parse(frame.body)) {
        throw Error(code::out_of_memory, "There is not enough memory to read this message.");
    }
    if (is_nested_too_deep(frame.body)) {
        throw Error::past_limit("A message can be nested", limits::nesting, "deep");
    }
    // The parser takes a NUL for the end of its input, and would ignore what follows.
    if (frame.body.find('\0') != std::string::npos) throw not_json("it holds a NUL byte");
    try {
        return Json::parse(frame.body);
    } catch (const Json::parse_error& error) {
        throw not_json(cause_of(error));
    } catch (const Json::out_of_range&) {
        throw not_json("a number is too large");
    }
}

bool is_response(const Json& message) {
    return !message.contains("method") && (message.contains("result") || message.contains("error"));
}

Call read_call(const Json& message) {
    const auto require = [](bool condition, const char* complaint) {
        if (!condition) throw Error(code::invalid_request, complaint);
    };
    require(message.is_object(), "A request must be a JSON object.");
    const Json& method = member(message, "method");
    const Json& params = member(message, "params");
    require(member(message, "jsonrpc") == "2.0", R"("jsonrpc" must be "2.0".)");
    require(method.is_string(), R"("method" must be a string.)");
    require(can_be_echoed(member(message, "id")), R"("id" must be a string or a 64-bit integer.)");
    require(params.is_null() || params.is_structured(), R"("params" must be an object.)");

    std::optional<Id> id;
    if (message.contains("id")) id = id_of(message);
    return {std::move(id), method.get_ref<const std::string&>(), params};
}

Id id_of(const Json& message) {
    const Json& id = member(message, "id");
    return can_be_echoed(id) ? to_text(id) : Id(null_id);
}

std::string to_text(const Json& value) {
    std::string text;
    append_json(text, value);
    return text;
}

std::string result_message(std::string_view id, const Json& result) {
    return response(id, "result", result);
}

std::string error_message(std::string_view id, const Error& error) {
    return response(id, "error", error.to_json());
}

std::string call_message(const Call& call) {
    return R"({"jsonrpc":"2.0",)" + (call.id ? R"("id":)" + *call.id + ',' : "") + R"("method":)" +
           to_text(call.method) + R"(,"params":)" + to_text(call.params) + '}';
}

}  // namespace pegd::rpc
