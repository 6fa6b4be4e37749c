#include "app/export/exporter.h"

#include <fmt/core.h>

#include <chrono>

#include "classroom/table_file.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "lab/command_line.h"
#include "paper/printing.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Of each frame. The rest keeps the window answering.
constexpr auto export_slice = 20ms;

void refuse_if_running(const Export* running) {
  if (running != nullptr) throw InputError(tr("another export is still running; wait for it, or cancel it"));
}

}  // namespace

fs::path Exporter::suggested_path() const {
  const std::string seed = lab_.settings().text(setting::seed);
  return host_.export_folder(preferences_.get().export_folder).value_or("") /
         fmt::format("monty-{}{}.png", lab_.kind().name, is_digits(seed) && seed.size() < 21 ? "-" + seed : "");
}

bool Exporter::start(Recipe recipe, const fs::path& path, bool may_replace) {
  return notices_.attempt([&] {
    const Format format = format_of(path);
    refuse_if_running(export_.get());
    if (!may_replace && host_.would_replace(path)) {
      pending = {path, [this, recipe, path] { start(recipe, path, true); }};
      return;
    }
    if (const SceneKind& kind = find_scene(recipe.scene); format == Format::csv && kind.table != nullptr) {
      // A recipe does not know which rows were handed in, and the table does.
      const TallyTables::Tallies& table = lab_.classroom().tables().of(lab_.table_of(kind));
      notices_.tell(host_.deliver_file(path)(excel_text(counted_file(table))));
      return remember_folder(path);
    }
    export_to(path, std::make_unique<Export>(std::move(recipe), lab_.view().own_art, format, renderer_));
  });
}

bool Exporter::start_printing(paper::Order order, const fs::path& path, bool may_replace) {
  return notices_.attempt([&] {
    paper::check_name(path);
    refuse_if_running(export_.get());
    if (!may_replace && host_.would_replace(path)) {
      pending = {path, [this, order, path] { start_printing(order, path, true); }};
      return;
    }
    export_to(path, std::make_unique<Export>(std::move(order)));
  });
}

void Exporter::export_to(const fs::path& path, std::unique_ptr<Export> job) {
  delivery_ = host_.deliver_file(path);
  export_ = std::move(job);
  notices_.dismiss();
  remember_folder(path);
}

void Exporter::remember_folder(const fs::path& path) {
  if (host_.is_page() || path.parent_path() == suggested_path().parent_path()) return;
  preferences_.edit([&](Preferences& preferences) { preferences.export_folder = fs::absolute(path).parent_path(); });
}

bool Exporter::copy_picture(Recipe recipe) {
  return notices_.attempt([&] {
    refuse_if_running(export_.get());
    auto job = std::make_unique<Export>(std::move(recipe), lab_.view().own_art, Format::png, renderer_);
    delivery_ = host_.copy_picture();
    export_ = std::move(job);
  });
}

void Exporter::copy_command(const Recipe& recipe, std::string_view ending) {
  const std::string command = as_command(recipe, ending, lab_.view().own_art);
  host_.copy_text(command);
  std::vector<std::string> lines{tr("Copied: {command}", command)};
  if (!recipe.class_rows.empty()) lines.push_back(tr("Save this scene as class.csv to go with it."));
  notices_.tell(join(lines, "\n"));
}

void Exporter::save_as_new(const fs::path& name, std::string_view bytes) {
  notices_.attempt([&] {
    fs::path path = suggested_path().replace_filename(name);
    for (int number = 2; host_.would_replace(path); ++number) {
      path.replace_filename(fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string()));
    }
    notices_.tell(host_.deliver_file(path)(bytes));
  });
}

Image Exporter::preview(const Recipe& recipe, int most_width, int most_height) const {
  return preview_figure(recipe, lab_.view().own_art, most_width, most_height, renderer_());
}

void Exporter::cancel() {
  export_.reset();
  delivery_ = nullptr;
  notices_.tell(tr("Export cancelled; nothing was written"));
}

void Exporter::restart() {
  if (export_) export_->restart();
}

void Exporter::advance() {
  if (!export_) return;
  std::optional<std::string> bytes;
  const auto deadline = std::chrono::steady_clock::now() + export_slice;
  const bool went_well = notices_.attempt([&] {
    while (!bytes && std::chrono::steady_clock::now() < deadline) bytes = export_->step();
    if (bytes) notices_.tell(delivery_(export_->format() == Format::csv ? csv_for_excel(*bytes) : *bytes));
  });
  if (!bytes && went_well) return;
  export_.reset();
  delivery_ = nullptr;
}

}  // namespace monty
