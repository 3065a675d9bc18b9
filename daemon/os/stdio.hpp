#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace asio {
class io_context;
}

namespace pegd::os {

/// The signals that ask this program to end. One that it was told to ignore, as by nohup, is not
/// among them.
std::vector<int> stop_signals();

/// Throws if stdin or stdout is closed. Call it before opening any file, since that file would get
/// the closed stream's descriptor.
void require_standard_streams();

/// Standard input and output as bytes, whether they are pipes, sockets, terminals or files. No
/// call blocks, and whoever shares the streams finds them unchanged.
///
/// One read and one write may be under way at a time. Their handlers run later, on the loop.
class Stdio {
public:
    /// No bytes mean that the input has ended.
    using ReadHandler = std::function<void(std::string_view bytes)>;
    /// The error is `std::errc::broken_pipe` if the reader has left.
    using WriteHandler = std::function<void(std::error_code error)>;

    explicit Stdio(asio::io_context& io);
    ~Stdio();

    void read_some(ReadHandler handler);

    /// What the output can take at once is written even if the loop never runs again.
    void write(std::string bytes, WriteHandler handler);

    /// Whether the other end has closed. These tell without reading or writing, so they work while
    /// our queues are full.
    bool input_has_hung_up() const;
    bool output_has_hung_up() const;

private:
    struct Streams;
    std::unique_ptr<Streams> streams_;
};

}  // namespace pegd::os
