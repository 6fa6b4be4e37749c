#include "app/storage/kept_pictures.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/kept_names.h"
#include "formats/saved.h"

namespace monty {
namespace {

constexpr Setting file_key{"file"};
constexpr Setting doorways_key{"doorways"};

std::string name_of(PictureRole role, std::string_view ending) {
  return fmt::format("{}.{}", kept_name::picture_stems[static_cast<std::size_t>(role)], ending);
}

/// The box, and then the lengths of the runs of its shape, outside and inside by turns.
std::string doorway_text(const Doorway& doorway) {
  const auto& [x, y, width, height] = doorway.box;
  std::string text = fmt::format("{},{},{},{}", x, y, width, height);
  bool is_inside = false;
  for (auto from = doorway.shape.begin(); from != doorway.shape.end(); is_inside = !is_inside) {
    const auto to = std::find_if(from, doorway.shape.end(), [&](auto pixel) { return (pixel != 0) != is_inside; });
    text += fmt::format(",{}", to - from);
    from = to;
  }
  return text;
}

Doorway read_doorway(std::string_view text, const Image& image) {
  const auto check = [](bool holds) {
    if (!holds) throw InputError(tr("the places of your doors are damaged"));
  };
  std::vector<int> numbers;
  for (const std::string& piece : split(text, ',')) {
    const auto number = parse_count(piece);
    check(number && *number <= image.pixels.size());
    numbers.push_back(static_cast<int>(*number));
  }
  check(numbers.size() >= 4);
  Doorway doorway{{numbers[0], numbers[1], numbers[2], numbers[3]}};
  const Box& box = doorway.box;
  check(box.width > 0 && box.height > 0 && box.x + box.width <= image.width && box.y + box.height <= image.height);
  const auto pixels = static_cast<std::size_t>(box.width) * box.height;
  for (std::size_t run = 4; run < numbers.size() && doorway.shape.size() <= pixels; ++run) {
    doorway.shape.insert(doorway.shape.end(), numbers[run], run % 2);
  }
  check(doorway.shape.empty() || doorway.shape.size() == pixels);
  return doorway;
}

}  // namespace

void keep_picture(Store& store, PictureRole role, const Picture& picture, std::string_view bytes,
                  const std::vector<Doorway>& doorways) {
  const std::string about = name_of(role, "json");
  if (bytes.empty()) {
    bool is_there = false;
    store.reload(about, [&](std::string_view text) {
      is_there = parse_preferences(text).text(file_key) == picture.file.string();
    });
    if (!is_there) return;
  } else {
    store.erase(about);
    store.save(name_of(role, "picture"), bytes, tr("Monty cannot keep your picture for the next time"));
    if (store.has_failed(name_of(role, "picture"))) return;
  }
  std::vector<std::string> texts(doorways.size());
  std::ranges::transform(doorways, texts.begin(), doorway_text);
  Settings settings;
  settings.set(file_key, picture.file.string());
  if (!texts.empty()) settings.set(doorways_key, join(texts, ";"));
  store.save(about, preferences_text(settings), tr("Monty cannot keep your picture for the next time"));
}

std::optional<KeptPicture> kept_picture(Store& store, PictureRole role) {
  std::optional<KeptPicture> kept;
  store.reload(name_of(role, "json"), [&](std::string_view text) {
    const Settings about = parse_preferences(text);
    std::optional<Picture> picture;
    store.reload(name_of(role, "picture"),
                 [&](std::string_view bytes) { picture = decode_picture(bytes, about.text(file_key)); });
    if (!picture) return;
    picture->file = about.text(file_key);
    std::vector<Doorway> doorways;
    for (const std::string& piece : split(about.text(doorways_key), ';'))
      doorways.push_back(read_doorway(piece, picture->image));
    kept = {std::move(*picture), std::move(doorways)};
  });
  return kept;
}

void forget_picture(Store& store, PictureRole role) {
  for (const char* ending : {"json", "picture"}) store.erase(name_of(role, ending));
}

}  // namespace monty
