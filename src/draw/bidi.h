// Hebrew and Arabic run from the right, and the numbers in them from the left. A text as a whole runs the way of its
// first letter, as it does in a browser under dir="auto".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty {

struct DirectedText {
  std::u32string letters;  ///< In the order in which they are read
  bool is_right_to_left = false;
};

bool runs_right_to_left(std::string_view text);
/// One line of a longer text, with a mark before it if it would otherwise run the other way from the whole.
std::string directed_line(std::string line, bool is_right_to_left);

/// The stretches of a line that each run one way, from left to right. Control characters become spaces.
std::vector<DirectedText> directed_stretches(std::string_view line);

/// For Dear ImGui, which only puts one letter after another: each line from left to right, with its brackets mirrored
/// and its Arabic in the forms that join. It is for showing, and never for storing or editing.
std::string visual_text(std::string_view text);

}  // namespace monty
