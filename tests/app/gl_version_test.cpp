#include <gtest/gtest.h>

#include "app/gl_window.h"

namespace monty {
namespace {

TEST(GlVersion, MustBe33OrEs3) {
  for (const char* version : {"3.3.0 NVIDIA 535.1", "4.5 (Core Profile) Mesa 22.3.6", "4.0", "OpenGL ES 3.0 Mesa"})
    EXPECT_TRUE(is_new_enough(version)) << version;
  for (const char* version :
       {"1.1.0", "2.1 Mesa 22.3.6", "3.1.0 - Build 9.17", "OpenGL ES 2.0", "OpenGL ES-CM 1.1", ""})
    EXPECT_FALSE(is_new_enough(version)) << version;
}

}  // namespace
}  // namespace monty
