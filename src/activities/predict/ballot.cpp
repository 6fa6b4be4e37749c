#include "activities/predict/ballot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"

namespace monty {

std::string Ballot::label(int answer) const {
  const std::string_view words = answers.at(answer).label;
  return is_own_words ? std::string(words) : translated(words);
}

std::vector<int> Ballot::left_to_right() const {
  if (!order.empty()) return order;
  std::vector<int> places(answers.size());
  std::iota(places.begin(), places.end(), 0);
  return places;
}

int Ballot::answer_numbered(std::string_view text) const {
  const auto place = parse_count(text);
  if (!place || *place >= answers.size())
    throw InputError(tr("{text} is not an answer; use 0 to {last}", quote(text), answers.size() - 1));
  return static_cast<int>(*place);
}

Hands Ballot::read(const Settings& settings, const Setting& counts) const {
  if (settings.text(counts).empty()) return {};
  const auto hands = Hands::parse(settings.text(counts));
  if (hands && hands->counts.size() == answers.size()) return *hands;
  std::vector<std::string> labels;
  labels.reserve(answers.size());
  for (int answer = 0; answer < std::ssize(answers); ++answer) labels.push_back(label(answer));
  settings.refuse(counts,
                  tr("use a count up to 9999 for each of these, with commas between: {answers}", join(labels, ", ")));
}

Hands Ballot::read(const Settings& settings) const {
  return read(settings, settings.has(setting::votes) ? setting::votes : *stored_as);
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

Rect cut_votes(const Canvas& canvas, Rect& area, const Ballot& ballot) {
  return area.cut_bottom(is_narrow(canvas) ? (ballot.answers.size() == 4 ? 48 : 38) : is_low(canvas) ? 20 : 26, 5);
}

void draw_votes(Canvas& canvas, Rect area, const View& view, const Ballot& ballot, std::optional<int> right) {
  const int count = static_cast<int>(ballot.answers.size());
  // With room for two lines, an upright phone has four answers two by two, and fewer with the hands under each.
  const bool has_two_lines = is_narrow(canvas) && area.height >= 36;
  const int rows = has_two_lines && count == 4 ? 2 : 1;
  const int columns = count / rows;
  const double size = is_compact(canvas) ? 12.5 : 15;
  if (!view.revealed) right.reset();
  const auto name = [&](int answer) { return (answer == right ? "✓ " : "") + ballot.label(answer); };
  const auto hands = [&](int answer) { return fmt::format("({})", view.votes[answer]); };
  const auto line = [&](int answer) { return fmt::format("{} {}", name(answer), hands(answer)); };

  const std::vector<int> order = ballot.left_to_right();
  std::vector<double> widths;
  widths.reserve(order.size());
  for (const int answer : order) widths.push_back(canvas.measure(line(answer), {size, {}, Weight::bold}) + 12);
  const double needed = std::accumulate(widths.begin(), widths.end(), 0.0);
  area = area.limited(210.0 * count + 110, has_two_lines ? area.height : 26);
  if (!is_narrow(canvas) && needed + 92 <= area.width)
    label(canvas, tr("Predicted"), area.cut_left(84, 8), {15, canvas.theme().muted, Weight::regular, Align::right});
  // The chips are of one width, unless the longest answer needs some of the others' room.
  const bool are_equal = has_two_lines || std::ranges::max(widths) * count <= area.width;
  const double scale = (area.width + 4) / needed;
  for (int place = 0; place < count; ++place) {
    const int answer = order[place];
    const TextStyle style{size, answer_colour(canvas.theme(), answer), Weight::bold, Align::centre};
    const Rect chip = are_equal ? area.row(place / columns, rows, 3).column(place % columns, columns, 4)
                                : area.cut_left(widths[place] * scale - 4, 4);
    card(canvas, chip, style.colour, answer == right);
    if (has_two_lines && rows == 1) {
      label(canvas, name(answer), chip.inset(4, 3).row(0, 2), style);
      label(canvas, hands(answer), chip.inset(4, 3).row(1, 2), style);
    } else {
      label(canvas, line(answer), chip.inset(4, 1), style);
    }
  }
}

}  // namespace monty
