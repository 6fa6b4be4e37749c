#include <gmock/gmock.h>

#include "picture/drawing_process.h"

int main(int count, char** arguments) {
  if (const auto status = monty::serve_as_drawing_process({arguments + 1, arguments + count})) return *status;
  testing::InitGoogleMock(&count, arguments);
  return RUN_ALL_TESTS();
}
