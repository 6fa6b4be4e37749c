#include <map>

#include "core/text.h"
#include "core/win32.h"
#include "formats/encoding.h"

namespace monty {
namespace {

/// Windows knows an encoding only by its number, which most names end in.
std::optional<UINT> code_page_of(const std::string& name) {
  static const std::map<std::string, UINT> named{{"big5", 950},      {"euc-jp", 20932},    {"euc-kr", 949},
                                                 {"gb18030", 54936}, {"gbk", 936},         {"koi8-r", 20866},
                                                 {"latin1", 28591},  {"macintosh", 10000}, {"shift_jis", 932},
                                                 {"utf-8", CP_UTF8}, {"windows-31j", 932}};
  if (const auto found = named.find(name); found != named.end()) return found->second;
  for (const auto& [start, first] :
       {std::pair<std::string_view, UINT>{"windows-", 0}, {"cp", 0}, {"iso-8859-", 28590}}) {
    const std::string number = name.starts_with(start) ? name.substr(start.size()) : "";
    if (is_digits(number) && number.size() <= 5) return first + static_cast<UINT>(std::stoul(number));
  }
  return {};
}

}  // namespace

std::optional<std::string> host_decoded(std::string_view bytes, const std::string& encoding) {
  const std::string name = lower(encoding);
  // No byte stands for more than one unit of UTF-16.
  std::wstring wide(bytes.size(), L'\0');
  if (name == "utf-16le" || name == "utf-16be") {
    if (bytes.size() % 2 != 0) return {};
    const std::size_t high = name == "utf-16le" ? 1 : 0;
    wide.resize(bytes.size() / 2);
    for (std::size_t i = 0; i < wide.size(); ++i) wide[i] = MAKEWORD(bytes[2 * i + 1 - high], bytes[2 * i + high]);
    return win32::to_utf8(wide);
  }
  const auto page = code_page_of(name);
  if (!page || IsValidCodePage(*page) == 0) return {};
  const int size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(*page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
  return wide.empty() && !bytes.empty() ? std::nullopt : std::optional(win32::to_utf8(wide));
}

}  // namespace monty
