// All that Monty keeps, as one file.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace monty {

/// The bytes of each kept file, by its name.
using KeptFiles = std::map<std::string, std::string>;

inline constexpr std::size_t most_backup_bytes = 100'000'000;
inline constexpr std::size_t most_backup_files = 20'000;

bool looks_like_backup(std::string_view name, std::string_view bytes);
/// Both throw `InputError` beyond the limits. Reading also does for damage, for a newer format, and for a name that
/// could be a path.
std::string backup_text(const KeptFiles& files);
KeptFiles parse_backup(std::string_view text);

/// Only small letters, digits and hyphens, and one ending.
bool is_plain_file_name(std::string_view name);

}  // namespace monty
