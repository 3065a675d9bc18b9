#pragma once

#include <vector>

namespace pegd {

/// The ways to build a table. All give the same bits.
enum class InstructionSet { portable, avx2, avx512, neon };

/// Those that this processor can run, the fastest last.
std::vector<InstructionSet> usable_instruction_sets();

}  // namespace pegd
