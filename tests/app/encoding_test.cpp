// Files that do not say which encoding they are in.
#include <gmock/gmock.h>

#include "app/driver.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using Encodings = testing::Driven;

const std::string headings = "group,switch wins,switch games\n";
const File russian{"b.csv", headings + "\xcf\xe0\xf0\xe0 1,13,20\n"};

auto is_named(const char* name) { return Field(&ClassRow::name, name); }

TEST_F(Encodings, OnePressReadsTheFileAndThoseThatCameWithIt) {
  start();
  app->take({File{"a.csv", headings + "Ana,2,3\n"}, russian, File{"c.csv", headings + "Zo\xeb,1,2\n"}});
  EXPECT_THAT(lab().recipe().class_rows, ElementsAre());
  press("Cyrillic: Пара 1");
  press("Western: Zoë");
  EXPECT_THAT(lab().recipe().class_rows, ElementsAre(is_named("Ana"), is_named("Пара 1"), is_named("Zoë")));
}

TEST_F(Encodings, EscapeLeavesJustThatFileOut) {
  start();
  app->take({russian, File{"a.csv", headings + "Ana,2,3\n"}});
  key(SDLK_ESCAPE);
  EXPECT_FALSE(app->has_dialog());
  EXPECT_THAT(lab().recipe().class_rows, ElementsAre(is_named("Ana")));
}

}  // namespace
}  // namespace monty
