// Makes a figure's bytes a little at a time, so that the window can show progress and needs no thread.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "formats/recipe.h"
#include "stage/view.h"

namespace monty {

class Renderer;
namespace paper {
struct Order;
class Printing;
}  // namespace paper

enum class Format { png, svg, gif, csv, pdf };

/// By the file's ending. Throws `InputError` for any other.
Format format_of(const std::filesystem::path& path);

class Export {
 public:
  /// The recipe holds the run as far as it is to be shown. `renderer` is called only for the formats that need OpenGL.
  /// Throws at once for a bad recipe.
  Export(Recipe recipe, SharedArt own_art, Format format, std::function<Renderer&()> renderer);
  /// A lesson's worksheet, key or slides, which are PDF.
  explicit Export(paper::Order order);
  ~Export();

  /// Does the next small piece of work, and gives the file's bytes after the last.
  std::optional<std::string> step();
  void restart();
  Format format() const;
  /// From 0 to 1.
  double progress() const;

 private:
  struct Work;
  /// It has one or the other.
  std::unique_ptr<Work> work_;
  std::unique_ptr<paper::Printing> printing_;
};

/// The figure as it would be saved, but no larger than this.
Image preview_figure(const Recipe& recipe, const SharedArt& own_art, int most_width, int most_height,
                     Renderer& renderer);

}  // namespace monty
