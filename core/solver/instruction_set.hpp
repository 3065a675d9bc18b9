#pragma once

#include <vector>

namespace pegd {

/// The ways to build a table. All give the same bits. The portable one uses the 16-byte vectors
/// that every 64-bit processor has.
enum class InstructionSet { portable, avx2, avx512 };

/// Those that this processor can run, the fastest last.
std::vector<InstructionSet> usable_instruction_sets();

}  // namespace pegd
