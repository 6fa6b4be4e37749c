// Figures going out: to a file, a download or the clipboard, a slice of time each frame.
#include <fmt/core.h>

#include <chrono>

#include "app/desk.h"
#include "core/error.h"
#include "core/text.h"
#include "paper/printing.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Of each frame. The rest keeps the window answering.
constexpr auto export_slice = 20ms;

void refuse_if_running(const Export* running) {
  if (running != nullptr) throw InputError("another export is still running; wait for it, or cancel it");
}

}  // namespace

fs::path Desk::suggested_path() const {
  const std::string seed = lab_.settings().text(setting::seed);
  return host_.export_folder(preferences_.export_folder).value_or("") /
         fmt::format("monty-{}{}.png", lab_.kind().name, is_digits(seed) && seed.size() < 21 ? "-" + seed : "");
}

bool Desk::start_export(Recipe recipe, const fs::path& path, bool may_replace) {
  return attempt([&] {
    const Format format = format_of(path);
    refuse_if_running(export_.get());
    if (!may_replace && host_.would_replace(path)) {
      pending_export = {std::move(recipe), path};
      return;
    }
    export_to(path, std::make_unique<Export>(std::move(recipe), lab_.view().pictures, format, renderer_));
  });
}

bool Desk::start_printing(paper::Order order, const fs::path& path) {
  return attempt([&] {
    paper::check_name(path);
    refuse_if_running(export_.get());
    export_to(path, std::make_unique<Export>(std::move(order)));
  });
}

void Desk::export_to(const fs::path& path, std::unique_ptr<Export> job) {
  delivery_ = host_.deliver_file(path);
  export_ = std::move(job);
  dismiss_notice();
  if (host_.is_page() || path.parent_path() == suggested_path().parent_path()) return;
  edit_preferences([&](Preferences& preferences) { preferences.export_folder = fs::absolute(path).parent_path(); });
}

bool Desk::copy_picture(Recipe recipe) {
  return attempt([&] {
    refuse_if_running(export_.get());
    auto job = std::make_unique<Export>(std::move(recipe), lab_.view().pictures, Format::png, renderer_);
    delivery_ = host_.copy_picture();
    export_ = std::move(job);
  });
}

void Desk::save_as_new(const fs::path& name, std::string_view bytes) {
  attempt([&] {
    fs::path path = suggested_path().replace_filename(name);
    for (int number = 2; host_.would_replace(path); ++number) {
      path.replace_filename(fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string()));
    }
    tell(host_.deliver_file(path)(bytes));
  });
}

Image Desk::preview(const Recipe& recipe, int most_width, int most_height) const {
  return preview_figure(recipe, lab_.view().pictures, most_width, most_height, renderer_());
}

void Desk::cancel_export() {
  export_.reset();
  delivery_ = nullptr;
  tell("Export cancelled; nothing was written");
}

void Desk::restart_export() {
  if (export_) export_->restart();
}

void Desk::advance_export() {
  std::optional<std::string> bytes;
  const auto deadline = std::chrono::steady_clock::now() + export_slice;
  const bool went_well = attempt([&] {
    while (!bytes && std::chrono::steady_clock::now() < deadline) bytes = export_->step();
    if (bytes) tell(delivery_(export_->format() == Format::csv ? csv_for_excel(*bytes) : *bytes));
  });
  if (!bytes && went_well) return;
  export_.reset();
  delivery_ = nullptr;
}

}  // namespace monty
