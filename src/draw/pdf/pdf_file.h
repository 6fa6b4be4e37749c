// The syntax of PDF: numbered objects, streams, the table that finds them, and the operators that draw a shape.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/lettering.h"

namespace monty::pdf {

class File {
 public:
  /// A number for an object that is referred to before it is `set`.
  int reserve();
  void set(int object, std::string_view value);
  int add(std::string_view value);
  /// `entries` go in its dictionary.
  int add_stream(std::string_view entries, std::string_view bytes, bool is_compressed = true);

  /// The file's bytes, which depend on nothing but what was added. `trailer` holds entries of the trailer.
  std::string finish(std::string_view trailer) const;

 private:
  // The second line tells programs that the file is not text.
  std::string bytes_ = "%PDF-1.5\n%\xe2\xe3\xcf\xd3\n";
  std::vector<std::size_t> offsets_;
};

/// To a thousandth, and followed by a space.
std::string numbers(std::initializer_list<double> values);
/// As hexadecimal digits, so that no text can be mistaken for syntax.
std::string utf16(std::u32string_view letters);
/// Any text, as a value in a dictionary.
std::string text_value(std::string_view text);

std::string outline(std::span<const PenMove> moves, Point origin = {}, double scale = 1);
/// Closed, with corners that are quarters of an ellipse.
std::string rounded_box(Rect area, Point radii);

/// The opacities that a file's drawing needs, which PDF can only name.
class Inks {
 public:
  /// The operators that choose a colour, for filling and for stroking alike.
  std::string use(Colour colour);
  std::string dictionary() const;

 private:
  std::array<bool, 256> is_used_{};
};

}  // namespace monty::pdf
