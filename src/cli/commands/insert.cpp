// `monty insert`: prizes put into a picture of doors, at its own resolution.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/commands/door_board.h"
#include "cli/json.h"
#include "cli/own_pictures.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/platform.h"
#include "core/text.h"
#include "picture/png.h"

namespace monty::cli {
namespace {

constexpr Setting output = option::output("The PNG to write");

struct Insertion {
  int door = 0;
  std::string picture;
};

Insertion read_insertion(const std::string& text, std::size_t doors) {
  const auto sign = text.find('=');
  const std::string number = text.substr(0, sign);
  if (sign == std::string::npos || !is_digits(number) || sign + 1 == text.size()) {
    throw InputError(quote(text) + " is not an insertion; use DOOR=PICTURE, such as 3=goat or 2=my-car.png");
  }
  const std::uint64_t door = parse_count(number).value_or(0);
  if (door < 1 || door > doors) {
    throw InputError(
        fmt::format("{}: there is no such door among the picture's {}; use 1 to {}, or mark each with --box",
                    quote(text), trn("{count} door", "{count} doors", doors), doors));
  }
  return {static_cast<int>(door) - 1, text.substr(sign + 1)};
}

void check_output(const Call& call) {
  if (!call.settings.has(output)) {
    if (call.operands.size() > 1) throw InputError("there is no file to write; add one such as -o doors.png");
  } else if (!lower(call.settings.text(output)).ends_with(".png")) {
    call.settings.refuse(output, "only PNG keeps every pixel; end the name in .png");
  }
}

Image with_insertions(const DoorBoard& board, const std::vector<std::string>& insertions) {
  std::map<std::string, Picture> loaded;
  Prizes prizes;
  for (const std::string& text : insertions) {
    const auto [door, name] = read_insertion(text, board.doorways.size());
    if (prizes.contains(door)) {
      throw InputError(fmt::format("{}: Door {} is filled already; name each door once", quote(text), door + 1));
    }
    if (!loaded.contains(name)) loaded[name] = named_picture(name);
    prizes[door] = &loaded[name];
  }
  return with_prizes(board, prizes);
}

Table doorways_table(const std::vector<Doorway>& doorways) {
  Table table{{"door", "x", "y", "width", "height"}};
  for (const auto& [box, shape] : doorways) {
    Row row{std::to_string(table.size())};
    for (const int number : {box.x, box.y, box.width, box.height}) row.push_back(std::to_string(number));
    table.push_back(row);
  }
  return table;
}

/// A drawing keeps the size that it asks for, unless that is an icon's or is past the limit.
Picture at_written_size(Picture picture) {
  constexpr double largest_icon = 256;
  const double width = std::max(1.0, std::round(picture.image.width / picture.zoom));
  const double height = std::max(1.0, std::round(picture.image.height / picture.zoom));
  if (picture.zoom == 1 || std::max(width, height) <= largest_icon || width * height > most_picture_pixels) {
    return picture;
  }
  picture.image = scaled(picture, static_cast<int>(width), static_cast<int>(height));
  picture.zoom = 1;
  return picture;
}

/// In the file's own pixels, as `--box` takes them, and rounded inwards.
std::vector<Doorway> as_listed(const std::vector<Doorway>& doorways, double zoom) {
  const auto whole = [](double length) { return static_cast<int>(std::min(length, 2e9)); };
  std::vector<Doorway> listed;
  listed.reserve(doorways.size());
  for (const auto& [box, shape] : doorways) {
    const int x = whole(std::ceil(box.x / zoom));
    const int y = whole(std::ceil(box.y / zoom));
    listed.push_back({{x, y, std::max(1, whole((box.x + box.width) / zoom) - x),
                       std::max(1, whole((box.y + box.height) / zoom) - y)}});
  }
  return listed;
}

Status insert(const Call& call) {
  const Style style = read_style(call.settings);
  check_output(call);
  Picture doors = at_written_size(named_picture(call.operands.front()));
  DoorBoard board{.doorways = read_doorways(call.settings, doors)};
  board.image = std::move(doors.image);
  if (board.doorways.empty()) refuse_doorless(call.operands.front());

  if (call.settings.has(output)) {
    const std::string png = encode_png(with_insertions(board, {call.operands.begin() + 1, call.operands.end()}));
    platform::catch_interrupts();
    write_file(call.settings.text(output), png);
  }
  const std::vector<Doorway> listed = as_listed(board.doorways, doors.zoom);
  switch (style) {
    case Style::json: print(doorways_json(listed)); break;
    case Style::csv: print(csv_for(call.settings, doorways_table(listed))); break;
    case Style::table:
      if (!call.settings.has(output)) print(aligned(doorways_table(listed)));
  }
  return success;
}

}  // namespace

Command insert_command() {
  return {.name = "insert",
          .summary = "Insert pictures into a picture of doors",
          .example = "monty insert doors 3=goat 2=car -o reveal.png",
          .operands = {{"DOORS", "A picture of doors, or the built-in one,", "doors", true},
                       {"N=PICTURE",
                        "What goes in door N, counting from 1 on the left: a file, goat or car. With none, the doors "
                        "are listed",
                        "", true, true}},
          .options = {&output, &option::box, &option::json, &option::csv, &option::excel},
          .run = insert};
}

}  // namespace monty::cli
