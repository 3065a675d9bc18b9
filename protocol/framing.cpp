#include "protocol/framing.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <new>
#include <utility>

#include "protocol/limits.hpp"

namespace pegd::rpc {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

bool is_content_length(std::string_view name) {
    return std::ranges::equal(name, std::string_view("content-length"), {},
                              [](unsigned char c) { return std::tolower(c); });
}

bool is_header_name(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_';
    });
}

/// The start of `line` in printable ASCII, fit for a terminal.
std::string quoted(std::string_view line) {
    std::string start(line.substr(0, 60));
    std::ranges::replace_if(
        start, [](char c) { return c < ' ' || c > '~'; }, '?');
    return '"' + start + '"';
}

}  // namespace

std::string framed(Framing framing, std::string body) {
    if (framing == Framing::lines) return std::move(body) + '\n';
    return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

void FrameReader::feed(std::string_view bytes) {
    buffer_.erase(0, std::exchange(start_, 0));
    try {
        buffer_ += bytes;
    } catch (const std::bad_alloc&) {
        // The buffer has only the start of one message, so to let that go makes room for the rest.
        if (buffer_.empty() || (framing_ == Framing::headers && !in_body_)) throw;
        if (!is_skipping()) skipping_ = Frame::Skipped::out_of_memory;
        if (in_body_) *body_left_ -= buffer_.size();
        keep_ends_of(buffer_);
        searched_ = 0;
        buffer_ = bytes;
    }
}

void FrameReader::consume(std::size_t size) {
    start_ += size;
    searched_ = 0;
}

std::optional<Frame> FrameReader::next() {
    const bool between_messages = header_size_ == 0 && !is_skipping();
    if (between_messages && !skip_to_message()) return std::nullopt;
    if (!framing_) {
        const char first = unread().front();
        framing_ = first == '{' || first == '[' ? Framing::lines : Framing::headers;
    }
    if (framing_ == Framing::lines) return next_line();

    auto frame = read_headers() ? next_body() : std::nullopt;
    if (!frame && finished_) throw FramingError("the input ended in the middle of a message");
    return frame;
}

/// Whether a message starts at `unread()` afterwards.
bool FrameReader::skip_to_message() {
    while (!unread().empty()) {
        if (unread().starts_with(byte_order_mark)) {
            consume(byte_order_mark.size());
        } else if (white_space.find(unread().front()) != std::string_view::npos) {
            consume(1);
        } else {
            return finished_ || !byte_order_mark.starts_with(unread());
        }
    }
    return false;
}

std::optional<std::string_view> FrameReader::take_line() {
    const std::string_view text = unread();
    const auto end = text.find('\n', searched_);
    if (end == std::string_view::npos && (!finished_ || text.empty())) {
        searched_ = text.size();
        return std::nullopt;
    }
    std::string_view line = text.substr(0, end);
    consume(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::optional<Frame> FrameReader::next_line() {
    const auto line = take_line();
    if (!line && !finished_) {
        // The one byte of slack is for a carriage return whose line feed is still to come.
        if (unread().size() > limits::message_bytes + 1) skipping_ = Frame::Skipped::past_limit;
        if (is_skipping()) {
            keep_ends_of(unread());
            consume(unread().size());
        }
        return std::nullopt;
    }
    if (line && line->size() > limits::message_bytes) skipping_ = Frame::Skipped::past_limit;
    return finish_frame(line.value_or(""));
}

/// Whether the blank line that ends them has been read.
bool FrameReader::read_headers() {
    while (!in_body_) {
        const auto line = take_line();
        if (header_size_ + (line ? line->size() : unread().size()) > limits::header_bytes) {
            throw FramingError("the headers are longer than " +
                               std::to_string(limits::header_bytes) + " bytes");
        }
        if (!line) return false;
        header_size_ += line->size();
        if (!line->empty()) {
            read_header(*line);
        } else if (body_left_) {
            in_body_ = true;
            if (*body_left_ > limits::message_bytes) skipping_ = Frame::Skipped::past_limit;
        } else {
            throw FramingError("a message has no Content-Length header");
        }
    }
    return true;
}

void FrameReader::read_header(std::string_view line) {
    const auto colon = line.find(':');
    const std::string_view name = trimmed(line.substr(0, colon));
    if (colon == std::string_view::npos || !is_header_name(name)) {
        throw FramingError("expected a header such as Content-Length, but got " + quoted(line));
    }
    if (!is_content_length(name)) return;

    const std::string_view value = trimmed(line.substr(colon + 1));
    std::size_t length = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), length);
    if (error != std::errc{} || end != value.data() + value.size()) {
        throw FramingError("Content-Length is not a number of bytes in " + quoted(line));
    }
    if (body_left_.value_or(length) != length) {
        throw FramingError("a message has two Content-Length headers that differ");
    }
    body_left_ = length;
}

std::optional<Frame> FrameReader::next_body() {
    const std::string_view body = unread().substr(0, *body_left_);
    const bool whole = body.size() == *body_left_;
    if (is_skipping() && !whole) keep_ends_of(body);
    if (whole || is_skipping()) {
        consume(body.size());
        *body_left_ -= body.size();
    }
    if (!whole) return std::nullopt;

    header_size_ = 0;
    body_left_.reset();
    in_body_ = false;
    return finish_frame(body);
}

/// `rest` is the whole message, or the last of one that is being skipped.
Frame FrameReader::finish_frame(std::string_view rest) {
    try {
        if (!is_skipping()) return {std::string(rest)};
    } catch (const std::bad_alloc&) {
        skipping_ = Frame::Skipped::out_of_memory;
    }
    keep_ends_of(rest);
    return {std::exchange(ends_, {}), std::exchange(skipping_, Frame::Skipped::no)};
}

void FrameReader::keep_ends_of(std::string_view skipped) {
    constexpr std::size_t each_end = 4096;
    ends_ += skipped.substr(0, each_end);
    skipped.remove_prefix(std::min(skipped.size(), each_end));
    ends_ += skipped.substr(skipped.size() - std::min(skipped.size(), each_end));
    if (ends_.size() <= 2 * each_end) return;
    ends_ = ends_.substr(0, each_end) + ends_.substr(ends_.size() - each_end);
}

}  // namespace pegd::rpc
