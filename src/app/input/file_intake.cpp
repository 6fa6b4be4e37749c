#include "app/input/file_intake.h"

#include <algorithm>
#include <utility>

#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/pdf/pdf_canvas.h"
#include "formats/backup_file.h"
#include "lab/figure.h"

namespace monty {
namespace {

bool looks_like_markup(std::string_view bytes) {
  return bytes.substr(0, 4096).find("<svg") != std::string_view::npos || bytes.starts_with("<?xml");
}

/// A drawing in SVG names its own encoding.
bool must_ask_encoding(const File& file, FilePurpose purpose) {
  const bool may_be_text =
      purpose == FilePurpose::open || purpose == FilePurpose::homework || purpose == FilePurpose::source;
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

void FileIntake::take(std::vector<File> files, FilePurpose purpose) {
  const auto opens_as_backup = [&](const File& file) {
    const bool is_backup = file.trouble.empty() && looks_like_backup(file.name.string(), file.bytes);
    if (is_backup) notices_.attempt([&] { backup_.open(file); });
    return is_backup;
  };
  if (std::erase_if(files, opens_as_backup) > 0 && files.empty()) return;
  const auto doubtful = std::ranges::find_if(files, [&](const File& file) { return must_ask_encoding(file, purpose); });
  if (doubtful != files.end()) {
    const auto asked = static_cast<std::size_t>(doubtful - files.begin());
    auto readings = likely_readings(doubtful->bytes);
    unclear = {std::move(files), purpose, asked, std::move(readings)};
    return;
  }
  bool has_tallies = false;
  if (!notices_.has_error()) notices_.dismiss();
  if (purpose == FilePurpose::homework ||
      (purpose == FilePurpose::open && (homework_.is_open() || look_like_homework(files)))) {
    notices_.attempt([&] { homework_.add(std::move(files)); });
    return;
  }
  for (File& file : files) {
    notices_.attempt([&] {
      if (!file.trouble.empty()) throw InputError(file.trouble);
      const bool is_open = purpose == FilePurpose::open;
      if (is_open && looks_like_lesson(file.name.string(), file.bytes))
        return lessons_.open(lesson_in_file(file.name, file.bytes));
      if (purpose == FilePurpose::source || (is_open && names_a_program(file.name.string())))
        return program_.open(file);
      if (is_open && looks_like_tallies(file)) return tables_.take(file, {}, std::exchange(has_tallies, true));
      is_open&& has_recipe(file.bytes) ? open_figure(file) : pictures_.open(std::move(file), purpose);
    });
  }
}

void FileIntake::take_in_encoding(std::string_view encoding) {
  UnclearEncoding waiting = std::exchange(unclear, std::nullopt).value();
  const auto file = waiting.files.begin() + static_cast<std::ptrdiff_t>(waiting.asked);
  if (encoding.empty() || !notices_.attempt([&] { file->bytes = in_utf8(std::move(file->bytes), encoding); }))
    *file = {file->name, "",
             tr("{file} was left unread, as no encoding was chosen for it", quote(file->name.filename().string()))};
  take(std::move(waiting.files), waiting.purpose);
}

void FileIntake::open_figure(const File& file) {
  Recipe recipe;
  try {
    recipe = read_figure(file.bytes, file.name.string());
  } catch (const RefusedProgram& refused) {
    return program_.open_linked(refused.recipe);
  }
  const bool lacks_pictures = recipe.own_pictures && !lab_.view().own_art;
  notices_.tell(recipe.origin.is_stale ? translated(stale_notice)
                : lacks_pictures       ? translated(own_pictures_notice)
                                       : tr("Opened {file}", quote(file.name.filename().string())));
  stage_.open(std::move(recipe), true);
}

}  // namespace monty
