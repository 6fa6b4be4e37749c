// Writes a figure, a little at a time, so that the window can show progress and a cancelled export leaves nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "formats/recipe.h"
#include "scenes/pictures.h"

namespace monty {

class Renderer;

enum class Format { png, svg, gif, csv };

/// By the file's ending. Throws `InputError` for any other.
Format format_of(const std::filesystem::path& path);

class Export {
 public:
  /// The recipe holds the run as far as it is to be shown. `renderer` is called only for the formats that need OpenGL.
  /// Throws at once for a bad recipe or a path that cannot be written.
  Export(Recipe recipe, Pictures pictures, const std::filesystem::path& path, std::function<Renderer&()> renderer);
  ~Export();

  /// Does the next small piece of work, and says whether the file is now in place.
  bool step();
  /// From 0 to 1.
  double progress() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

/// Exports with no display. `carry_on` hears the progress, and cancels by returning false. Says whether it finished.
bool render_figure(const Recipe& recipe, const Pictures& pictures, const std::filesystem::path& path,
                   const std::function<bool(double progress)>& carry_on);

}  // namespace monty
