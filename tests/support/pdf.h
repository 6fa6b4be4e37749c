// A PDF as other programs see it: qpdf checks it, and Poppler draws it and copies its text.
#pragma once

#include <gmock/gmock.h>

#include "core/files.h"
#include "core/text.h"
#include "picture/picture.h"
#include "support/process.h"
#include "support/scratch.h"

namespace monty::testing {

class Pdf {
 public:
  explicit Pdf(std::string_view bytes) {
    write_file(scratch_ / "a.pdf", bytes);
    said({"qpdf", "--check", "a.pdf"});
  }

  /// A program's output. It must have nothing to complain of.
  std::string said(std::vector<std::string> arguments) const {
    const Ending ending = run_process({std::move(arguments), scratch_.path()});
    EXPECT_EQ(ending.status, 0) << ending.out;
    EXPECT_EQ(ending.err, "");
    return ending.out;
  }

  /// The text of each page in the order in which it was set, with single spaces for its lines and gaps.
  std::vector<std::string> pages() const {
    std::vector<std::string> pages = split(said({"pdftotext", "-raw", "a.pdf", "-"}) + "end", '\f');
    pages.pop_back();
    for (std::string& page : pages) std::ranges::replace(page, '\n', ' ');
    return pages;
  }
  std::string text() const { return join(pages(), " "); }

  /// Pages count from 1.
  Image picture(int page = 1, int dots_an_inch = 96) const {
    const std::string bytes =
        said({"pdftoppm", "-f", std::to_string(page), "-singlefile", "-r", std::to_string(dots_an_inch), "a.pdf"});
    const std::vector<std::string> size = split(split(bytes.substr(0, 20), '\n')[1], ' ');
    Image image(std::stoi(size[0]), std::stoi(size[1]));
    const char* level = bytes.data() + bytes.size() - 3 * image.pixels.size();
    for (Colour& pixel : image.pixels) {
      pixel = {std::uint8_t(level[0]), std::uint8_t(level[1]), std::uint8_t(level[2]), 255};
      level += 3;
    }
    return image;
  }

 private:
  Scratch scratch_;
};

}  // namespace monty::testing
