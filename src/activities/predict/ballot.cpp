#include "activities/predict/ballot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/error.h"
#include "core/text.h"
#include "draw/widgets.h"

namespace monty {

std::vector<int> Ballot::left_to_right() const {
  if (!order.empty()) return order;
  std::vector<int> places(answers.size());
  std::iota(places.begin(), places.end(), 0);
  return places;
}

int Ballot::answer_numbered(std::string_view text) const {
  const auto place = parse_count(text);
  if (!place || *place >= answers.size())
    throw InputError(fmt::format("{} is not an answer; use 0 to {}", quote(text), answers.size() - 1));
  return static_cast<int>(*place);
}

void Ballot::check(const Settings& settings) const {
  if (!settings.has(setting::votes)) return;
  const auto hands = Hands::parse(settings.text(setting::votes));
  if (hands && hands->counts.size() == answers.size()) return;
  std::vector<std::string> labels;
  labels.reserve(answers.size());
  for (const Answer& answer : answers) labels.emplace_back(answer.label);
  settings.refuse(setting::votes,
                  fmt::format("use a count up to 9999 for each of these, with commas between: {}", join(labels, ", ")));
}

Hands Ballot::with_count(Hands hands, int answer, int count) const {
  hands.counts.resize(answers.size());
  hands.counts.at(answer) = std::clamp(count, 0, Hands::most);
  return hands;
}

std::string Ballot::voting(const Hands& hands, int answer, int count) const {
  return with_argument(lab_move::votes, with_count(hands, answer, count).text());
}

Table Ballot::data(const Hands& hands) const {
  Table table{Row{"answer", "hands"}};
  for (std::size_t answer = 0; answer < answers.size(); ++answer) {
    table.push_back({std::string(answers[answer].key), std::to_string(hands[answer])});
  }
  return table;
}

Colour answer_colour(const Theme& theme, int answer) {
  constexpr std::array colours{&Theme::switching, &Theme::staying, &Theme::third,
                               &Theme::accent,    &Theme::inside,  &Theme::outside};
  return theme.*colours.at(answer);
}

void draw_votes(Canvas& canvas, Rect area, const View& view, const Ballot& ballot, std::optional<int> right) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 26);
  const TextStyle style{std::min(15.0, area.width / 30), theme.muted, Weight::regular};
  area.cut_left(label(canvas, "The class voted", area, style), 10);
  for (const int answer : ballot.left_to_right()) {
    const std::string_view name = ballot.answers[answer].label;
    const bool is_right = view.revealed && answer == right;
    const std::string text = fmt::format("{}{} {}", is_right ? "✓ " : "", lower(name), view.votes[answer]);
    area.cut_left(label(canvas, text, area, {style.size, answer_colour(theme, answer), Weight::bold}), 12);
  }
}

}  // namespace monty
