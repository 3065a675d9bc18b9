#include "daemon/cli/inputs.hpp"

#include <filesystem>

#include "core/text/decoding.hpp"
#include "core/text/fault.hpp"
#include "core/text/sections.hpp"
#include "daemon/library/input_file.hpp"
#include "daemon/os/paths.hpp"

namespace pegd::cli {

using rpc::Json;

std::string Input::label() const {
    if (!section) return argument;
    const std::string place = argument + ':' + std::to_string(section->first_line);
    return section->title.empty() ? place : place + ": " + section->title;
}

rpc::Error Input::located(const rpc::Error& error) const {
    if (!section) return error;
    Json data = error.to_json().value("data", Json::object());
    data["line"] = data.value("line", 1) + section->first_line - 1;
    data["column"] = data.value("column", 1);
    return {error.code(), error.what(), std::move(data)};
}

Json Input::tagged(Json result) const {
    if (!argument.empty()) result["input"] = argument;
    if (section) result.update({{"line", section->first_line}, {"title", section->title}});
    return result;
}

const Json& Input::source() const {
    if (failure) std::rethrow_exception(failure);
    return params;
}

std::optional<std::string> text_of_file(const std::string& argument) {
    std::error_code ignored;
    const auto status = std::filesystem::status(os::path_of(argument), ignored);
    if (argument != "-" && (!exists(status) || is_directory(status))) return std::nullopt;
    return text::decode(read_input(argument, text::max_file_bytes));
}

Json source_for(const std::string& argument) {
    const auto text = text_of_file(argument);
    return text ? Json{{"text", *text}} : Json{{"typed", argument}};
}

std::vector<Input> inputs_in(const std::string& argument) {
    try {
        const auto file = text_of_file(argument);
        if (!file) return {{argument, {{"typed", argument}}}};
        text::Sections sections;
        try {
            sections = text::split_sections(*file);
        } catch (const TextFault& fault) {
            fault.refuse(*file);
        }
        if (sections.all.size() == 1) return {{argument, {{"text", *file}}}};
        std::vector<Input> inputs;
        for (const text::Section& each : sections.all) {
            inputs.push_back({argument,
                              {{"text", each.alone(sections.credits)}},
                              Input::Section{each.line, std::string(each.title)}});
        }
        return inputs;
    } catch (const Refusal&) {
        return {{.argument = argument, .failure = std::current_exception()}};
    }
}

}  // namespace pegd::cli
