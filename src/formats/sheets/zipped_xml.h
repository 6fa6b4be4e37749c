// XML files in a zip, read from memory a piece at a time, so that neither is ever unpacked whole.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace monty {

/// Names are without their prefixes: "id" for `r:id`.
struct XmlTag {
  std::string_view name;
  const char** attributes = nullptr;

  /// Empty if there is none.
  std::string_view operator[](std::string_view attribute) const;
};

/// Any of these may be left out, and any may throw.
struct XmlListener {
  std::function<void(const XmlTag&)> open;
  std::function<void(std::string_view name)> close;
  std::function<void(std::string_view piece)> text;
};

/// Throws `InputError` on damage, and once more than 200 MB have been unpacked. The bytes must outlive it.
class ZippedXml {
 public:
  explicit ZippedXml(std::string_view bytes);
  ~ZippedXml();
  ZippedXml(const ZippedXml&) = delete;
  ZippedXml& operator=(const ZippedXml&) = delete;

  /// False if the zip has no such file.
  bool read(const std::string& path, const XmlListener& listener);

  struct Source;

 private:
  std::unique_ptr<Source> source_;
  void* zip_ = nullptr;
  std::uint64_t unpacked_ = 0;
};

[[noreturn]] void refuse_damaged_workbook();

}  // namespace monty
