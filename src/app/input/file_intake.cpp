#include "app/input/file_intake.h"

#include <algorithm>
#include <utility>

#include "core/files.h"
#include "core/folders.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/pdf/pdf_canvas.h"
#include "formats/backup_file.h"
#include "homework/gradebook/return_files.h"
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

/// A folder comes in as a file that could not be read.
bool is_folder(const File& file) {
  std::error_code unknown;
  return !file.trouble.empty() && std::filesystem::is_directory(file.name, unknown);
}

std::vector<File> with_folders_opened(std::vector<File> files) {
  std::vector<File> all;
  for (File& file : files) {
    if (!is_folder(file)) {
      all.push_back(std::move(file));
      continue;
    }
    for (const auto& path : files_under(file.name)) all.push_back(file_at(path, most_returns_bytes));
  }
  return all;
}

}  // namespace

void FileIntake::take(std::vector<File> files, FilePurpose purpose) {
  if (files.empty()) return;
  if (purpose == FilePurpose::open && std::ranges::any_of(files, is_folder)) {
    if (!notices_.attempt([&] { files = with_folders_opened(std::move(files)); })) return;
    purpose = FilePurpose::homework;
  }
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
  const bool may_be_homework = purpose == FilePurpose::open || purpose == FilePurpose::homework;
  const bool has_returns = may_be_homework && std::ranges::any_of(files, holds_returns, &File::bytes);
  if (may_be_homework && (has_returns || purpose == FilePurpose::homework || homework_.is_open() ||
                          gradebooks_.is_open() || look_like_homework(files))) {
    notices_.attempt([&] { take_homework(std::move(files), has_returns); });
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

void FileIntake::take_homework(std::vector<File> files, bool has_returns) {
  // A gradebook shows the key.
  if (lessons_.at_home() != nullptr) throw InputError(tr("That is not part of this lesson"));
  if (!has_returns && (!gradebooks_.is_open() || look_like_homework(files))) {
    gradebooks_.close();
    return homework_.add(std::move(files));
  }
  homework_.close();
  gradebooks_.take(files);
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
