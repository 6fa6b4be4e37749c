#include "picture/gif.h"

#include <cgif.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <unordered_map>

#include "core/messages.h"
#include "picture/palette.h"

namespace monty {
namespace {

/// Sizes and delays are 16-bit numbers.
constexpr int largest_field = 65535;
/// The 256th entry means "as in the frame before".
constexpr std::size_t palette_size = 255;

/// The pixels in which a frame differs from the one before, with a palette of their own. A pixel that does not change
/// is never written again, so it cannot flicker.
struct Patch {
  std::vector<Colour> palette;
  std::vector<std::uint8_t> indices;  ///< One past the palette where nothing changes
  int hundredths = 0;
};

std::uint32_t key_of(Colour colour) { return std::bit_cast<std::uint32_t>(colour); }

/// Numbers colours in the order they are met.
class Census {
 public:
  int count(Colour colour, bool flat) {
    if (uses_.empty() || key_of(colour) != key_of(uses_[latest_].colour)) {
      latest_ = numbers_.try_emplace(key_of(colour), static_cast<int>(uses_.size())).first->second;
      if (latest_ == std::ssize(uses_)) uses_.push_back({colour});
    }
    ++uses_[latest_].pixels;
    uses_[latest_].flat_pixels += flat ? 1 : 0;
    return latest_;
  }

  const std::vector<ColourUse>& uses() const { return uses_; }

 private:
  std::unordered_map<std::uint32_t, int> numbers_;
  std::vector<ColourUse> uses_;
  int latest_ = 0;
};

bool is_same(const Colour* one, const Colour* other, std::size_t count) {
  return std::memcmp(one, other, count * sizeof(Colour)) == 0;
}

/// Whether the pixel has a neighbour of its own colour both beside it and above or below.
bool is_flat(const Image& frame, int x, int y) {
  const Colour* pixel = &frame.at(x, y);
  const auto matches = [&](int step) { return is_same(pixel, pixel + step, 1); };
  return ((x > 0 && matches(-1)) || (x + 1 < frame.width && matches(1))) &&
         ((y > 0 && matches(-frame.width)) || (y + 1 < frame.height && matches(frame.width)));
}

/// `rough` marks the edge pixels shown in only roughly their colour. One that has since become part of a fill is
/// mended.
Patch patch_for(const Image& frame, const Image& before, std::vector<std::uint8_t>& rough) {
  struct Change {
    std::uint32_t pixel;
    std::uint32_t number : 31;
    std::uint32_t flat : 1;
  };
  Census census;
  std::vector<Change> changes;
  const bool is_first = before.pixels.empty();
  changes.reserve(frame.pixels.size());
  for (int y = 0; y < frame.height; ++y) {
    const Colour* now = &frame.at(0, y);
    const Colour* then = is_first ? nullptr : &before.at(0, y);
    // A pixel's flatness changes only with its own row or one beside it.
    const int top = std::max(y - 1, 0);
    const int rows = std::min(y + 2, frame.height) - top;
    if (!is_first && is_same(&frame.at(0, top), &before.at(0, top), rows * frame.width)) continue;
    for (int x = 0; x < frame.width; ++x) {
      const std::uint32_t pixel = static_cast<std::uint32_t>(y) * frame.width + x;
      const bool changed = is_first || !is_same(now + x, then + x, 1);
      if (!changed && rough[pixel] == 0) continue;
      const bool flat = is_flat(frame, x, y);
      if (changed || flat) changes.push_back({pixel, static_cast<std::uint32_t>(census.count(now[x], flat)), flat});
    }
  }

  Patch patch{choose_palette(census.uses(), palette_size)};
  std::vector<std::uint8_t> entries;
  entries.reserve(census.uses().size());
  for (const ColourUse& use : census.uses()) entries.push_back(nearest_entry(patch.palette, use.colour));
  patch.indices.assign(frame.pixels.size(), static_cast<std::uint8_t>(patch.palette.size()));
  for (const auto [pixel, number, flat] : changes) {
    patch.indices[pixel] = entries[number];
    const bool exact = patch.palette[entries[number]] == frame.pixels[pixel];
    rough[pixel] = exact || flat ? 0 : 1;
  }
  return patch;
}

void check(bool succeeded) {
  if (!succeeded) throw std::runtime_error(tr("cannot encode the animation as GIF"));
}

}  // namespace

struct GifWriter::State {
  int width = 0;
  int height = 0;
  std::string bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif{nullptr, cgif_close};  ///< Closing writes to `bytes`
  Image latest;
  std::vector<std::uint8_t> rough;
  Patch waiting;  ///< Held back, since the next frame may only lengthen it
  int frames_written = 0;

  void write_waiting() {
    if (waiting.indices.empty()) return;
    std::vector<std::uint8_t> levels;
    for (const Colour colour : waiting.palette) levels.insert(levels.end(), {colour.r, colour.g, colour.b});
    levels.resize(levels.size() + 3);
    CGIF_FrameConfig config{};
    config.pLocalPalette = levels.data();
    config.numLocalPaletteEntries = waiting.palette.size() + 1;
    config.transIndex = waiting.palette.size();
    config.pImageData = waiting.indices.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    if (frames_written++ > 0) config.attrFlags |= CGIF_FRAME_ATTR_HAS_SET_TRANS;
    config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = waiting.hundredths;
    check(cgif_addframe(gif.get(), &config) == CGIF_OK);
  }
};

GifWriter::GifWriter(int width, int height) : state_(std::make_unique<State>(width, height)) {
  if (std::min(width, height) < 1 || std::max(width, height) > largest_field) {
    throw std::invalid_argument("a GIF's sides must be 1 to 65,535 pixels");
  }
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = width;
  config.height = height;
  config.numLoops = CGIF_INFINITE_LOOP;
  config.pContext = &state_->bytes;
  config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return 0;
  };
  state_->gif.reset(cgif_newgif(&config));
  check(state_->gif != nullptr);
  state_->rough.resize(static_cast<std::size_t>(width) * height);
}

GifWriter::~GifWriter() = default;
GifWriter::GifWriter(GifWriter&&) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&&) noexcept = default;

void GifWriter::add(const Image& frame, int hundredths) {
  State& state = *state_;
  if (!state.gif || frame.width != state.width || frame.height != state.height) {
    throw std::invalid_argument("a GIF takes frames of its own size, until it is finished");
  }
  hundredths = std::clamp(hundredths, 0, largest_field);
  const bool is_repeat =
      !state.latest.pixels.empty() && is_same(frame.pixels.data(), state.latest.pixels.data(), frame.pixels.size());
  if (state.waiting.hundredths + hundredths > largest_field || !is_repeat) {
    state.write_waiting();
    state.waiting = patch_for(frame, state.latest, state.rough);
    state.latest = frame;
  }
  state.waiting.hundredths += hundredths;
}

std::string GifWriter::finish() {
  State& state = *state_;
  if (!state.gif || state.waiting.indices.empty()) throw std::logic_error("a GIF is finished once, after its frames");
  state.write_waiting();
  check(cgif_close(state.gif.release()) == CGIF_OK);
  return std::move(state.bytes);
}

}  // namespace monty
