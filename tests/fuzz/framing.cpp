#include "protocol/framing.hpp"

#include <vector>

#include "tests/fuzz/target.hpp"

using namespace pegd;

namespace {

std::vector<std::string> frames_of(std::string_view bytes, std::size_t chunk) {
    rpc::FrameReader reader;
    std::vector<std::string> frames;
    const auto take_frames = [&] {
        while (const auto frame = reader.next()) frames.push_back(frame->body);
    };
    try {
        for (std::size_t at = 0; at < bytes.size(); at += chunk) {
            reader.feed(bytes.substr(at, chunk));
            take_frames();
        }
        reader.finish();
        take_frames();
    } catch (const rpc::FramingError& error) {
        frames.emplace_back(error.what());
    }
    return frames;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto bytes = fuzz::text_of(data, size);
    const auto whole = frames_of(bytes, size + 1);
    for (const std::size_t chunk : {1, 7}) {
        fuzz::require(frames_of(bytes, chunk) == whole, "how the bytes arrive makes no difference");
    }
    fuzz::require(frames_of(framed(rpc::Framing::headers, std::string(bytes)), 5) ==
                      std::vector{std::string(bytes)},
                  "any body survives its header");
    return 0;
}
