// Files that are dropped or chosen, each told by its content.
#include <algorithm>
#include <utility>

#include "app/desk.h"
#include "core/files.h"
#include "core/text.h"
#include "draw/pdf/pdf_canvas.h"
#include "lab/figure.h"

namespace monty {
namespace {

bool looks_like_markup(std::string_view bytes) {
  return bytes.substr(0, 4096).find("<svg") != std::string_view::npos || bytes.starts_with("<?xml");
}

/// A drawing in SVG names its own encoding.
bool must_ask_encoding(const File& file, Errand errand) {
  const bool may_be_text = errand == Errand::open || errand == Errand::homework || errand == Errand::source;
  return may_be_text && !looks_like_markup(file.bytes) && needs_encoding(file.bytes);
}

bool looks_like_tallies(const File& file) {
  const std::string ending = lower(file.name.extension().string());
  if (ending == ".xlsx" || ending == ".xls" || ending == ".ods") return true;
  const std::string_view start = std::string_view(file.bytes).substr(0, 4096);
  if (looks_like_markup(start) || is_pdf(start)) return false;
  const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
  return is_utf16 || start.find('\0') == std::string_view::npos || ending == ".csv";
}

}  // namespace

File file_at(const std::filesystem::path& path, std::uint64_t most_bytes) {
  try {
    return {path, read_file(path, most_bytes)};
  } catch (const std::runtime_error& error) {
    return {path, "", error.what()};
  }
}

void Desk::take(std::vector<File> files, Errand errand) {
  const auto unclear = std::ranges::find_if(files, [&](const File& file) { return must_ask_encoding(file, errand); });
  if (unclear != files.end()) {
    const auto asked = static_cast<std::size_t>(unclear - files.begin());
    auto readings = likely_readings(unclear->bytes);
    unclear_encoding = {std::move(files), errand, asked, std::move(readings)};
    return;
  }
  bool has_tallies = false;
  if (!notice_ || !notice_->is_error) dismiss_notice();
  if (errand == Errand::homework || (errand == Errand::open && (homework.is_open() || look_like_homework(files)))) {
    attempt([&] { homework.add(std::move(files)); });
    return;
  }
  for (File& file : files) {
    attempt([&] {
      if (!file.trouble.empty()) throw InputError(file.trouble);
      const bool is_open = errand == Errand::open;
      if (is_open && looks_like_lesson(file.name.string(), file.bytes)) return open_lesson_file(file);
      if (errand == Errand::source || (is_open && names_a_program(file.name.string()))) return open_source(file);
      if (is_open && looks_like_tallies(file)) return take_tallies(file, {}, std::exchange(has_tallies, true));
      is_open&& has_recipe(file.bytes) ? open_figure(file) : open_picture(std::move(file), errand);
    });
  }
}

void Desk::take_in_encoding(std::string_view encoding) {
  UnclearEncoding waiting = std::exchange(unclear_encoding, std::nullopt).value();
  const auto file = waiting.files.begin() + static_cast<std::ptrdiff_t>(waiting.asked);
  if (encoding.empty() || !attempt([&] { file->bytes = in_utf8(std::move(file->bytes), encoding); }))
    *file = {file->name, "",
             quote(file->name.filename().string()) + " was left unread, as no encoding was chosen for it"};
  take(std::move(waiting.files), waiting.errand);
}

void Desk::open_figure(const File& file) {
  Recipe recipe = read_figure(file.bytes, file.name.string());
  const bool lacks_pictures = recipe.own_pictures && !lab_.view().pictures.any_own();
  tell(recipe.origin.is_stale ? std::string(stale_notice)
       : lacks_pictures       ? std::string(own_pictures_notice)
                              : "Opened " + quote(file.name.filename().string()));
  open(std::move(recipe), true);
}

}  // namespace monty
