// A move is what a click or a key does. It is stored and offered as text, and parsed once, on its way in.
// Each move has one owner, which alone carries it out. A scene owns all but those named here, which its buttons and
// keys may still ask for, by these names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/geometry.h"

namespace monty {

class Move {
 public:
  Move(std::string text);
  Move(std::string_view text) : Move(std::string(text)) {}
  Move(const char* text) : Move(std::string(text)) {}

  const std::string& text() const { return text_; }
  bool operator==(std::string_view text) const { return text_ == text; }

  /// Empty past the last.
  std::string_view word(std::size_t place) const { return place < words_.size() ? words_[place] : std::string_view(); }
  std::string_view verb() const { return word(0); }
  /// What follows these first words and a space. Nothing for a move that starts otherwise.
  std::optional<std::string_view> argument(std::string_view start) const;
  /// The same where it is a count.
  std::optional<std::uint64_t> number(std::string_view start) const;
  /// Where a drag has got to, as shares of its track, from the " X,Y" that ends its move. A press has none.
  std::optional<Point> place() const { return place_; }

 private:
  std::string text_;
  std::vector<std::string> words_;
  std::optional<Point> place_;
};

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
inline constexpr const char* start = "lesson start";    ///< And its name. The window, which has the lessons, takes it
inline constexpr const char* answer = "lesson answer";  ///< The window takes this too, since it does the typing

}  // namespace lesson_move

/// The window carries these out, along with its own commands, which no scene asks for.
namespace window_move {

inline constexpr const char* edit_table = "table";
inline constexpr const char* clear_table = "clear-table";

}  // namespace window_move

/// A move that starts with `verb` and a space.
std::string with_argument(std::string_view verb, std::string_view rest);

}  // namespace monty
