#include "core/settings.h"

#include <gmock/gmock.h>

#include "support/scratch.h"

namespace monty {
namespace {

using Kind = Setting::Kind;

constexpr std::array<Choice, 2> animals{{{"goat", "Billy"}, {"turtle", "Shelly"}}};
constexpr Setting legs{"legs", "Leg count", Kind::count, "4", "", 1, 1000};
constexpr Setting luck{"luck", "Luck", Kind::chance};
constexpr Setting pet{.name = "pet", .label = "Pet", .kind = Kind::choice, .choices = animals};
constexpr Setting herd{.name = "herd", .label = "Herd", .kind = Kind::several, .choices = animals};

TEST(Settings, EverySpellingOfAValueHasOneCanonicalForm) {
  Settings settings{{"legs", "1e2"}, {"luck", "25%"}, {"pet", " Goat"}, {"herd", "TURTLE, goat,turtle"}};
  for (const Setting* setting : {&legs, &luck, &pet, &herd}) settings.make_canonical(*setting);
  EXPECT_EQ(settings, (Settings{{"legs", "100"}, {"luck", "1/4"}, {"pet", "goat"}, {"herd", "turtle,goat"}}));
  EXPECT_EQ(testing::refusal([&] { settings.refuse(luck, "too low"); }), "--luck '25%': too low");
}

TEST(Settings, AChoiceIsMadeByItsKeyAndNeverByItsLabel) {
  EXPECT_EQ(testing::refusal([] {
              Settings{{"pet", "Billy"}}.choice(pet);
            }),
            "--pet 'Billy': not known; use goat or turtle");
}

TEST(Settings, AnErrorHasItsPartsAndBothWordings) {
  try {
    Settings{{"legs", "03"}}.refuse(legs, {"odd; change --pet", "odd; change the pet"});
  } catch (const SettingError& error) {
    EXPECT_EQ(error.setting, "legs");
    EXPECT_EQ(error.value, "03");
    EXPECT_STREQ(error.what(), "--legs '03': odd; change --pet");
    EXPECT_EQ(error.by_label(), "Leg count '03': odd; change the pet");
  }
}

TEST(Settings, ASeedIsDrawnOnlyWhereThereIsNone) {
  Settings settings;
  EXPECT_TRUE(ensure_seed(settings));
  const Settings seeded = settings;
  EXPECT_FALSE(ensure_seed(settings));
  EXPECT_EQ(settings, seeded);
}

}  // namespace
}  // namespace monty
