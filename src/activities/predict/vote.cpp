#include "activities/predict/vote.h"

#include <algorithm>

#include "activities/topic.h"
#include "core/messages.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty {
namespace {

constexpr const char* select_move = "option";
constexpr double list_pitch = 49;

/// One answer of a vote, as its card shows it.
struct AnswerCard {
  const Ballot& ballot;
  const Hands& hands;
  const Hands& before;
  int answer;

  std::string name() const { return ballot.label(answer); }
  std::string one_more() const { return with_argument(lab_move::hand, std::to_string(answer)); }
  bool has_before() const { return before.total() > 0; }
  double share_of(const Hands& vote) const { return 1.0 * vote[answer] / std::max(vote.total(), 1); }

  void draw_own_choice(Canvas& canvas, Rect area) const {
    const bool both = before[answer] > 0 && hands[answer] > 0;
    area = area.limited(area.width, both ? 54 : 26);
    if (before[answer] > 0) plate(canvas, tr("Your first answer"), both ? area.cut_top(area.height / 2 - 1, 2) : area);
    if (hands[answer] > 0) tag(canvas, tr("Your answer"), area, answer_colour(canvas.theme(), answer));
  }

  void draw_count(Canvas& canvas, Rect area, bool is_figure, bool takes_typing) const {
    const Theme& theme = canvas.theme();
    const Colour colour = answer_colour(theme, answer);
    if (area.height > (is_compact(canvas) ? 56 : 40)) {
      bar(canvas, area.cut_bottom(has_before() ? 5 : 7, 2), share_of(hands), colour);
      if (has_before()) bar(canvas, area.cut_bottom(5, 2), share_of(before), mixed(theme.muted, theme.panel, 0.3));
    }
    const std::string counter = tr("Votes for {answer}", name());
    // With many choices there is room for only one button.
    if (!is_figure && area.width > (is_compact(canvas) ? 96 : 76) + (has_before() ? 64 : 28)) {
      area = stepper(canvas, area, counter, ballot.voting(hands, answer, hands[answer] - 1), one_more(), colour);
    } else if (!is_figure) {
      button(canvas, {"+", one_more(), colour, false, tr("{control}, more", counter)},
             area.cut_right(fingertip, 2).limited(fingertip, fingertip));
    }
    if (is_figure && hands.total() == 0 && !has_before()) return;
    if (has_before()) {
      area = area.limited(150, 50);
      // Translators: these head the hands of the first vote, and "now" those of the second. "was" has little room.
      draw_number(canvas, area.column(0, 2, 2), area.width < 90 ? tr("was") : tr("before"), before[answer],
                  theme.muted);
      area = area.column(1, 2, 2);
      draw_number(canvas, area, tr("now"), hands[answer], theme.ink);
    } else {
      area = area.limited(110, 56);
      label(canvas, with_separators(hands[answer]), area,
            {std::min(is_compact(canvas) ? 30.0 : 48.0, area.width), theme.ink, Weight::bold, Align::centre});
    }
    if (takes_typing) canvas.box(area, 6, 1.5, colour);
  }

  static void draw_number(Canvas& canvas, Rect area, std::string_view when, int count, Colour ink) {
    label(canvas, when, area.cut_top(is_compact(canvas) ? 13 : 16),
          {14, canvas.theme().muted, Weight::regular, Align::centre});
    label(canvas, with_separators(count), area, {30, ink, Weight::bold, Align::centre});
  }
};

}  // namespace

Change Vote::apply(const Move& move) {
  if (move.argument(lab_move::votes)) {
    has_typed_ = true;
    return {};
  }
  const auto chosen = move.argument(select_move) ? move.argument(select_move) : move.argument(lab_move::hand);
  if (!chosen) return Scene::apply(move);
  selected_ = ballot().answer_numbered(*chosen);
  has_typed_ = false;
  return {};
}

std::vector<Action> Vote::actions(const View& view) const {
  const Shown vote = shown(view);
  const std::vector<int> order = ballot().left_to_right();
  std::vector<Action> all;
  if (vote.is_alone) {
    for (const int answer : order) {
      all.push_back({ballot().label(answer), ballot().voting({}, answer, 1), std::to_string(all.size() + 1)});
    }
    return all;
  }

  const auto beside = [&](int places) {
    const auto place = std::ranges::find(order, selected()) - order.begin();
    return with_argument(select_move, std::to_string(order[(place + places) % answers()]));
  };
  const auto counting = [&](int count) { return ballot().voting(vote.hands, selected(), count); };
  const int count = vote.hands[selected()];
  all = {{tr("Next answer"), beside(1), "return,tab"},
         {tr("Answer to the right"), beside(1), "right"},
         {tr("Answer to the left"), beside(answers() - 1), "left"},
         {tr("One more hand"), counting(count + 1), "up"},
         {tr("One fewer"), counting(count - 1), "down"},
         {tr("Rub out a digit"), counting(count / 10), "backspace"},
         {tr("Clear the votes"), ballot().voting({}, 0, 0), "delete", vote.hands.total() > 0, true}};
  for (int digit = 0; digit < 10; ++digit) {
    // A recount replaces the number, where 20 typed after 20 would make 2,020.
    const int typed = has_typed_ ? count * 10 + digit : digit;
    all.push_back({"", counting(typed > Hands::most ? digit : typed), std::to_string(digit)});
  }
  if (!next_scene_.empty()) all.push_back({tr("Try it"), onward(view).move, "space"});
  return all;
}

void Vote::draw_data(Canvas& canvas, Rect area, const View& view) const {
  draw_cards(canvas, area.limited(900, is_narrow(canvas) ? answers() * 74 : 150), view);
}

Vote::Shown Vote::class_vote(const View& view, std::optional<int> right) {
  return {view.votes, view.revealed && has_votes(view) ? right : std::nullopt};
}

Button Vote::onward(const View& view) const {
  return onward_button(view, tr("Try it  →"), next_scene_, shown(view).hands.total() > 0);
}

void Vote::draw_foot(Canvas& canvas, Rect& area, const View& view) const {
  if (view.is_figure) return;
  const bool is_alone = shown(view).is_alone;
  const bool has_hint = !is_alone && !is_compact(canvas);
  // A lesson's own question may be long, and a phone's bar and a student's already have Next.
  const bool has_button = !next_scene_.empty() || (view.in_lesson && has_hint);
  if (!has_button && !has_hint) return;
  Rect foot = has_button ? cut_button_row(canvas, area, view) : area.cut_bottom(18, 4);
  if (has_button) buttons(canvas, {onward(view)}, has_hint ? foot.cut_right(230, 8) : foot);
  if (!has_hint) return;
  paragraph(canvas, tr("Press an answer for each hand, or type the counts with Enter between"), foot,
            {15, canvas.theme().muted, Weight::regular, Align::centre});
}

Rect Vote::cut_cards(const Canvas& canvas, Rect& area, double height) const {
  return area.cut_bottom(is_narrow(canvas) ? list_pitch * answers() : height, 8).limited(250.0 * answers(), 999);
}

void Vote::draw_cards(Canvas& canvas, Rect area, const View& view) const {
  const Shown vote = shown(view);
  const bool is_list = is_narrow(canvas) || area.width < 2.2 * area.height;
  int place = 0;
  for (const int answer : ballot().left_to_right()) {
    const AnswerCard each{ballot(), vote.hands, vote.before, answer};
    const Rect face = is_list ? area.row(place++, answers(), 3) : area.column(place++, answers(), card_gap);
    if (vote.is_alone) {
      canvas.offer(face, ballot().voting({}, answer, 1), tr("Answer {answer}", each.name()));
    } else {
      canvas.offer(
          face, each.one_more(),
          trn("Answer {answer}: {count} hand", "Answer {answer}: {count} hands", vote.hands[answer], each.name()));
    }
    const Colour colour = answer_colour(canvas.theme(), answer);
    const bool is_right = answer == vote.right;
    card(canvas, face, colour, is_right || (vote.is_alone && vote.hands[answer] > 0));

    Rect inside = face.inset(8, is_list && face.height < 60 ? 0 : is_compact(canvas) ? 2 : 5);
    const bool has_tag = vote.hands[answer] > 0 || vote.before[answer] > 0;
    const double beside = vote.is_alone ? (has_tag ? 170 : 0) : each.has_before() ? 170 : 140;
    const Rect title = is_list ? inside.cut_left(inside.width - beside, 4)
                               : inside.cut_top(std::max(inside.height * 0.35, inside.height - 64));
    paragraph(canvas, (is_right ? "✓ " : "") + each.name(), title,
              {is_compact(canvas) ? 17.0 : 22.0, colour, Weight::bold, is_list ? Align::left : Align::centre});
    // No answer may stand out before the counting starts.
    const bool takes_typing =
        answer == selected() && (selected_ || vote.hands.total() > 0) && !view.is_figure && !is_compact(canvas);
    vote.is_alone ? each.draw_own_choice(canvas, inside)
                  : each.draw_count(canvas, inside, view.is_figure, takes_typing);
  }
}

SceneKind predict_scene(const Topic& topic) {
  SceneKind kind = topic.scene_kind("-vote", translatable("Predict"));
  kind.ballot = &topic.ballot;
  kind.role = SceneKind::Role::takes_vote;
  return kind;
}

}  // namespace monty
