// Which instruction sets the kernels are built for. Include this before any header of Highway's.
#pragma once

// The kernels view a word as lanes of several widths, which Highway's one-lane fallback cannot do. Highway avoids its
// 128-bit emulation under older GCCs for a fault in an operation that they do not use, and the tests cover it.
#define HWY_BROKEN_EMU128 0

// Vectors of unknown size cannot be members of a class, and SSSE3 would only lengthen the build.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
