#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pegd::rpc {

enum class Framing {
    headers,  ///< `Content-Length`, as in LSP: for editors.
    lines,    ///< One JSON value a line: for scripts and people.
};

struct Frame {
    enum class Skipped { no, past_limit, out_of_memory };

    std::string body;
    /// Of a message that was skipped, `body` has only the two ends, which may tell what it was.
    Skipped skipped = Skipped::no;
};

/// After a header that cannot be read, there is no telling where the next message starts.
struct FramingError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string framed(Framing framing, std::string body);

/// Cuts a stream into messages, however its bytes arrive. The first byte that is not white space
/// or a byte order mark chooses the framing. Holds one message at most, plus the last `feed`.
class FrameReader {
public:
    void feed(std::string_view bytes);

    /// No more bytes will come, so a last line needs no line break.
    void finish() { finished_ = true; }

    /// The next whole message, if it has arrived. Throws `FramingError`.
    std::optional<Frame> next();

    std::optional<Framing> framing() const { return framing_; }

private:
    std::string_view unread() const { return std::string_view(buffer_).substr(start_); }
    bool is_skipping() const { return skipping_ != Frame::Skipped::no; }
    void consume(std::size_t size);
    bool skip_to_message();
    std::optional<std::string_view> take_line();
    std::optional<Frame> next_line();
    bool read_headers();
    void read_header(std::string_view line);
    std::optional<Frame> next_body();
    Frame finish_frame(std::string_view rest);
    void keep_ends_of(std::string_view skipped);

    std::string buffer_;
    std::size_t start_ = 0;
    /// How much of `unread()` is known to hold no line break.
    std::size_t searched_ = 0;
    std::optional<Framing> framing_;
    bool finished_ = false;

    // The message that is arriving.
    std::size_t header_size_ = 0;
    std::optional<std::size_t> body_left_;
    bool in_body_ = false;
    Frame::Skipped skipping_ = Frame::Skipped::no;
    std::string ends_;
};

}  // namespace pegd::rpc
