// libFuzzer's entry point, for the target that MONTY_FUZZ_TARGET names.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("MONTY_FUZZ_TARGET");
  static const monty::fuzz::Target target = monty::fuzz::targets().at(name == nullptr ? "" : name);
  monty::fuzz::feed(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
