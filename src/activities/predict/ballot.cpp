#include "activities/predict/ballot.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "draw/widgets.h"

namespace monty {

void Ballot::check(const Settings& settings) const {
  if (!settings.has(setting::votes)) return;
  const auto hands = Hands::parse(settings.text(setting::votes));
  if (!hands || hands->counts.size() != answers.size()) settings.refuse(setting::votes, std::string(advice));
}

std::string Ballot::voting(Hands hands, int answer, int count) const {
  hands.counts.resize(answers.size());
  hands.counts.at(answer) = std::clamp(count, 0, Hands::most);
  return with_argument(lab_move::votes, hands.text());
}

std::vector<Action> Ballot::typing(const Hands& hands, int selected) const {
  const int count = hands[selected];
  std::vector<Action> all{{"One more hand", voting(hands, selected, count + 1), "up"},
                          {"One fewer", voting(hands, selected, count - 1), "down"},
                          {"Rub out a digit", voting(hands, selected, count / 10), "backspace"},
                          {"Clear the votes", voting({}, 0, 0), "delete", hands.total() > 0, true}};
  for (int digit = 0; digit < 10; ++digit) {
    const int typed = count * 10 + digit;
    all.push_back({"", voting(hands, selected, typed > Hands::most ? digit : typed), std::to_string(digit)});
  }
  return all;
}

Table Ballot::data(const Hands& hands) const {
  Table table{Row{"answer", "hands"}};
  for (std::size_t answer = 0; answer < answers.size(); ++answer) {
    table.push_back({std::string(answers[answer].key), std::to_string(hands[answer])});
  }
  return table;
}

void draw_votes(Canvas& canvas, Rect area, const View& view, const Ballot& ballot, std::optional<int> right) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 26);
  const TextStyle style{std::min(15.0, area.width / 30), theme.muted, Weight::regular};
  area.cut_left(label(canvas, "The class voted", area, style), 10);
  for (int answer = 0; answer < std::ssize(ballot.answers); ++answer) {
    const auto& [key, name, colour] = ballot.answers[answer];
    const bool is_right = view.revealed && answer == right;
    const std::string text = fmt::format("{}{} {}", is_right ? "✓ " : "", lower(name), view.votes[answer]);
    area.cut_left(label(canvas, text, area, {style.size, theme.*colour, Weight::bold}), 12);
  }
}

}  // namespace monty
