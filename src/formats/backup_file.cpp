#include "formats/backup_file.h"

#include <algorithm>

#include "core/base64.h"
#include "formats/versioned_json.h"

namespace monty {
namespace {

/// It sorts before "format", so the file starts with it.
constexpr const char* backup_key = "all-that-monty-keeps";

void check_backup_size(std::size_t bytes, std::size_t files) {
  if (bytes > most_backup_bytes || files > most_backup_files)
    throw InputError(tr("one file of everything may hold 100 MB in 20,000 parts at most"));
}

}  // namespace

bool looks_like_backup(std::string_view name, std::string_view bytes) {
  return lower(name).ends_with(".monty") || bytes.substr(0, 64).find(backup_key) != std::string_view::npos;
}

bool is_plain_file_name(std::string_view name) {
  return name.size() <= 120 && !name.starts_with('.') && std::ranges::count(name, '.') == 1 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string_view::npos;
}

std::string backup_text(const KeptFiles& files) {
  Json all = Json::object();
  for (const auto& [name, bytes] : files) {
    const bool is_text = !name.ends_with(".picture") && is_utf8(bytes);
    all[name][is_text ? "text" : "base64"] = is_text ? bytes : base64(bytes);
  }
  Json json;
  json[backup_key] = std::move(all);
  std::string text = versioned_text(std::move(json), -1, false) + '\n';
  check_backup_size(text.size(), files.size());
  return text;
}

KeptFiles parse_backup(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("it is damaged or cut short"),
      translatable("it is in format {format}, from a newer Monty; update Monty to open it")};
  check_backup_size(text.size(), 0);
  return read_versioned(text, refusals, [](const Json& json) {
    const auto& all = json.at(backup_key).get_ref<const Json::object_t&>();
    check_backup_size(0, all.size());
    KeptFiles files;
    for (const auto& [name, file] : all) {
      if (!is_plain_file_name(name)) throw InputError(tr("{name} is not the name of a file of Monty's", quote(name)));
      auto bytes = file.contains("text") ? file.at("text").get<std::string>()
                                         : from_base64(file.at("base64").get_ref<const std::string&>());
      if (!bytes) throw Damage{};
      files[name] = std::move(*bytes);
    }
    return files;
  });
}

}  // namespace monty
