#include "daemon/cli/printer.hpp"

#include <cerrno>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "core/words/unicode.hpp"
#include "daemon/os/system.hpp"
#include "daemon/os/terminal.hpp"

namespace pegd::cli {
namespace {

bool is_capable_terminal(os::Stream stream) {
    return os::is_terminal(stream) && os::environment("TERM") != "dumb";
}

std::string json_escape(const std::string& character) {
    const std::string quoted = rpc::Json(character).dump(-1, ' ', true);
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

Printer::Printer()
    : colours_(is_capable_terminal(os::Stream::output) && os::environment("NO_COLOR").empty()),
      shows_progress_(is_capable_terminal(os::Stream::error)) {}

void Printer::line(std::string_view text) {
    clear_progress();
    if (std::cout << text << std::endl) return;
    // Windows' C library can report a closed pipe as either of these errors.
    if (errno == EPIPE || errno == EINVAL) throw OutputClosed();
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void Printer::json(const rpc::Json& value, bool indented) {
    const std::string raw =
        value.dump(indented ? 2 : -1, ' ', false, rpc::Json::error_handler_t::replace);
    std::string text;
    for (const char32_t code_point : to_code_points(raw)) {
        const std::string character = to_utf8({&code_point, 1});
        text += code_point == U'\n' || sanitize_for_display(character) == character
                    ? character
                    : json_escape(character);
    }
    line(text);
}

std::string Printer::styled(std::string_view text, std::string_view style) const {
    static const std::map<std::string_view, const char*> escapes{
        {"title", "1"},     {"muted", "2"},   {"label", "2"},      {"empty", "2"},
        {"peg", "34"},      {"target", "33"}, {"targetPeg", "33"}, {"lastFrom", "35"},
        {"lastTo", "1;35"}, {"mark", "36"},   {"won", "1;32"},     {"lost", "1;31"},
        {"warning", "33"},  {"rule", "2"}};
    const auto escape = escapes.find(style);
    if (!colours_ || escape == escapes.end()) return std::string(text);
    return std::string("\x1b[") + escape->second + 'm' + std::string(text) + "\x1b[0m";
}

void Printer::pane(const rpc::Json& pane, bool board_only) {
    auto lines = pane["lines"].get<std::vector<std::string>>();
    // Backwards, so that the escapes do not move the spans that are still to come.
    for (auto span = pane["spans"].rbegin(); span != pane["spans"].rend(); ++span) {
        std::string& text = lines.at(span->at("line"));
        const std::size_t start = span->at("start");
        const std::size_t size = span->at("end").get<std::size_t>() - start;
        text.replace(start, size,
                     styled(text.substr(start, size), span->at("style").get<std::string>()));
    }
    const std::size_t start = board_only ? pane["board"]["start"].get<std::size_t>() : 0;
    const std::size_t end = board_only ? pane["board"]["end"].get<std::size_t>() : lines.size();
    for (std::size_t i = start; i < end; ++i)
        line(lines[i].substr(0, lines[i].find_last_not_of(' ') + 1));
}

void Printer::error(std::string_view subject, const rpc::Error& error) {
    clear_progress();
    std::string where(subject);
    const rpc::Json data = error.to_json().value("data", rpc::Json::object());
    if (data.contains("line")) where += ':' + data["line"].dump() + ':' + data["column"].dump();
    std::cerr << "pegd: "
              << sanitize_for_display((where.empty() ? "" : where + ": ") + error.what()) << '\n';
}

void Printer::warnings(std::string_view subject, const rpc::Json& result) {
    for (const rpc::Json& warning : result.value("warnings", rpc::Json::array())) {
        error(subject, {0, warning.get<std::string>()});
    }
}

void Printer::progress(const rpc::Json& value) {
    if (!shows_progress_) return;
    if (value["kind"] == "end") return clear_progress();
    if (value.contains("title")) progress_title_ = value["title"];
    std::cerr << "\r\x1b[K" << progress_title_ << "... " << value["percentage"] << '%';
    progress_on_screen_ = true;
}

void Printer::clear_progress() {
    if (std::exchange(progress_on_screen_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace pegd::cli
