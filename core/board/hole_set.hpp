#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iterator>

#include "core/board/hole.hpp"

namespace pegd {

/// A bitboard: one bit for each place in the grid. Iterates in reading order.
class HoleSet {
public:
    class Iterator;

    constexpr HoleSet() = default;
    constexpr HoleSet(std::initializer_list<Hole> holes) {
        for (const Hole hole : holes) insert(hole);
    }

    constexpr bool contains(Hole hole) const { return (words_[word(hole)] & bit(hole)) != 0; }
    constexpr void insert(Hole hole) { words_[word(hole)] |= bit(hole); }
    constexpr void erase(Hole hole) { words_[word(hole)] &= ~bit(hole); }

    constexpr bool empty() const { return *this == HoleSet{}; }
    constexpr int size() const {
        int total = 0;
        for (const std::uint64_t bits : words_) total += std::popcount(bits);
        return total;
    }

    /// The first in reading order. The set must not be empty.
    constexpr Hole front() const { return Hole::from_cell(next_cell(0)); }

    constexpr Iterator begin() const;
    constexpr Iterator end() const;

    friend constexpr HoleSet operator&(HoleSet a, HoleSet b) { return zip(a, b, std::bit_and{}); }
    friend constexpr HoleSet operator|(HoleSet a, HoleSet b) { return zip(a, b, std::bit_or{}); }
    friend constexpr HoleSet operator^(HoleSet a, HoleSet b) { return zip(a, b, std::bit_xor{}); }
    friend constexpr HoleSet operator-(HoleSet a, HoleSet b) { return a ^ (a & b); }
    friend constexpr auto operator<=>(const HoleSet&, const HoleSet&) = default;

private:
    static constexpr int cells = grid_size * grid_size;
    static constexpr int word_bits = 64;

    static constexpr std::size_t word(Hole hole) { return hole.cell() / word_bits; }
    static constexpr std::uint64_t bit(Hole hole) { return 1ULL << (hole.cell() % word_bits); }

    template <class Operation>
    static constexpr HoleSet zip(HoleSet a, const HoleSet& b, Operation operation) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) {
            a.words_[i] = operation(a.words_[i], b.words_[i]);
        }
        return a;
    }

    /// The first member at or after `cell`, or `cells`.
    constexpr int next_cell(int cell) const {
        for (; cell < cells; cell = (cell / word_bits + 1) * word_bits) {
            const std::uint64_t rest = words_[cell / word_bits] >> (cell % word_bits);
            if (rest != 0) return cell + std::countr_zero(rest);
        }
        return cells;
    }

    std::array<std::uint64_t, cells / word_bits> words_{};
};

class HoleSet::Iterator {
public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Hole;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Hole;

    constexpr Iterator() = default;
    constexpr Iterator(const HoleSet* set, int cell) : set_(set), cell_(cell) {}

    constexpr Hole operator*() const { return Hole::from_cell(cell_); }
    constexpr Iterator& operator++() {
        cell_ = set_->next_cell(cell_ + 1);
        return *this;
    }
    constexpr Iterator operator++(int) {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const Iterator& other) const { return cell_ == other.cell_; }

private:
    const HoleSet* set_ = nullptr;
    int cell_ = cells;
};

constexpr HoleSet::Iterator HoleSet::begin() const {
    return {this, next_cell(0)};
}

constexpr HoleSet::Iterator HoleSet::end() const {
    return {this, cells};
}

}  // namespace pegd
