#include "protocol/framing.hpp"

#include <doctest/doctest.h>

#include <string>

#include "protocol/limits.hpp"

using namespace pegd::rpc;

namespace {

/// Each frame in angle brackets, a long one by its size, and then the fault if there is one.
std::string frames_in(std::string_view stream, std::size_t piece) {
    FrameReader reader;
    std::string found;
    const auto drain = [&] {
        while (const auto frame = reader.next()) {
            const std::size_t size = frame->body.size();
            const std::string body = size > 100 ? std::to_string(size) : frame->body;
            found +=
                '<' + (frame->skipped == Frame::Skipped::past_limit ? "oversized" : body) + '>';
        }
    };
    try {
        for (std::size_t at = 0; at < stream.size(); at += piece) {
            reader.feed(stream.substr(at, piece));
            drain();
        }
        reader.finish();
        drain();
    } catch (const FramingError& error) {
        found += error.what();
    }
    return found;
}

void check_frames(const std::string& stream, const std::string& expected) {
    for (const std::size_t piece : std::vector<std::size_t>{1, 2, 3, 7, 4096, stream.size()}) {
        INFO(stream.substr(0, 80), " in pieces of ", piece);
        CHECK(frames_in(stream, piece) == expected);
    }
}

}  // namespace

TEST_CASE("lines are cut alike however they arrive") {
    check_frames("", "");
    check_frames("{}\n[1]\n", "<{}><[1]>");
    check_frames("{}\r\n\r\n  \n[1]", "<{}><[1]>");
    check_frames("\xEF\xBB\xBF{}\n", "<{}>");
    check_frames("{}\nContent-Length: 2\n", "<{}><Content-Length: 2>");
}

TEST_CASE("headers are cut alike however they arrive") {
    check_frames("Content-Length: 2\r\n\r\n{}Content-Length: 3\r\n\r\n[\n]", "<{}><[\n]>");
    check_frames("content-length:2\nContent-Type: a/b\n\n{}\r\n", "<{}>");
    check_frames("Content-Length: 2\r\nContent-Length: 2\r\n\r\n{}", "<{}>");
    check_frames("Content-Length: 0\r\n\r\n", "<>");
    check_frames(framed(Framing::headers, "\"ક\""), "<\"ક\">");
}

TEST_CASE("a header that cannot be read is named") {
    check_frames("Content-Length: 2\r\n\r\n{}hello\x1b\n",
                 R"(<{}>expected a header such as Content-Length, but got "hello?")");
    check_frames("Content-Type: a/b\r\n\r\n{}", "a message has no Content-Length header");
    check_frames("Content-Length: -2\r\n\r\n",
                 R"(Content-Length is not a number of bytes in "Content-Length: -2")");
    check_frames("Content-Length: 2\r\nContent-Length: 3\r\n\r\n",
                 "a message has two Content-Length headers that differ");
    check_frames("Content-Length: 3\r\n\r\n{}", "the input ended in the middle of a message");
    check_frames(std::string(limits::header_bytes + 1, 'x'),
                 "the headers are longer than 8192 bytes");
}

TEST_CASE("a message past the size limit is skipped, and the next is read") {
    const std::string largest(limits::message_bytes, '[');
    for (const Framing framing : {Framing::lines, Framing::headers}) {
        const std::string next = framed(framing, "{}");
        check_frames(framed(framing, largest) + next, "<1048576><{}>");
        check_frames(framed(framing, largest + '[').append(next), "<oversized><{}>");
    }
    check_frames(largest + "\r\n", "<1048576>");
    check_frames(largest + "[[[", "<oversized>");
}
