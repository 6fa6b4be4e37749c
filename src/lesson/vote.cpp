// A lesson's own question with a show of hands, and the same again at the end, beside the first.
#include <algorithm>
#include <cmath>
#include <utility>

#include "activities/predict/vote.h"
#include "core/messages.h"
#include "core/sentence_ends.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"
#include "lesson/boards.h"
#include "stage/cue.h"

namespace monty {
namespace {

/// Beyond this a crowd is drawn to scale, and not pupil for pupil.
constexpr int most_pupils = 30;

Settings example_vote() {
  return {{"ask", tr("A fair coin has landed heads five times running. What comes next?")},
          {"choices", board::lines({tr("Heads is likelier"), tr("Tails is likelier"), tr("No difference")})},
          {"right", "3"},
          {"why", tr("The coin has no memory.")}};
}

/// In rows, the front one first. `rising` is how far the last hand has gone up.
void draw_crowd(Canvas& canvas, Rect area, int count, int largest, int first, Colour shirt, double rising) {
  constexpr double tall = 1.4;
  constexpr double row_step = 0.84;
  double unit = 72;
  const auto across = [&] { return std::max(1, static_cast<int>(area.width / unit)); };
  const auto height = [&] { return unit * (tall + row_step * (std::ceil(1.0 * largest / across()) - 1)); };
  while (unit > 6 && (height() > area.height || unit > area.width)) unit *= 0.95;
  for (int row = (count - 1) / across(); row >= 0 && count > 0; --row) {
    const int in_row = std::min(across(), count - row * across());
    // One sits straight behind another, so that arms go up between the faces.
    const int empty_seats = (std::min(across(), count) - in_row) / 2;
    const double left = area.centre().x + unit * (empty_seats - std::min(across(), count) / 2.0);
    for (int seat = 0; seat < in_row; ++seat) {
      const int number = row * across() + seat;
      const Rect place{left + seat * unit, area.bottom() - unit * (tall + row_step * row), unit, unit * tall};
      const Colour shade = mixed(shirt, canvas.theme().panel, (number * 7 + first) % 4 * 0.09);
      board::draw_pupil(canvas, place, first + number, shade, number == count - 1 ? rising : 1);
    }
  }
}

class LessonVote : public Vote {
 public:
  explicit LessonVote(const Recipe& recipe)
      : Vote(recipe),
        given_(board::or_example(recipe.settings, board::ask, example_vote())),
        choices_(board::list_in(given_.text(board::choices))),
        is_again_(recipe.scene == board::vote_again),
        is_alone_(given_.has(board::alone)) {
    if (choices_.size() < 2 || choices_.size() > most_choices)
      given_.refuse(board::choices, tr("give two to six, with semicolons between"));
    for (const std::string& choice : choices_) ballot_.answers.push_back({choice, choice});
    ballot_.order = board::order_in(given_, choices_.size());
    ballot_.is_own_words = true;
    ballot_.stored_as = &board::hands;
    if (given_.has(board::right)) right_ = given_.number(board::right) - 1;
    if (right_ >= answers()) given_.refuse(board::right, tr("there are not so many choices"));
    given_hands_ = ballot_.read(given_);
    before_ = ballot_.read(given_, board::before);

    // The last sentence is the question itself, and those before it set the scene.
    const std::string text = given_.text(board::ask);
    const PartedText parted = parted_at_last_sentence(text);
    situation_ = parted.opening;
    asked_ = parted.last;
  }
  // The ballot looks into `choices_`.
  LessonVote(const LessonVote&) = delete;
  LessonVote& operator=(const LessonVote&) = delete;

  const Ballot& ballot() const override { return ballot_; }

  Change apply(const Move& move) override {
    Change change = Vote::apply(move);
    if (move.verb() != lab_move::votes && move.verb() != lab_move::hand) return change;
    rising_ = move.number(lab_move::hand);
    animate(0.3);
    cue(Cue::tap);
    return change;
  }

  Heading heading(const View& view) const override {
    return {is_read_whole(view) ? tr("A question") : asked_, subline(view)};
  }
  bool has_secret() const override { return right_ || given_.has(board::why); }

  std::string caption() const override {
    return is_again_ ? tr("A show of hands, before and after") : tr("A show of hands");
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    draw_foot(canvas, area, view);
    const bool is_whole = is_read_whole(view);
    const std::string told = shows_why(view) ? given_.text(board::why)
                             : is_whole      ? given_.text(board::ask)
                                             : situation_;
    const Rect room = area;
    const double cards = is_narrow(canvas) ? std::min(answers() * 74.0, area.height * (told.empty() ? 0.9 : 0.74))
                         : is_low(canvas)  ? 112
                                           : 116;
    const Rect row = area.cut_bottom(cards + 5).inset(0, 2.5).moved({0, -2.5}).limited(900, cards);
    const double usual = told.empty() ? 0 : is_narrow(canvas) ? 130 : told.size() > 170 ? 76 : 52;
    const double wanted = usual * (is_whole ? 1.4 : 1);
    const Rect text =
        area.cut_top(std::min(wanted, area.height - 12), 0).limited(std::min(area.width - 24, 860.0), 999);
    area.cut_top(is_compact(canvas) ? 6 : 17);
    board::draw_classroom(canvas, room, area.y, cards * 0.8);
    paragraph(
        canvas, told, text,
        {(is_compact(canvas) ? 16.0 : 19.0) + (is_whole ? 4 : 0), canvas.theme().ink, Weight::regular, Align::centre});
    if (!is_narrow(canvas) && area.height > 50)
      draw_picture(canvas, {row.x, area.y + 4, row.width, row.y - area.y - 3}, view);
    draw_cards(canvas, row, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const Hands& hands = hands_shown(view);
    int largest = 1;
    for (int choice = 0; choice < answers(); ++choice) largest = std::max({largest, hands[choice], before_[choice]});
    const int drawn = std::min(largest, most_pupils);
    const auto to_scale = [&](int count) { return (count * drawn + largest - 1) / largest; };
    int column = 0;
    for (const int choice : ballot_.left_to_right()) {
      Rect place = area.column(column++, answers(), card_gap).inset(6, 0);
      if (has_before()) {
        draw_crowd(canvas, place.cut_left(place.width / 2 - 3, 6), to_scale(before_[choice]), drawn, 11 * choice,
                   mixed(theme.muted, theme.panel, 0.3), 1);
      }
      const Colour shirt = answer_colour(theme, choice);
      // Until there are hands, someone waits at each desk.
      if (hands.total() == 0 && !has_before()) draw_crowd(canvas, place, 1, 1, 11 * choice, shirt, 0);
      const bool is_rising = is_alone_ || (rising_ && std::cmp_equal(*rising_, choice));
      draw_crowd(canvas, place, to_scale(hands[choice]), drawn, 11 * choice, shirt,
                 is_rising ? eased(progress(), 0, 1) : 1);
    }
  }

  Table chart_data(const View& view) const override {
    Table table = Vote::chart_data(view);
    if (!is_again_) return table;
    table.front().emplace_back("before");
    for (int choice = 0; choice < answers(); ++choice) table[choice + 1].push_back(std::to_string(before_[choice]));
    return table;
  }

 private:
  bool shows_why(const View& view) const { return view.revealed && given_.has(board::why); }
  /// A student has no teacher to set the scene, and so reads it before the question.
  bool is_read_whole(const View& view) const { return is_alone_ && !situation_.empty() && !shows_why(view); }

  std::string subline(const View& view) const {
    if (view.revealed && right_) {
      return is_alone_ && hands_shown(view)[*right_] > 0 ? tr("You were right: {choice}", choices_[*right_])
                                                         : tr("The answer: {choice}", choices_[*right_]);
    }
    if (is_alone_ && given_.has(board::fixed)) return tr("Your answer is fixed");
    if (given_.has(board::first_step)) {
      const int step = given_.number(board::first_step);
      const std::string title = given_.text(board::first_title);
      return is_alone_ ? tr("Step {step} again, “{title}”. What do you say now?", step, title)
                       : tr("Step {step} again, “{title}”. Hands up for what you think now", step, title);
    }
    if (is_alone_) return has_before() ? tr("The same question again. What do you say now?") : tr("Choose one");
    return has_before() ? tr("The same question again. Hands up for what you think now")
                        : tr("Hands up for one answer");
  }

  Shown shown(const View& view) const override {
    return {hands_shown(view), view.revealed ? right_ : std::nullopt, before_, is_alone_};
  }

  /// The lab's view has the class's hands. A figure is drawn with no class, from its own.
  const Hands& hands_shown(const View& view) const { return view.votes.counts.empty() ? given_hands_ : view.votes; }
  bool has_before() const { return before_.total() > 0; }

  Settings given_;
  std::vector<std::string> choices_;
  bool is_again_;
  bool is_alone_;
  Ballot ballot_;
  std::optional<int> right_;
  std::string situation_;
  std::string asked_;
  Hands before_;
  Hands given_hands_;
  std::optional<std::uint64_t> rising_;  ///< The choice whose last hand is going up
};

}  // namespace

SceneKind lesson_vote_scene() {
  return {
      .name = board::vote,
      .label = translatable("Vote"),
      .secret = "lesson",
      .state = {&board::hands},
      .place = {&board::ask, &board::choices, &board::right, &board::why, &board::alone, &board::order, &board::fixed},
      .make = construct<LessonVote>};
}

SceneKind lesson_vote_again_scene() {
  SceneKind kind = lesson_vote_scene();
  kind.name = board::vote_again;
  kind.label = translatable("Vote again");
  kind.place.insert(kind.place.end(), {&board::before, &board::first_step, &board::first_title});
  return kind;
}

}  // namespace monty
