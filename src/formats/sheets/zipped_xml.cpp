#include "formats/sheets/zipped_xml.h"

#include <expat.h>
#include <minizip/unzip.h>

#include <exception>
#include <new>

#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"

namespace monty {

struct ZippedXml::Source {
  std::string_view bytes;
  std::size_t at = 0;
};

namespace {

constexpr std::uint64_t most_unpacked = 200 * megabyte;
/// Expat holds a whole tag, and every tag that is open, in memory.
constexpr std::size_t longest_tag = megabyte;
constexpr int deepest = 100;

using Source = ZippedXml::Source;

zlib_filefunc_def memory_functions(Source& source) {
  zlib_filefunc_def functions{};
  functions.opaque = &source;
  functions.zopen_file = [](void* opaque, const char*, int) { return opaque; };
  functions.zread_file = [](void* opaque, void*, void* into, uLong size) -> uLong {
    auto& [bytes, at] = *static_cast<Source*>(opaque);
    const auto length = bytes.copy(static_cast<char*>(into), size, at);
    at += length;
    return length;
  };
  functions.ztell_file = [](void* opaque, void*) { return static_cast<long>(static_cast<Source*>(opaque)->at); };
  functions.zseek_file = [](void* opaque, void*, uLong offset, int origin) -> long {
    auto& [bytes, at] = *static_cast<Source*>(opaque);
    const std::size_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                             : origin == ZLIB_FILEFUNC_SEEK_CUR ? at
                                                                : bytes.size();
    if (offset > bytes.size() - base) return -1;
    at = base + offset;
    return 0;
  };
  functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
  return functions;
}

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

class Parser {
 public:
  explicit Parser(const XmlListener& listener) : listener_(listener) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          guarded(self, [&](Parser& parser) {
            if (++parser.depth_ > deepest) refuse_damaged_workbook();
            if (parser.listener_.open) parser.listener_.open({local_name(name), attributes});
          });
        },
        [](void* self, const char* name) {
          guarded(self, [&](Parser& parser) {
            --parser.depth_;
            if (parser.listener_.close) parser.listener_.close(local_name(name));
          });
        });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
      guarded(self, [&](Parser& parser) {
        if (parser.listener_.text) parser.listener_.text({text, static_cast<std::size_t>(length)});
      });
    });
    // No workbook declares entities, which could multiply without end.
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
      guarded(self, [](Parser&) { refuse_damaged_workbook(); });
    });
  }

  /// An empty piece is the end.
  void feed(std::string_view piece) {
    unheard_ += piece.size();
    const auto status = XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
    if (failure_) std::rethrow_exception(failure_);
    if (status != XML_STATUS_OK || unheard_ > longest_tag) refuse_damaged_workbook();
  }

 private:
  /// An exception must not pass through Expat, which is C.
  template <typename Action>
  static void guarded(void* self, Action action) {
    Parser& parser = *static_cast<Parser*>(self);
    if (parser.failure_) return;
    parser.unheard_ = 0;
    try {
      action(parser);
    } catch (...) {
      parser.failure_ = std::current_exception();
      XML_StopParser(parser.parser_.get(), XML_FALSE);
    }
  }

  const XmlListener& listener_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
  std::exception_ptr failure_;
  int depth_ = 0;
  /// Bytes since the last tag or text.
  std::size_t unheard_ = 0;
};

}  // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
  for (const char** pair = attributes; *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == attribute) return pair[1];
  }
  return {};
}

ZippedXml::ZippedXml(std::string_view bytes) : source_(std::make_unique<Source>(Source{bytes})) {
  zlib_filefunc_def functions = memory_functions(*source_);
  zip_ = unzOpen2("", &functions);
  if (zip_ == nullptr) refuse_damaged_workbook();
}

ZippedXml::~ZippedXml() { unzClose(zip_); }

bool ZippedXml::read(const std::string& path, const XmlListener& listener) {
  constexpr int in_either_case = 2;
  if (unzLocateFile(zip_, path.c_str(), in_either_case) != UNZ_OK) return false;
  if (unzOpenCurrentFile(zip_) != UNZ_OK) refuse_damaged_workbook();
  Parser parser(listener);
  std::string piece(1 << 16, '\0');
  for (int length = 1; length > 0;) {
    length = unzReadCurrentFile(zip_, piece.data(), static_cast<unsigned>(piece.size()));
    if (length < 0) refuse_damaged_workbook();
    unpacked_ += length;
    if (unpacked_ > most_unpacked) throw InputError(tr("the workbook unpacks to more than 200 MB; save it as CSV"));
    parser.feed({piece.data(), static_cast<std::size_t>(length)});
  }
  if (unzCloseCurrentFile(zip_) != UNZ_OK) refuse_damaged_workbook();
  return true;
}

void refuse_damaged_workbook() {
  throw InputError(tr("this is not a whole .xlsx workbook; download it again, or save it as CSV"));
}

}  // namespace monty
