#include "scenes/view.h"

#include <fmt/core.h>

#include "core/text.h"

namespace monty {
namespace {

Votes read_votes(const Settings& settings) {
  const auto pieces = split(settings.text(setting::votes), ',');
  Votes votes{};
  for (std::size_t i = 0; i < votes.size(); ++i) {
    const auto hands = pieces.size() == votes.size() ? parse_count(pieces[i]) : std::nullopt;
    if (!hands || *hands > most_votes) {
      settings.refuse(setting::votes, "use three counts up to 9999, for switch, stay and no difference: 5,8,15");
    }
    votes[i] = static_cast<int>(*hands);
  }
  return votes;
}

}  // namespace

const SettingList& view_settings() {
  static const SettingList all{&setting::size, &setting::theme,        &setting::title, &setting::bare,
                               &setting::part, &setting::hide_answers, &setting::votes};
  return all;
}

View read_view(const Settings& settings, Pictures pictures) {
  constexpr std::array themes{&light_theme, &dark_theme, &print_theme};
  settings.check(setting::title);
  return {.theme = themes[settings.choice(setting::theme)],
          .title = settings.has(setting::title) ? std::optional(settings.text(setting::title)) : std::nullopt,
          .bare = settings.has(setting::bare),
          .part = static_cast<Part>(settings.choice(setting::part)),
          .revealed = !settings.has(setting::hide_answers),
          .votes = read_votes(settings),
          .pictures = std::move(pictures)};
}

FigureSize read_size(const Settings& settings) {
  const auto sides = split(lower(settings.text(setting::size)), 'x');
  if (sides.size() != 2 || !is_digits(sides[0]) || !is_digits(sides[1])) {
    settings.refuse(setting::size, "not a size; use WIDTHxHEIGHT, such as 1280x720");
  }
  const auto width = parse_count(sides[0]).value_or(0);
  const auto height = parse_count(sides[1]).value_or(0);
  if (width < 320 || height < 240 || width > 8192 || height > 8192) {
    settings.refuse(setting::size, "out of range; use 320x240 to 8192x8192");
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

std::string votes_text(const Votes& votes) { return fmt::format("{},{},{}", votes[0], votes[1], votes[2]); }

}  // namespace monty
