// Reads the whole numbers in a file's header, and notices when the file ends too soon.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>

namespace monty {

/// A file breaks the rules of its format. Whoever knows the file's name turns this into an `InputError`.
struct Damaged : std::exception {};

/// The `length` bytes at `offset`. Throws `Damaged` if the file ends first.
inline std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t length) {
  if (offset > bytes.size() || length > bytes.size() - offset) throw Damaged{};
  return bytes.substr(offset, length);
}

inline std::uint32_t big_endian(std::string_view bytes, std::size_t offset, int length) {
  std::uint32_t value = 0;
  for (const unsigned char byte : slice(bytes, offset, length)) value = value << 8 | byte;
  return value;
}

inline std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int length) {
  std::uint32_t value = 0;
  while (length-- > 0) value = value << 8 | big_endian(bytes, offset + length, 1);
  return value;
}

inline const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace monty
