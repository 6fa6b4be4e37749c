// The controls' fonts. ImGui draws only the letters that are in its atlas, so others are added as they are met.
#pragma once

#include <set>
#include <string_view>

struct ImFont;

namespace monty::ui {

class Letters {
 public:
  void need(std::string_view text);
  bool are_lacking() const { return are_lacking_; }
  /// Fills ImGui's atlas, with lines of these heights in pixels. Its first font is the regular one.
  /// With no height for code, there is no font for it.
  void build(float height, float large_height, float code_height);

  ImFont* bold() const { return bold_; }
  ImFont* large() const { return large_; }
  ImFont* code() const { return code_; }

 private:
  std::set<char32_t> extra_;
  bool are_lacking_ = false;
  ImFont* bold_ = nullptr;
  ImFont* large_ = nullptr;
  ImFont* code_ = nullptr;
};

}  // namespace monty::ui
