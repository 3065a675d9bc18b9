#include "core/solver/table/kernels.hpp"

#include <bit>

#include "core/solver/bits.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace pegd::solver {
namespace {

GroupSet undo_portable(const TileStep& step, const GroupPivots& pivots, const Tile& after,
                       GroupSet groups, Tile& before) {
    GroupSet gained = 0;
    for (const int source : BitsOf(groups)) {
        const int group = source ^ step.group_flip;
        const Group& allowed = step.allowed[pivots[group] & step.pivots];
        Group moved;
        for (int word = 0; word < 8; ++word) {
            moved.words[word] =
                std::rotl(after[source].words[word ^ step.word_flip], step.rotation);
        }
        std::uint64_t any = 0;
        for (int word = 0; word < 8; ++word) {
            const std::uint64_t won = moved.words[word] & allowed.words[word];
            any |= won & ~before[group].words[word];
            before[group].words[word] |= won;
        }
        gained |= GroupSet{any != 0} << group;
    }
    return gained;
}

#ifdef __x86_64__

[[gnu::target("avx2,bmi,bmi2")]] GroupSet undo_avx2(const TileStep& step, const GroupPivots& pivots,
                                                    const Tile& after, GroupSet groups,
                                                    Tile& before) {
    // A group is two vectors, and words are moved as pairs of 32-bit lanes.
    const unsigned half_flip = step.word_flip / 4;
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) ^
                          _mm256_set1_epi32(static_cast<int>(step.word_flip % 4 * 2));
    const __m256i left = _mm256_set1_epi64x(step.rotation);
    const __m256i right = _mm256_set1_epi64x(64 - step.rotation);
    const unsigned group_flip = step.group_flip;
    const unsigned touched_pivots = step.pivots;

    GroupSet gained = 0;
    for (const int source : BitsOf(groups)) {
        const unsigned group = source ^ group_flip;
        const auto* from = reinterpret_cast<const __m256i*>(&after[source]);
        const auto* allowed =
            reinterpret_cast<const __m256i*>(&step.allowed[pivots[group] & touched_pivots]);
        auto* to = reinterpret_cast<__m256i*>(&before[group]);

        __m256i low = _mm256_permutevar8x32_epi32(from[half_flip], lanes);
        __m256i high = _mm256_permutevar8x32_epi32(from[half_flip ^ 1], lanes);
        low = (_mm256_sllv_epi64(low, left) | _mm256_srlv_epi64(low, right)) & allowed[0];
        high = (_mm256_sllv_epi64(high, left) | _mm256_srlv_epi64(high, right)) & allowed[1];
        const __m256i fresh = (low & ~to[0]) | (high & ~to[1]);
        to[0] |= low;
        to[1] |= high;
        gained |= GroupSet{_mm256_testz_si256(fresh, fresh) == 0} << group;
    }
    return gained;
}

[[gnu::target("avx512f,bmi,bmi2")]] GroupSet undo_avx512(const TileStep& step,
                                                         const GroupPivots& pivots,
                                                         const Tile& after, GroupSet groups,
                                                         Tile& before) {
    const __m512i words =
        _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7) ^ _mm512_set1_epi64(step.word_flip);
    const __m512i rotation = _mm512_set1_epi64(step.rotation);
    const unsigned group_flip = step.group_flip;
    const unsigned touched_pivots = step.pivots;
    // The unmasked forms of these instructions draw a false warning from GCC 12.
    constexpr __mmask8 all = 0xff;

    GroupSet gained = 0;
    for (const int source : BitsOf(groups)) {
        const unsigned group = source ^ group_flip;
        __m512i won = _mm512_maskz_permutexvar_epi64(all, words, _mm512_load_si512(&after[source]));
        won = _mm512_maskz_rolv_epi64(all, won, rotation) &
              _mm512_load_si512(&step.allowed[pivots[group] & touched_pivots]);
        const __m512i known = _mm512_load_si512(&before[group]);
        _mm512_store_si512(&before[group], known | won);
        gained |= GroupSet{_mm512_cmpneq_epi64_mask(known | won, known) != 0} << group;
    }
    return gained;
}

#elif defined(__aarch64__)

GroupSet undo_neon(const TileStep& step, const GroupPivots& pivots, const Tile& after,
                   GroupSet groups, Tile& before) {
    // A group is four vectors of two words. A negative shift is one to the right.
    const unsigned pair_flip = step.word_flip & 6;
    const uint8x16_t bytes =
        vcombine_u8(vcreate_u8(0x0706050403020100), vcreate_u8(0x0f0e0d0c0b0a0908)) ^
        vdupq_n_u8(step.word_flip % 2 * 8);
    const int64x2_t left = vdupq_n_s64(step.rotation);
    const int64x2_t right = vdupq_n_s64(step.rotation - 64);

    GroupSet gained = 0;
    for (const int source : BitsOf(groups)) {
        const unsigned group = source ^ step.group_flip;
        const Group& allowed = step.allowed[pivots[group] & step.pivots];
        // All is read before any is written, since the two groups may be the same.
        std::array<uint8x16_t, 4> pairs;
        for (unsigned word = 0; word < 8; word += 2) {
            pairs[word / 2] =
                vreinterpretq_u8_u64(vld1q_u64(&after[source].words[word ^ pair_flip]));
        }
        uint64x2_t fresh = vdupq_n_u64(0);
        for (unsigned word = 0; word < 8; word += 2) {
            const uint64x2_t moved = vreinterpretq_u64_u8(vqtbl1q_u8(pairs[word / 2], bytes));
            const uint64x2_t won = (vshlq_u64(moved, left) | vshlq_u64(moved, right)) &
                                   vld1q_u64(&allowed.words[word]);
            const uint64x2_t known = vld1q_u64(&before[group].words[word]);
            fresh |= won & ~known;
            vst1q_u64(&before[group].words[word], known | won);
        }
        gained |= GroupSet{vmaxvq_u32(vreinterpretq_u32_u64(fresh)) != 0} << group;
    }
    return gained;
}

#endif

}  // namespace

Kernel kernel_for([[maybe_unused]] InstructionSet instructions) {
#ifdef __x86_64__
    if (instructions == InstructionSet::avx512) return undo_avx512;
    if (instructions == InstructionSet::avx2) return undo_avx2;
#elif defined(__aarch64__)
    if (instructions == InstructionSet::neon) return undo_neon;
#endif
    return undo_portable;
}

}  // namespace pegd::solver

std::vector<pegd::InstructionSet> pegd::usable_instruction_sets() {
    std::vector usable{InstructionSet::portable};
#ifdef __x86_64__
    if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) return usable;
    if (__builtin_cpu_supports("avx2")) usable.push_back(InstructionSet::avx2);
    if (__builtin_cpu_supports("avx512f")) usable.push_back(InstructionSet::avx512);
#elif defined(__aarch64__)
    usable.push_back(InstructionSet::neon);  // Every such processor has it.
#endif
    return usable;
}
