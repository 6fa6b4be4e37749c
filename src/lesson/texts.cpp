// What a lesson writes on the board: a recap, the rules for pairs, and a question to answer in words.
#include <algorithm>
#include <array>

#include "core/messages.h"
#include "draw/wrapping.h"
#include "formats/lessons/lesson_file.h"
#include "lesson/boards.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// Draws the room with the class along its foot, and returns what is left of the board under the headline.
Rect draw_room(Canvas& canvas, Rect area, bool sits_in_pairs, double raised) {
  const Theme& theme = canvas.theme();
  const bool has_class = !is_low(canvas) && theme.scenery != nullptr;
  const Rect room = area;
  Rect seats = area.cut_bottom(has_class ? std::min(area.height * 0.17, 66.0) : 0, 4);
  board::draw_classroom(canvas, room, area.bottom(), seats.height * 0.5);
  if (has_class) {
    const std::array shirts{theme.switching, theme.staying, theme.third, theme.accent, theme.inside};
    const Rect desk = seats.cut_bottom(7);
    const double unit = seats.height / 1.25;
    seats = seats.limited(860, seats.height);
    const int pairs = std::max(1, static_cast<int>(seats.width / (unit * 2.9)));
    for (int number = 0; number < 2 * pairs; ++number) {
      const Rect pair = seats.column(number / 2, pairs);
      const Rect seat = (sits_in_pairs ? pair.limited(2 * unit, pair.height) : pair).column(number % 2, 2);
      board::draw_pupil(canvas, seat.limited(unit, seat.height), number, shirts[number % shirts.size()],
                        number % 5 == 2 ? raised : 0);
    }
    canvas.fill(canvas.snapped({0, desk.y, canvas.bounds().width, desk.height}), theme.scenery->floor);
  }
  return area.limited(900, area.height).inset(is_compact(canvas) ? 10 : 40, is_compact(canvas) ? 5 : 14).moved({0, -4});
}

class BoardList : public Scene {
 public:
  explicit BoardList(const Recipe& recipe) : Scene(recipe), is_recap_(recipe.scene == board::recap) {
    const Settings example{
        {"points", is_recap_
                       ? board::lines({tr("One trial tells you little."), tr("Many trials settle on the chance.")})
                       : board::lines({tr("One of you tosses a coin 20 times."), tr("The other keeps the tally.")})}};
    const Settings given = board::or_example(recipe.settings, board::points, example);
    points_ = board::list_in(given.text(board::points));
    if (points_.empty() || points_.size() > most_points)
      given.refuse(board::points, tr("give one to eight, with semicolons between"));
  }

  Heading heading(const View& /*view*/) const override {
    const std::string usual = is_recap_ ? tr("What we found") : tr("In pairs");
    return {settings().has(board::heading) ? settings().text(board::heading) : usual,
            is_recap_    ? tr("To take away")
            : is_alone() ? tr("What each pair does in class. Try it if you can")
                         : tr("What each pair does")};
  }

  std::string caption() const override { return is_recap_ ? tr("A recap") : tr("The rules for pairs"); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (view.in_lesson && !is_compact(canvas) && !is_alone())
      buttons(canvas, {onward_button(view, "", "")}, cut_button_row(canvas, area, view));
    draw_data(canvas, draw_room(canvas, area, !is_recap_, 0), view);
  }

  void draw_data(Canvas& canvas, Rect area, const View& /*view*/) const override {
    const Theme& theme = canvas.theme();
    const int count = static_cast<int>(points_.size());
    area = area.limited(area.width, count * 84.0);
    const double disc = std::min(is_compact(canvas) ? 22.0 : 34.0, area.height / count - 2);
    const Rect numbers = area.cut_left(disc, disc * 0.45);
    TextStyle style{is_compact(canvas) ? 17.0 : 24.0, theme.ink};
    // The points share the size of the longest.
    for (const std::string& point : points_)
      style.size = fit_paragraph(canvas, point, area.row(0, count, 3), style, {.least_size = 10}).size;
    for (int number = 0; number < count; ++number) {
      const Rect badge = numbers.row(number, count, 3).limited(disc, disc);
      canvas.disc(badge.centre(), disc / 2, is_recap_ ? theme.accent : theme.third);
      label(canvas, std::to_string(number + 1), badge, {disc * 0.6, theme.on_accent, Weight::bold, Align::centre});
      paragraph(canvas, points_[number], area.row(number, count, 3), style);
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{Row{"number", "text"}};
    for (const std::string& point : points_) table.push_back({std::to_string(table.size()), point});
    return table;
  }

 private:
  bool is_alone() const { return settings().has(board::alone); }

  bool is_recap_;
  std::vector<std::string> points_;
};

class BoardQuestion : public Scene {
 public:
  explicit BoardQuestion(const Recipe& recipe)
      : Scene(recipe),
        given_(board::or_example(recipe.settings, board::ask,
                                 {{"ask", tr("Why do many trials tell you more than a few?")},
                                  {"why", tr("Good luck and bad luck even out.")}})) {}

  std::vector<Action> actions(const View& /*view*/) const override {
    if (!takes_reply()) return {};
    return {{tr("Write your answer"), lesson_move::answer, "return"}};
  }

  Heading heading(const View& /*view*/) const override {
    return {given_.has(board::heading) ? given_.text(board::heading) : tr("A question"), instruction()};
  }

  std::string caption() const override { return tr("A question"); }
  bool has_secret() const override { return given_.has(board::why); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const bool has_reply = given_.has(board::reply);
    if (takes_reply() && !view.is_figure) {
      buttons(canvas,
              {{has_reply ? tr("Change it") : tr("Write your answer"), lesson_move::answer, canvas.theme().accent,
                !has_reply}},
              cut_button_row(canvas, area, view));
    } else if (view.in_lesson && !is_compact(canvas) && !is_alone()) {
      buttons(canvas, {onward_button(view, "", "")}, cut_button_row(canvas, area, view));
    }
    draw_data(canvas, draw_room(canvas, area, false, 1), view);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const bool shows_why = view.revealed && given_.has(board::why);
    const std::string under = given_.text(shows_why ? board::why : board::reply);
    if (!under.empty()) {
      const Rect place = area.cut_bottom(area.height * 0.46, 8);
      card(canvas, place, shows_why ? theme.inside : theme.accent);
      paragraph(canvas, under, place.inset(is_compact(canvas) ? 6 : 16, 4),
                {is_compact(canvas) ? 15.0 : 21.0, theme.ink, Weight::regular, Align::centre});
    }
    paragraph(canvas, given_.text(board::ask), area,
              {is_compact(canvas) ? 20.0 : 30.0, theme.ink, Weight::regular, Align::centre});
  }

  Table chart_data(const View& view) const override {
    return {Row{"question", "answer"}, {given_.text(board::ask), view.revealed ? given_.text(board::why) : ""}};
  }

 private:
  bool is_alone() const { return given_.has(board::alone); }
  bool takes_reply() const { return is_alone() && !given_.has(board::fixed); }

  std::string instruction() const {
    if (!is_alone()) return tr("Write your answer, and say why");
    if (!takes_reply()) return tr("Your answer is fixed");
    if (given_.has(board::tree))
      return given_.has(board::number) ? tr("Draw the tree on paper, and answer with a number")
                                       : tr("Draw the tree on paper, and answer in your own words");
    return given_.has(board::number) ? tr("Answer with a number") : tr("Answer in your own words");
  }

  Settings given_;
};

}  // namespace

SceneKind lesson_recap_scene() {
  return {.name = board::recap,
          .label = translatable("Recap"),
          .place = {&board::heading, &board::points, &board::alone},
          .make = construct<BoardList>};
}

SceneKind lesson_pairs_scene() {
  SceneKind kind = lesson_recap_scene();
  kind.name = board::pairs;
  kind.label = translatable("In pairs");
  return kind;
}

SceneKind lesson_question_scene() {
  return {
      .name = board::question,
      .label = translatable("Question"),
      .secret = "lesson",
      .state = {&board::reply},
      .place = {&board::heading, &board::ask, &board::why, &board::alone, &board::fixed, &board::number, &board::tree},
      .make = construct<BoardQuestion>};
}

}  // namespace monty
