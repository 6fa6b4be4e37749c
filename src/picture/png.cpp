#include "picture/png.h"

#include <png.h>
#include <stb_image.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <stdexcept>

#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "picture/bytes.h"
#include "picture/png_chunks.h"

namespace monty {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t most_inflated_text = 16 * megabyte;

std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Removes and returns the text up to a zero byte.
std::string_view take_field(std::string_view& data) {
  const auto field = slice(data, 0, data.find('\0'));
  data.remove_prefix(field.size() + 1);
  return field;
}

std::string inflated(std::string_view data) {
  constexpr std::uint64_t greatest_gain = 1032;
  std::string text(std::min<std::uint64_t>(most_inflated_text, greatest_gain * data.size()), '\0');
  const int length =
      stbi_zlib_decode_buffer(text.data(), static_cast<int>(text.size()), data.data(), static_cast<int>(data.size()));
  if (length < 0) throw Damaged{};
  return text.substr(0, length);
}

/// tEXt and zTXt are meant to hold Latin-1, but many programs put UTF-8 there.
std::string as_utf8(std::string_view text) {
  if (is_utf8(text)) return std::string(text);
  std::string converted;
  for (const unsigned char byte : text) append_character(converted, byte);
  return converted;
}

}  // namespace

struct PngWriter::State {
  const Image& image;
  std::string bytes;
  png_structp png = nullptr;
  png_infop info = nullptr;
  int next_row = 0;

  explicit State(const Image& source) : image(source) {}
  State(const State&) = delete;
  ~State() { png_destroy_write_struct(&png, &info); }

  /// libpng leaves by `longjmp` on an error, so nothing within `calls` may have a destructor.
  template <typename Calls>
  void attempt(const Calls& calls) {
    const auto failure = [] { return std::runtime_error(tr("cannot encode the picture as PNG")); };
    if (info == nullptr) throw failure();
    if (setjmp(png_jmpbuf(png)) != 0) throw failure();
    calls();
  }
};

PngWriter::PngWriter(const Image& image, std::string_view keyword, std::string_view text)
    : state_(std::make_unique<State>(image)) {
  std::string key(keyword);
  std::string value(text);
  const png_text_struct chunk{.compression = PNG_ITXT_COMPRESSION_NONE, .key = key.data(), .text = value.data()};
  const bool opaque = std::ranges::all_of(image.pixels, [](Colour colour) { return colour.a == 255; });

  const auto fail = [](png_structp writer, png_const_charp) { png_longjmp(writer, 1); };
  const auto append = [](png_structp writer, png_bytep data, std::size_t length) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(data), length);
  };
  png_structp png = state_->png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, [](png_structp, png_const_charp) {});
  png_infop info = state_->info = png_create_info_struct(png);
  state_->attempt([&] {
    png_set_write_fn(png, &state_->bytes, append, [](png_structp) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, image.width, image.height, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // On flat colour and on dots alike, no filter gave the smallest files, and levels past 4 doubled the time.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, 4);
    if (!key.empty()) png_set_text(png, info, &chunk, 1);
    png_write_info(png, info);
    if (opaque) png_set_filler(png, 0, PNG_FILLER_AFTER);
  });
}

PngWriter::~PngWriter() = default;
PngWriter::PngWriter(PngWriter&&) noexcept = default;
PngWriter& PngWriter::operator=(PngWriter&&) noexcept = default;

int PngWriter::add_rows(int count) {
  State& state = *state_;
  const int end = state.next_row + std::clamp(count, 0, state.image.height - state.next_row);
  state.attempt([&] {
    while (state.next_row < end) png_write_row(state.png, &state.image.at(0, state.next_row++).r);
  });
  return state.image.height - end;
}

std::string PngWriter::finish() {
  add_rows(state_->image.height);
  state_->attempt([&] { png_write_end(state_->png, nullptr); });
  return std::move(state_->bytes);
}

std::string encode_png(const Image& image, std::string_view keyword, std::string_view text) {
  return PngWriter(image, keyword, text).finish();
}

std::optional<std::string> text_in_chunk(std::string_view type, std::string_view data, std::string_view keyword) {
  if ((type != "tEXt" && type != "zTXt" && type != "iTXt") || take_field(data) != keyword) return std::nullopt;
  if (type == "tEXt") return as_utf8(data);
  if (type == "zTXt") return as_utf8(inflated(slice(data, 1, data.size() - 1)));
  const bool compressed = big_endian(data, 0, 2) != 0;
  data.remove_prefix(2);
  take_field(data);  // The language
  take_field(data);  // The keyword in that language
  return compressed ? inflated(data) : std::string(data);
}

bool is_png(std::string_view bytes) { return bytes.starts_with(signature); }

void for_each_png_chunk(std::string_view bytes,
                        const std::function<void(std::string_view type, std::string_view data)>& visit) {
  for (std::size_t offset = signature.size();;) {
    const auto chunk = slice(bytes, offset + 4, 4ULL + big_endian(bytes, offset, 4));
    if (checksum(chunk) != big_endian(bytes, offset + 4 + chunk.size(), 4)) throw Damaged{};
    if (chunk.starts_with("IEND")) return;
    visit(chunk.substr(0, 4), chunk.substr(4));
    offset += chunk.size() + 8;
  }
}

std::optional<std::string> png_text(std::string_view bytes, std::string_view keyword) {
  if (!is_png(bytes)) throw InputError(tr("the file is not a PNG; choose one that is"));
  std::optional<std::string> text;
  try {
    for_each_png_chunk(bytes, [&](std::string_view type, std::string_view data) {
      if (!text) text = text_in_chunk(type, data, keyword);
    });
  } catch (const Damaged&) {
    throw InputError(tr("the PNG file is damaged or cut short; save or download it again"));
  }
  return text;
}

}  // namespace monty
