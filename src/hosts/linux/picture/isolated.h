// Runs work in a process of its own. A few lines of SVG can ask for hours or gigabytes, and no renderer can be stopped.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace monty {

enum class Finish { done, refused, overwhelmed };

/// `work` fills a zeroed block as large as `result`, and says whether it could. Only that block comes back. It is
/// `overwhelmed` if it crashes, or runs out of time or memory.
Finish run_isolated(std::span<std::byte> result, const std::function<bool(std::byte* block)>& work);

}  // namespace monty
