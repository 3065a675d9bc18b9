#include "core/puzzles/share_code.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "core/board/refusal.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// A code starts with "p" for pegd, then the version of its format.
constexpr std::size_t prefix_size = 2;
constexpr int latest_version = 2;
/// Crockford's base 32, which leaves out the letters that are easily misread.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int digit_bits = 5;
constexpr int side_bits = 4;
constexpr int lattice_bits = 2;
/// A lattice's place here is its number in a code.
constexpr std::array coded_lattices{Lattice::square, Lattice::triangular};
constexpr int check_bits = 15;
/// Primitive, so the check notices any wrong character and any two that have changed places.
constexpr unsigned check_polynomial = 0xc5b3;
constexpr std::size_t longest_code = 110;

/// Numbers of any width as base 32 digits, most significant bit first, with a CRC at the end.
class DigitWriter {
public:
    /// Each version starts the check elsewhere, so that a wrong version is noticed too.
    explicit DigitWriter(int version) : check_((1U << check_bits) - version) {}

    void write(unsigned value, int width) {
        while (width-- > 0) write_bit((value >> width) & 1U);
    }

    std::string finish() && {
        while (filled_ != 0) write_bit(0);
        write(check_, check_bits);
        return std::move(digits_);
    }

private:
    void write_bit(unsigned bit) {
        check_ = (check_ << 1) ^ (bit << check_bits);
        if (check_ >> check_bits != 0) check_ ^= check_polynomial;
        digit_ = digit_ << 1 | bit;
        if (++filled_ < digit_bits) return;
        digits_ += alphabet[digit_];
        digit_ = 0;
        filled_ = 0;
    }

    std::string digits_;
    unsigned digit_ = 0;
    int filled_ = 0;
    unsigned check_;
};

/// Reads zeros past the end.
class DigitReader {
public:
    explicit DigitReader(std::string_view digits) : digits_(digits) {}

    int read(int width) {
        int value = 0;
        for (; width > 0; --width, ++place_) {
            const std::size_t index = place_ / digit_bits;
            const std::size_t digit = index < digits_.size() ? alphabet.find(digits_[index]) : 0;
            value = value * 2 + ((digit >> (digit_bits - 1 - place_ % digit_bits)) & 1U);
        }
        return value;
    }

private:
    std::string_view digits_;
    std::size_t place_ = 0;
};

/// Enough for the numbers from 0, which is no diamond, to that of the last hole.
int target_bits(const HoleSet& holes) {
    return std::bit_width(static_cast<unsigned>(holes.size()));
}

/// The first that can describe the position, so that no code ever changes.
int version_for(const Position& position) {
    return position.lattice == Lattice::square && !position.goal.is_pattern() ? 1 : 2;
}

/// Pays no heed to the check or the length: the caller writes the code again and compares.
Position decode(int version, std::string_view digits) {
    DigitReader reader(digits);
    const int rows = reader.read(side_bits) + 1;
    const int columns = reader.read(side_bits) + 1;
    Position position;
    if (version > 1)
        position.lattice = coded_lattices.at(reader.read(lattice_bits) % coded_lattices.size());
    HoleSet diamonds;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (reader.read(1) == 0) continue;
            position.holes.insert({row, column});
            if (reader.read(1) == 1) position.pegs.insert({row, column});
            if (version > 1 && reader.read(1) == 1) diamonds.insert({row, column});
        }
    }
    const int target = version == 1 ? reader.read(target_bits(position.holes)) : 0;
    if (target >= 1 && target <= position.holes.size()) {
        diamonds.insert(*std::next(position.holes.begin(), target - 1));
    }
    return position.with_goal(Goal(diamonds));
}

/// 0 if it does not start as a code does.
int version_of(std::string_view code) {
    const bool has_prefix =
        code.size() >= prefix_size && code[0] == 'p' && code[1] >= '1' && code[1] <= '9';
    return has_prefix ? code[1] - '0' : 0;
}

}  // namespace

std::string share_code(const Position& position) {
    const int version = version_for(position);
    const int rows = position.rows();
    const int columns = position.columns();
    DigitWriter writer(version);
    writer.write(rows - 1, side_bits);
    writer.write(columns - 1, side_bits);
    if (version > 1) {
        const auto number =
            std::ranges::find(coded_lattices, position.lattice) - coded_lattices.begin();
        writer.write(static_cast<unsigned>(number), lattice_bits);
    }
    int holes_so_far = 0;
    int target = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Hole hole{row, column};
            writer.write(position.holes.contains(hole), 1);
            if (!position.holes.contains(hole)) continue;
            writer.write(position.pegs.contains(hole), 1);
            if (version > 1) writer.write(position.goal.has_diamond(hole), 1);
            ++holes_so_far;
            if (position.goal.has_diamond(hole)) target = holes_so_far;
        }
    }
    if (version == 1) writer.write(target, target_bits(position.holes));
    return 'p' + std::to_string(version) + std::move(writer).finish();
}

Position read_share_code(std::string_view code) {
    const std::string typed = ascii_lower(trim_ascii_space(code).substr(0, longest_code + 1));
    const auto refusal = [&](const char* id) {
        return BadPuzzle{Message{id}.with("code", excerpt(code))};
    };

    const int version = version_of(typed);
    if (version > latest_version && typed.size() > prefix_size) throw refusal("code.later-version");
    if (version == 0 || version > latest_version ||
        typed.find_first_not_of(alphabet) != std::string::npos) {
        throw refusal("code.not-a-code");
    }
    const Position position = decode(version, std::string_view(typed).substr(prefix_size));
    if (!position.is_well_formed() || share_code(position) != typed) throw refusal("code.mistyped");
    return position;
}

}  // namespace pegd
