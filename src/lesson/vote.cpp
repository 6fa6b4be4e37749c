// A lesson's own question with a show of hands, and the same again at the end, beside the first.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "activities/predict/ballot.h"
#include "activities/predict/hand_counter.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"
#include "lesson/boards.h"
#include "stage/cue.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// Beyond this a crowd is drawn to scale, and not pupil for pupil.
constexpr int most_pupils = 30;

Settings example_vote() {
  return {{"ask", "A fair coin has landed heads five times running. What comes next?"},
          {"choices", "Heads is likelier;Tails is likelier;No difference"},
          {"right", "3"},
          {"why", "The coin has no memory."}};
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

class LessonVote : public Scene {
 public:
  explicit LessonVote(const Recipe& recipe)
      : Scene(recipe),
        given_(board::or_example(recipe.settings, board::ask, example_vote())),
        choices_(board::list_in(given_.text(board::choices))),
        is_again_(recipe.scene == board::vote_again),
        is_alone_(given_.has(board::alone)) {
    if (choices_.size() < 2 || choices_.size() > most_choices)
      given_.refuse(board::choices, "give two to six, with semicolons between");
    for (const std::string& choice : choices_)
      ballot_.answers.push_back({choice, choice, choice_colours[ballot_.answers.size()]});
    if (given_.has(board::right)) right_ = given_.number(board::right) - 1;
    if (right_ >= count()) given_.refuse(board::right, "there are not so many choices");
    hands_ = read_hands(board::hands, given_.text(board::hands));
    before_ = read_hands(board::before, given_.text(board::before));

    // The last sentence is the question itself, and those before it set the scene.
    const std::string text = given_.text(board::ask);
    const std::size_t stop = text.rfind(". ");
    situation_ = stop == std::string::npos ? "" : text.substr(0, stop + 1);
    asked_ = text.substr(stop == std::string::npos ? 0 : stop + 2);
  }
  // The ballot looks into `choices_`.
  LessonVote(const LessonVote&) = delete;
  LessonVote& operator=(const LessonVote&) = delete;

  void apply(std::string_view move) override {
    if (const auto counts = argument(move, lab_move::votes)) {
      earlier_ = std::exchange(hands_, read_hands(board::hands, std::string(*counts)));
      animate(0.3);
      cue(Cue::tap);
    }
    if (!counter_.follow(move, ballot_)) Scene::apply(move);
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    if (!is_alone_) return counter_.actions(ballot_, hands_);
    std::vector<Action> all;
    all.reserve(choices_.size());
    for (int choice = 0; choice < count(); ++choice)
      all.push_back({choices_[choice], ballot_.voting({}, choice, 1), std::to_string(choice + 1)});
    return all;
  }

  Heading heading(const View& view) const override {
    if (view.revealed && right_) return {asked_, "The answer: " + choices_[*right_]};
    if (is_alone_) return {asked_, is_again_ ? "The same question again. What do you say now?" : "Choose one"};
    return {asked_, is_again_ ? "The same question again. Hands up for what you think now" : "Hands up for one answer"};
  }

  std::string caption() const override { return is_again_ ? "A show of hands, before and after" : "A show of hands"; }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (view.in_lesson && (is_alone_ ? !is_low(canvas) : !is_compact(canvas)))
      buttons(canvas, {onward_button(view, "", "", hands_.total() > 0)}, cut_button_row(canvas, area, view));
    const std::string told = view.revealed && given_.has(board::why) ? given_.text(board::why) : situation_;
    const Rect room = area;
    const double cards = is_narrow(canvas) ? std::min(count() * 74.0, area.height * (told.empty() ? 0.9 : 0.74))
                         : is_low(canvas)  ? 112
                                           : 116;
    const Rect row = area.cut_bottom(cards + 5).inset(0, 2.5).moved({0, -2.5}).limited(900, cards);
    const double wanted = told.empty() ? 0 : is_narrow(canvas) ? 130 : told.size() > 170 ? 76 : 52;
    const Rect text =
        area.cut_top(std::min(wanted, area.height - 12), 0).limited(std::min(area.width - 24, 860.0), 999);
    area.cut_top(is_compact(canvas) ? 6 : 17);
    board::draw_classroom(canvas, room, area.y, cards * 0.8);
    paragraph(canvas, told, text,
              {is_compact(canvas) ? 16.0 : 19.0, canvas.theme().ink, Weight::regular, Align::centre});
    if (!is_narrow(canvas) && area.height > 50)
      draw_picture(canvas, {row.x, area.y + 4, row.width, row.y - area.y - 3}, view);
    draw_cards(canvas, row, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& /*view*/) const override {
    const Theme& theme = canvas.theme();
    int largest = 1;
    for (int choice = 0; choice < count(); ++choice) largest = std::max({largest, hands_[choice], before_[choice]});
    const int drawn = std::min(largest, most_pupils);
    const auto to_scale = [&](int hands) { return (hands * drawn + largest - 1) / largest; };
    for (int choice = 0; choice < count(); ++choice) {
      Rect place = area.column(choice, count(), gap).inset(6, 0);
      if (has_before()) {
        draw_crowd(canvas, place.cut_left(place.width / 2 - 3, 6), to_scale(before_[choice]), drawn, 11 * choice,
                   mixed(theme.muted, theme.panel, 0.3), 1);
      }
      const Colour shirt = theme.*choice_colours[choice];
      // Until there are hands, someone waits at each desk.
      if (hands_.total() == 0 && !has_before()) draw_crowd(canvas, place, 1, 1, 11 * choice, shirt, 0);
      draw_crowd(canvas, place, to_scale(hands_[choice]), drawn, 11 * choice, shirt,
                 hands_[choice] > earlier_[choice] ? eased(progress(), 0, 1) : 1);
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    draw_cards(canvas, area.limited(900, is_narrow(canvas) ? count() * 74 : 150), view);
  }

  Table chart_data(const View& /*view*/) const override {
    Table table = ballot_.data(hands_);
    if (!is_again_) return table;
    table.front().emplace_back("before");
    for (int choice = 0; choice < count(); ++choice) table[choice + 1].push_back(std::to_string(before_[choice]));
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = Scene::recipe();
    hands_.total() > 0 ? recipe.settings.set(board::hands, hands_.text()) : recipe.settings.erase(board::hands);
    return recipe;
  }

 private:
  static constexpr double gap = 8;

  int count() const { return static_cast<int>(choices_.size()); }
  bool has_before() const { return before_.total() > 0; }

  Hands read_hands(const Setting& setting, const std::string& text) const {
    if (text.empty()) return {};
    const auto hands = Hands::parse(text);
    if (hands && hands->counts.size() == choices_.size()) return *hands;
    Settings{{std::string(setting.name), text}}.refuse(setting, "give a count up to 9999 for each choice: 5,8,15");
  }

  void draw_cards(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    for (int choice = 0; choice < count(); ++choice) {
      const Rect place = is_narrow(canvas) ? area.row(choice, count(), 4) : area.column(choice, count(), gap);
      const Colour colour = theme.*choice_colours[choice];
      const bool is_right = view.revealed && choice == right_;
      if (is_alone_) {
        canvas.offer(place, ballot_.voting({}, choice, 1), "Answer " + choices_[choice]);
      } else {
        canvas.offer(place, fmt::format("option {}", choice),
                     fmt::format("Answer {}: {}", choices_[choice], counted(hands_[choice], "hand")));
      }
      const bool is_typed_in = !view.is_figure && !is_compact(canvas) && counter_.is_marked(choice, hands_);
      card(canvas, place, colour, is_alone_ ? hands_[choice] > 0 : view.revealed && right_ ? is_right : is_typed_in);

      Rect inside = place.inset(8, is_compact(canvas) ? 2 : 6);
      const Rect name = is_narrow(canvas) ? inside.cut_left(inside.width - 170, 4) : inside.cut_top(inside.height - 62);
      paragraph(
          canvas, (is_right ? "✓ " : "") + choices_[choice], name,
          {is_compact(canvas) ? 17.0 : 22.0, colour, Weight::bold, is_narrow(canvas) ? Align::left : Align::centre});
      is_alone_ ? draw_own_choice(canvas, inside, choice) : draw_count(canvas, inside, view, choice);
    }
  }

  void draw_own_choice(Canvas& canvas, Rect area, int choice) const {
    const Theme& theme = canvas.theme();
    const bool both = before_[choice] > 0 && hands_[choice] > 0;
    area = area.limited(area.width, both ? 54 : 26);
    if (before_[choice] > 0) plate(canvas, "Your first answer", both ? area.cut_top(area.height / 2 - 1, 2) : area);
    if (hands_[choice] > 0) tag(canvas, "Your answer", area, theme.*choice_colours[choice]);
  }

  void draw_count(Canvas& canvas, Rect area, const View& view, int choice) const {
    const Theme& theme = canvas.theme();
    const Colour colour = theme.*choice_colours[choice];
    const auto share = [&](const Hands& hands) { return 1.0 * hands[choice] / std::max(hands.total(), 1); };
    if (area.height > 56) {
      bar(canvas, area.cut_bottom(has_before() ? 5 : 7, 2), share(hands_), colour);
      if (has_before()) bar(canvas, area.cut_bottom(5, 2), share(before_), mixed(theme.muted, theme.panel, 0.3));
    }
    const std::string name = "Votes for " + choices_[choice];
    // With many choices there is room for only one button.
    if (!view.is_figure && area.width > (is_compact(canvas) ? 96 : 76) + (has_before() ? 64 : 20)) {
      area = stepper(canvas, area, name, ballot_.voting(hands_, choice, hands_[choice] - 1),
                     ballot_.voting(hands_, choice, hands_[choice] + 1), colour);
    } else if (!view.is_figure) {
      button(canvas, {"+", ballot_.voting(hands_, choice, hands_[choice] + 1), colour, false, name + ", more"},
             area.cut_right(fingertip, 2).limited(fingertip, fingertip));
    }
    if (view.is_figure && hands_.total() == 0 && !has_before()) return;
    const auto column = [&](Rect place, const char* when, int hands, Colour ink) {
      label(canvas, when, place.cut_top(is_compact(canvas) ? 13 : 16),
            {14, theme.muted, Weight::regular, Align::centre});
      label(canvas, with_separators(hands), place, {30, ink, Weight::bold, Align::centre});
    };
    if (!has_before()) {
      label(canvas, with_separators(hands_[choice]), area, {44, theme.ink, Weight::bold, Align::centre});
      return;
    }
    area = area.limited(150, 50);
    column(area.column(0, 2, 2), area.width < 90 ? "was" : "before", before_[choice], theme.muted);
    column(area.column(1, 2, 2), "now", hands_[choice], theme.ink);
  }

  Settings given_;
  std::vector<std::string> choices_;
  bool is_again_;
  bool is_alone_;
  Ballot ballot_;
  std::optional<int> right_;
  std::string situation_;
  std::string asked_;
  Hands before_;
  Hands hands_;
  Hands earlier_;  ///< Before the last change
  HandCounter counter_;
};

}  // namespace

SceneKind lesson_vote_scene() {
  return {.name = board::vote,
          .label = "Vote",
          .secret = "lesson",
          .state = {&board::hands},
          .place = {&board::ask, &board::choices, &board::right, &board::why, &board::alone},
          .make = construct<LessonVote>};
}

SceneKind lesson_vote_again_scene() {
  SceneKind kind = lesson_vote_scene();
  kind.name = board::vote_again;
  kind.label = "Vote again";
  kind.place.push_back(&board::before);
  return kind;
}

}  // namespace monty
