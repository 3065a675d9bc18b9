#pragma once

#include <functional>

namespace pegd::solver {

/// Calls `task(0)` to `task(count - 1)`, the first on this thread and each other on a thread of its
/// own. If the system has no thread to give, they follow the first here, so none may wait for a
/// later one. Once all have ended, it throws what any of them threw.
void run_together(int count, const std::function<void(int)>& task);

}  // namespace pegd::solver
