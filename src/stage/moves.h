// Each move has one owner, which alone carries it out. A scene owns all but those named here, which its buttons and
// keys may still ask for, by these names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace monty {

/// `Lab::apply` carries these out.
namespace lab_move {

inline constexpr const char* reveal = "reveal";
inline constexpr const char* hide = "hide";
inline constexpr const char* reset = "reset";      ///< From the start, with a new seed unless one was typed
inline constexpr const char* replay = "replay";    ///< The same run again
inline constexpr const char* another = "another";  ///< A run with a new seed
inline constexpr const char* faster = "faster";
inline constexpr const char* slower = "slower";
inline constexpr const char* open_as_code = "open-as-code";  ///< Takes the scene's program to the editor
inline constexpr const char* go = "go";                      ///< And a scene's name
inline constexpr const char* votes = "votes";                ///< And a count for each answer
inline constexpr const char* hand = "hand";                  ///< And the place of an answer, from 0, which gains one

}  // namespace lab_move

/// `Lesson::apply` carries these out.
namespace lesson_move {

inline constexpr const char* next = "lesson next";
inline constexpr const char* back = "lesson back";
inline constexpr const char* end = "lesson end";
inline constexpr const char* start = "lesson start";  ///< And its name. The window, which has the lessons, takes it

}  // namespace lesson_move

/// The window carries these out, along with its own commands, which no scene asks for.
namespace window_move {

inline constexpr const char* edit_table = "table";
inline constexpr const char* clear_table = "clear-table";

}  // namespace window_move

/// A move that starts with `verb` and a space.
std::string with_argument(std::string_view verb, std::string_view rest);
/// The rest of such a move.
std::optional<std::string_view> argument(std::string_view move, std::string_view verb);

}  // namespace monty
