// Writing PNG, with the text chunk in which a figure carries its recipe.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "picture/image.h"

namespace monty {

/// The file's bytes, which depend on nothing but the arguments. With a keyword, `text` (UTF-8) goes in a chunk of that
/// name.
std::string encode_png(const Image& image, std::string_view keyword = {}, std::string_view text = {});

/// Makes the same bytes a few rows at a time, where there is no thread to wait on. The image must outlast it.
class PngWriter {
 public:
  explicit PngWriter(const Image& image, std::string_view keyword = {}, std::string_view text = {});
  ~PngWriter();
  PngWriter(PngWriter&&) noexcept;
  PngWriter& operator=(PngWriter&&) noexcept;

  /// Encodes up to `count` more rows, and returns how many are left.
  int add_rows(int count);
  /// Encodes whatever is left, and returns the file's bytes. Call it once.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

bool is_png(std::string_view bytes);

/// The text stored under `keyword`, read without decoding the pixels. Throws `InputError` if the file is damaged.
std::optional<std::string> png_text(std::string_view bytes, std::string_view keyword);

}  // namespace monty
