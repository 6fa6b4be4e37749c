// All that the app asks of the place where it runs, beyond SDL and OpenGL. Each folder of src/hosts/ has one.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/store.h"

namespace monty {

/// What a chosen file is for.
enum class FilePurpose { open, doors, goat, car, homework, source, export_folder };

/// A file that has come in. A desktop gives its whole path, and a browser its bare name.
struct File {
  std::filesystem::path name;
  std::string bytes;
  std::string trouble;  ///< Why it could not be read, if so
};

inline constexpr std::uint64_t most_file_bytes = 100'000'000;

/// From a desktop's disk. It never throws.
File file_at(const std::filesystem::path& path, std::uint64_t most_bytes = most_file_bytes);

/// By the machine's clock and time zone, as 2027-03-01.
std::string local_date();

/// Takes the bytes of a file that is going out, and says where they went. Dropped unused, it leaves nothing behind.
using Delivery = std::function<std::string(std::string_view bytes)>;

/// Its functions throw `std::runtime_error` with a message for the user.
class Host : public Storage {
 public:
  /// Follows one file, in place of any before. `changed_file` gives it each time it has been written anew. A page does
  /// this by itself, and hands the file over again.
  virtual void watch(const std::filesystem::path& /*name*/) {}
  virtual std::optional<File> changed_file() { return {}; }
  /// Where exports go, given where the last one went. Nothing where files are only handed over, as downloads.
  virtual std::optional<std::filesystem::path> export_folder(const std::filesystem::path& last) const = 0;
  virtual bool would_replace(const std::filesystem::path& name) const = 0;
  virtual Delivery deliver_file(const std::filesystem::path& name) = 0;

  virtual void copy_text(const std::string& text) = 0;
  /// For the bytes of a PNG.
  virtual Delivery copy_picture() = 0;
  /// The clipboard's text. A page gives nothing here, and passes the text to `App::paste` once it has it.
  virtual std::optional<std::string> paste() = 0;

  /// Opens a second Monty, on the notes of the lesson that this one teaches.
  virtual void open_notes_window() = 0;
  virtual bool is_full_screen() const = 0;
  virtual void set_full_screen(bool is_full) = 0;
  /// The address at which others can open this same program, if it has one.
  virtual std::optional<std::string> site() const = 0;
  /// Whether a web page lies over the controls. It then does their typing and tabbing, and keeps some keys to itself.
  virtual bool is_page() const = 0;

  /// The date under which a class's results are kept.
  std::function<std::string()> today = local_date;
};

}  // namespace monty
