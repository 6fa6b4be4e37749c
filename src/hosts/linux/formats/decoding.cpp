#include <iconv.h>

#include <cstdint>
#include <memory>

#include "formats/encoding.h"

namespace monty {

std::optional<std::string> host_decoded(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
  const std::unique_ptr<void, decltype(&iconv_close)> decoder(opened, iconv_close);
  std::string source(bytes);
  // No byte stands for more than a character, and no character takes more than four in UTF-8.
  std::string text(4 * source.size(), '\0');
  char* from = source.data();
  char* to = text.data();
  std::size_t unread = source.size();
  std::size_t room = text.size();
  if (iconv(opened, &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) return {};
  // Some decoders hold a letter back, in case an accent follows it.
  iconv(opened, nullptr, nullptr, &to, &room);
  return text.substr(0, text.size() - room);
}

}  // namespace monty
