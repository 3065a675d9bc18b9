// The kernels are written once, in the compiler's own vectors, and compiled for each width of
// vector. The helpers must be inlined to get the instructions of the kernel that calls them.

#include "core/solver/table/kernels.hpp"

#include <cstring>
#include <utility>

#include "core/solver/bits.hpp"

namespace pegd::solver {
namespace {

using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;

inline bool has_any(const TwoWords& words) {
    return (words[0] | words[1]) != 0;
}

#ifdef __x86_64__

using FourWords [[gnu::vector_size(32)]] = std::uint64_t;
using EightWords [[gnu::vector_size(64)]] = std::uint64_t;

/// By the builtin, since immintrin.h takes a second to compile.
[[gnu::target("avx2")]] inline bool has_any(const FourWords& words) {
    using Signed [[gnu::vector_size(32)]] = long long;
    const auto bits = reinterpret_cast<Signed>(words);
    return __builtin_ia32_ptestz256(bits, bits) == 0;
}

[[gnu::target("avx512f")]] inline bool has_any(const EightWords& words) {
    return has_any(FourWords{words[0], words[1], words[2], words[3]} |
                   FourWords{words[4], words[5], words[6], words[7]});
}

#endif

/// A group in registers.
template <class Vector>
class Registers {
public:
    [[gnu::always_inline]] explicit Registers(const Group& group) {
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) std::memcpy(&parts_[i], &group.words[i * lanes], bytes);
    }

    /// Turns positions into those from which the jump leads to them.
    [[gnu::always_inline]] void undo(const GroupStep& step, const Group& allowed_group) {
        if (step.word_flip != 0) {
            if (step.word_flip & 1) flip_words<1>(std::make_index_sequence<lanes>{});
            if (step.word_flip & 2) flip_words<2>(std::make_index_sequence<lanes>{});
            if (step.word_flip & 4) flip_words<4>(std::make_index_sequence<lanes>{});
        }
        const Registers allowed(allowed_group);
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) {
            parts_[i] = (parts_[i] << step.left >> step.right) & allowed.parts_[i];
        }
    }

    [[gnu::always_inline]] void add(const Registers& other) {
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) parts_[i] |= other.parts_[i];
    }

    /// Whether the group gained.
    [[gnu::always_inline]] bool add_to(Group& group) const {
        Registers sum(group);
        Vector fresh{};
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) {
            fresh |= parts_[i] & ~sum.parts_[i];
            sum.parts_[i] |= parts_[i];
            std::memcpy(&group.words[i * lanes], &sum.parts_[i], bytes);
        }
        return has_any(fresh);
    }

private:
    static constexpr int bytes = sizeof(Vector);
    static constexpr int lanes = bytes / sizeof(std::uint64_t);
    static constexpr int count = sizeof(Group) / bytes;

    template <int flip, std::size_t... lane>
    [[gnu::always_inline]] void flip_words(std::index_sequence<lane...>) {
        const Registers old = *this;
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) {
            parts_[i] = Vector{old.parts_[i ^ flip / lanes][lane ^ flip % lanes]...};
        }
    }

    Vector parts_[count];
};

template <class Vector>
[[gnu::always_inline]] inline GroupSet undo_jump(const TileStep& step, const GroupPivots& pivots,
                                                 const Tile& after, GroupSet groups, Tile& before) {
    GroupSet gained = 0;
    // Copies, which no write to the tile can be thought to change.
    const GroupStep within = step.within;
    const unsigned group_flip = step.group_flip;
    const unsigned touched = step.pivots;
    for (const unsigned source : BitsOf(groups)) {
        const unsigned group = source ^ group_flip;
        Registers<Vector> won(after[source]);
        won.undo(within, step.allowed[pivots[group] & touched]);
        gained |= GroupSet{won.add_to(before[group])} << group;
    }
    return gained;
}

template <class Vector>
[[gnu::always_inline]] inline GroupSet undo_jumps(std::span<const TileStep> steps,
                                                  const GroupPivots& pivots, GroupSet groups,
                                                  Tile& tile) {
    GroupSet gained = 0;
    for (const unsigned group : BitsOf(groups)) {
        Registers<Vector> known(tile[group]);
        for (const TileStep& step : steps) {
            Registers<Vector> won = known;
            won.undo(step.within, step.allowed[pivots[group] & step.pivots]);
            known.add(won);
        }
        gained |= GroupSet{known.add_to(tile[group])} << group;
    }
    return gained;
}

#ifdef __x86_64__

template <auto kernel, class... Arguments>
[[gnu::target("avx2,bmi,bmi2")]] GroupSet with_avx2(Arguments... arguments) {
    return kernel(arguments...);
}

template <auto kernel, class... Arguments>
[[gnu::target("avx512f,bmi,bmi2")]] GroupSet with_avx512(Arguments... arguments) {
    return kernel(arguments...);
}

#endif

template <auto kernel, class... Arguments>
GroupSet portably(Arguments... arguments) {
    return kernel(arguments...);
}

}  // namespace

Kernels kernels_for([[maybe_unused]] InstructionSet instructions) {
#ifdef __x86_64__
    if (instructions == InstructionSet::avx512) {
        return {with_avx512<undo_jump<EightWords>>, with_avx512<undo_jumps<EightWords>>};
    }
    if (instructions == InstructionSet::avx2) {
        return {with_avx2<undo_jump<FourWords>>, with_avx2<undo_jumps<FourWords>>};
    }
#endif
    return {portably<undo_jump<TwoWords>>, portably<undo_jumps<TwoWords>>};
}

}  // namespace pegd::solver

std::vector<pegd::InstructionSet> pegd::usable_instruction_sets() {
    std::vector usable{InstructionSet::portable};
#ifdef __x86_64__
    if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return usable;
    if (__builtin_cpu_supports("avx2")) usable.push_back(InstructionSet::avx2);
    if (__builtin_cpu_supports("avx512f")) usable.push_back(InstructionSet::avx512);
#endif
    return usable;
}
