// The lesson's own scenes: a board in a classroom, on which the lesson writes a question or a list.
#pragma once

#include <string>
#include <vector>

#include "core/messages.h"
#include "lab/board_vote.h"
#include "stage/scene.h"

namespace monty::board {

inline constexpr const char* vote = "vote";
inline constexpr const char* vote_again = "vote-again";
inline constexpr const char* question = "question";
inline constexpr const char* recap = "recap";
inline constexpr const char* pairs = "pairs";

inline constexpr Setting heading{"heading", translatable("Heading"), Setting::Kind::text, "",
                                 translatable("What stands over the text")};
inline constexpr Setting ask{"ask", translatable("Question"), Setting::Kind::text, "", translatable("The question")};
inline constexpr Setting choices{"choices", translatable("Choices"), Setting::Kind::text, "",
                                 translatable("Two to six answers, with semicolons between")};
inline constexpr Setting order{"order", translatable("Order"), Setting::Kind::text, "",
                               translatable("The choices' numbers from left to right: 2,1,3")};
inline constexpr Setting right{
    "right", translatable("Right choice"), Setting::Kind::count, "", translatable("The number of the right one"), 1, 6};
inline constexpr Setting why{"why", translatable("Answer"), Setting::Kind::text, "",
                             translatable("The answer in words, which Reveal shows")};
inline constexpr Setting points{"points", translatable("Points"), Setting::Kind::text, "",
                                translatable("Up to eight sentences, with semicolons between")};
inline constexpr Setting before{"before", translatable("Hands before"), Setting::Kind::text, "",
                                translatable("The same for the first vote")};
inline constexpr Setting first_step{"first-step",
                                    translatable("Step repeated"),
                                    Setting::Kind::count,
                                    "",
                                    translatable("The number of the step that took the first vote"),
                                    1,
                                    1000};
inline constexpr Setting first_title{"first-title", translatable("Vote repeated"), Setting::Kind::text, "",
                                     translatable("That step's title")};
inline constexpr Setting alone{"alone", translatable("At home"), Setting::Kind::flag, "",
                               translatable("Ask one student, and not a class")};
inline constexpr Setting fixed{"fixed", translatable("Fixed"), Setting::Kind::flag, "",
                               translatable("That student's choice can no longer change")};
inline constexpr Setting number{"number", translatable("A number"), Setting::Kind::flag, "",
                                translatable("Ask that student for a number")};
inline constexpr Setting tree{"tree", translatable("A tree"), Setting::Kind::flag, "",
                              translatable("Ask that student to draw a tree first")};
inline constexpr Setting reply{"reply", translatable("Reply"), Setting::Kind::text, "",
                               translatable("What that student wrote")};

/// A list as `choices` and `points` hold it. Its texts may have semicolons of their own.
std::string lines(const std::vector<std::string>& texts);
std::vector<std::string> list_in(std::string_view text);

/// The places of so many choices from left to right, as a `Ballot` has them. Throws `InputError` for a bad `order`.
std::vector<int> order_in(const Settings& settings, std::size_t count);
/// The other way, unless the settings have an order already.
void put_order(const std::vector<int>& places, Settings& settings);

/// The given settings, or if they lack `key`, with those of an example besides.
Settings or_example(Settings given, const Setting& key, const Settings& example);

/// The wall spreads from the foot of `area` to the top and sides of the canvas, and the board from above the headline
/// down to `board_foot`.
void draw_classroom(Canvas& canvas, Rect area, double board_foot, double floor_depth);

/// Head and shoulders, rising from the foot of `place`. `number` decides the hair and skin.
void draw_pupil(Canvas& canvas, Rect place, int number, Colour shirt, double raised);

}  // namespace monty::board
