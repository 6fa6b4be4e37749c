#include "formats/link.h"

#include <gmock/gmock.h>

#include "core/error.h"
#include "core/text.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Link, OfTheFirstFormatOpensForGood) {
  EXPECT_EQ(parse_link("https://school.example/m/#scene=doors-simulate&host=ignorant&trials=1e6&seed=7"),
            (Link{"doors-simulate", {{"host", "ignorant"}, {"trials", "1e6"}, {"seed", "7"}}}));
  EXPECT_EQ(parse_link("format=1&scene=pi&title=a+b%26%CF%80&bare&show-answers&"),
            (Link{"pi", {{"title", "a b&π"}, {"bare", ""}}, true}));
}

TEST(Link, PassesOverAPairWithNothingInIt) {
  EXPECT_EQ(parse_link("scene=pi&&=&seed=7"), (Link{"pi", {{"seed", "7"}}}));
}

TEST(Link, CarriesAnyTextAndEndsInNoMarkThatAChatWouldCutOff) {
  Stream luck({1}, Purpose::decoration);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (std::uint32_t left = luck.below(12); left > 0; --left)
      append_character(text, luck.below(luck.below(2) == 0 ? 128 : 0xd000));
    const Link link{"pi", {{"title", text}}};
    EXPECT_EQ(parse_link("#" + link_text(link)), link);
    EXPECT_EQ(std::string_view(".,!?) ").find(link_text(link).back()), std::string_view::npos);
  }
}

TEST(Link, ThatIsDamagedNamesTheSetting) {
  for (const char* text : {"seed=%", "seed=%4", "seed=%zz", "seed=%ff", "seed=1&seed=2"}) {
    EXPECT_THAT([&] { parse_link(text); }, ThrowsMessage<InputError>(HasSubstr("seed"))) << text;
  }
  EXPECT_THAT([] { parse_link("format=2"); }, ThrowsMessage<InputError>(HasSubstr("newer Monty")));
  EXPECT_THROW(parse_link(std::string(most_link_bytes + 1, 'a')), InputError);
}

TEST(Link, StartsWithAWebAddress) {
  EXPECT_EQ(site_address("http://10.0.0.1:8000/#scene=pi"), "http://10.0.0.1:8000/");
  for (const char* text : {"javascript://a.b", "my site", "monty"})
    EXPECT_THROW(site_address(text), InputError) << text;
}

}  // namespace
}  // namespace monty
