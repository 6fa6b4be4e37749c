#include "stage/view.h"

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::array themes{&light_theme, &dark_theme, &print_theme};

Hands read_votes(const Settings& settings) {
  if (!settings.has(setting::votes)) return {};
  const auto hands = Hands::parse(settings.text(setting::votes));
  if (!hands) settings.refuse(setting::votes, tr("use a count up to 9999 for each answer, with commas between"));
  return *hands;
}

}  // namespace

const SettingList& view_settings() {
  static const SettingList all{&setting::size, &setting::theme,        &setting::title, &setting::bare,
                               &setting::part, &setting::hide_answers, &setting::votes};
  return all;
}

View read_view(const Settings& settings, SharedArt own_art) {
  settings.check(setting::title);
  return {.theme = themes[settings.choice(setting::theme)],
          .title = settings.has(setting::title) ? std::optional(settings.text(setting::title)) : std::nullopt,
          .bare = settings.has(setting::bare),
          .part = static_cast<Part>(settings.choice(setting::part)),
          .revealed = !settings.has(setting::hide_answers),
          .votes = read_votes(settings),
          .own_art = std::move(own_art)};
}

void write_view(const View& view, Settings& settings) {
  const auto choose = [&](const Setting& setting, std::size_t index) {
    if (index > 0) settings.set(setting, setting.choices.key(index));
  };
  choose(setting::theme, std::ranges::find(themes, view.theme) - themes.begin());
  choose(setting::part, static_cast<std::size_t>(view.part));
  if (view.title) settings.set(setting::title, *view.title);
  if (view.bare) settings.set(setting::bare, "");
  if (!view.revealed) settings.set(setting::hide_answers, "");
  if (view.votes.total() > 0) settings.set(setting::votes, view.votes.text());
}

FigureSize read_size(const Settings& settings) {
  const auto sides = split(lower(settings.text(setting::size)), 'x');
  if (sides.size() != 2 || !is_digits(sides[0]) || !is_digits(sides[1])) {
    settings.refuse(setting::size, tr("not a size; use WIDTHxHEIGHT, such as 1280x720"));
  }
  const auto width = parse_count(sides[0]).value_or(0);
  const auto height = parse_count(sides[1]).value_or(0);
  if (width < 320 || height < 240 || width > 8192 || height > 8192) {
    settings.refuse(setting::size, tr("out of range; use 320x240 to 8192x8192"));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace monty
