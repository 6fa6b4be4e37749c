// The three prisoners: the warden names one, and at the end of the explanation turns out to be the host of the doors.
#include "activities/staged/stage.h"

#include "activities/simulate/share_chart.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "stage/cue.h"
#include "stage/props/door_pictures.h"
#include "stage/slider.h"
#include "stage/stage.h"
#include "topics/prisoners/view/prison.h"

namespace monty::staged {
namespace {

constexpr Setting unmasked{
    "unmasked",
    translatable("Unmasked, in per cent"),
    Setting::Kind::count,
    "100",
    translatable("How far the prison has turned into the game show, in the last step of Explain"),
    0,
    100};

constexpr std::string_view rule =
    translatable("One is pardoned, by lot. The warden names B or C as not pardoned, at random if he has a choice.");
constexpr std::string_view plea = translatable("Name another who is not pardoned.");
/// When a trial comes to the warden's answer, and to the pardon.
constexpr double answered = 0.28;
constexpr double freed = 0.62;
constexpr int prisoner_b = 1;

struct Case {
  int pardoned = 0;
  int named = prisoner_b;

  static Case of(const Trial& trial) { return {trial.word(0).at(0) - 'A', trial.word(1).at(0) - 'A'}; }
  bool counts() const { return named == prisoner_b; }
};

/// The lot, and then the coin that the warden follows if he can.
Case case_of(int pardoned, int coin) { return {pardoned, coin == pardoned ? 3 - coin : coin}; }

std::string answer(int named) { return tr("{prisoner} is not pardoned.", letter_of(named)); }

PrisonLook after_naming_b(std::array<std::string, 3> tags) {
  return {.named = prisoner_b, .answers = answer(prisoner_b), .tags = std::move(tags)};
}

Colour colour_of(const Theme& theme, Case one) {
  return one.counts() ? colour_of_prisoner(theme, one.pardoned, one.named) : theme.muted;
}

/// The three in a row, with the pardon in one's hands and a cross on the one who is named.
void draw_case(Canvas& canvas, Rect area, Case one, double judged) {
  const Theme& theme = canvas.theme();
  const bool is_lit = one.counts() && judged > 0.5;
  card(canvas, area, is_lit ? colour_of(theme, one) : theme.line, is_lit);
  const double opacity = one.counts() ? 1 : 1 - 0.75 * judged;
  area = area.inset(4, 3);
  const Rect words = area.cut_bottom(std::clamp(area.height * 0.2, 14.0, 26.0));
  label(canvas, tr("He names {prisoner}", letter_of(one.named)), words,
        {words.height * 0.8,
         is_lit         ? colour_of(theme, one)
         : judged > 0.5 ? theme.muted
                        : theme.ink,
         one.counts() || judged <= 0.5 ? Weight::bold : Weight::regular, Align::centre});
  const Rect row = area.fitted(3.3 * person_aspect);
  for (int prisoner = 0; prisoner < 3; ++prisoner) {
    const Rect place = row.column(prisoner, 3);
    const auto face = prisoner == one.pardoned ? Person::Face::glad : Person::Face::glum;
    draw_person(canvas, inmate(prisoner, face), place.at(0.5, 0.95), place.height, {.opacity = opacity});
    const Rect chest = Rect::around(place.at(0.5, 0.68), place.width * 0.76, place.width * 0.76);
    if (prisoner == one.pardoned) canvas.fit(Sprite::built_in("pardon"), chest, {.opacity = opacity});
    if (prisoner == one.named)
      canvas.cross(chest.centre(), chest.width * 0.3, chest.width * 0.16, mixed(theme.panel, theme.outside, opacity));
  }
}

/// The warden's coin, and in words what it says.
void draw_coin(Canvas& canvas, Rect area, int coin) {
  const double radius = std::min(area.height / 2, is_low(canvas) ? 15.0 : 22.0);
  area = is_narrow(canvas) ? area.limited(90, area.height) : area.limited(area.width, 2 * radius + 20);
  const Rect words = is_narrow(canvas) ? area.cut_left(60) : area.cut_top(20);
  label(canvas, tr("his coin"), words, {14, canvas.theme().muted, Weight::regular, Align::centre});
  canvas.disc(area.centre(), radius, rgb(0xc98716));
  canvas.disc(area.centre(), radius * 0.84, rgb(0xffc733));
  label(canvas, letter_of(coin), area, {radius * 1.1, light_theme.ink, Weight::bold, Align::centre});
}

/// A table of the lot against the coin. On an upright phone the lot runs down it.
void draw_cases(Canvas& canvas, Rect area, double judged) {
  const bool is_upright = is_narrow(canvas);
  area = area.limited(area.height * 2.6 + 120, area.height);
  Rect coins = is_upright ? area.cut_top(24) : area.cut_left(78, 4);
  const double title = is_compact(canvas) ? 19 : 27;
  if (!is_upright) coins.cut_top(title);
  const auto half = [&](Rect whole, int coin) {
    return is_upright ? whole.column(coin - 1, 2, 6) : whole.row(coin - 1, 2, 6);
  };
  for (int pardoned = 0; pardoned < 3; ++pardoned) {
    Rect both = is_upright ? area.row(pardoned, 3, 2) : area.column(pardoned, 3, area.width / 70);
    label(canvas, tr("{prisoner} is pardoned", letter_of(pardoned)), both.cut_top(title),
          {title * 0.73, colour_of_prisoner(canvas.theme(), pardoned, prisoner_b), Weight::bold, Align::centre});
    for (int coin = 1; coin <= 2; ++coin) draw_case(canvas, half(both, coin), case_of(pardoned, coin), judged);
  }
  for (int coin = 1; coin <= 2; ++coin) draw_coin(canvas, half(coins, coin), coin);
}

/// Who was pardoned in each of the latest trials. Those in which he named C are pale.
void draw_latest(Canvas& canvas, Rect strip, const Moment& moment) {
  const Theme& theme = canvas.theme();
  label(canvas, tr("Who was pardoned lately. Pale: he named C, so it does not count"), strip.cut_bottom(15, 2),
        {13.5, theme.muted, Weight::regular, Align::centre});
  const int places = std::max(1, static_cast<int>(strip.width / 50));
  const int shown = static_cast<int>(std::min<std::uint64_t>(moment.done, places));
  for (int place = 0; place < shown; ++place) {
    const Case one = Case::of(moment.trials.at(moment.done - shown + place));
    Rect tile = strip.column(place, places, 3);
    card(canvas, tile, one.counts() ? colour_of(theme, one) : theme.line);
    label(canvas, letter_of(one.pardoned), tile.cut_right(17),
          {16, one.counts() ? colour_of(theme, one) : theme.line, Weight::bold});
    draw_head(canvas, inmate(one.pardoned, Person::Face::glad), tile.at(0.53, 0.58), 10,
              {.opacity = one.counts() ? 1 : 0.3});
  }
}

class Prisoners : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {tr("A hears that B is not pardoned. What is A’s chance now?"), translated(rule)};
  }

  std::optional<int> right_answer(const python::Solution& exact) const override { return place_among_thirds(exact); }

  Heading heading(const Moment& moment) const override { return {headline(moment), translated(rule)}; }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_set(canvas, cut_first_part(canvas, area, 0.6, 0.72), moment);
    draw_data(canvas, area, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (!moment.is_vote && !is_compact(canvas) && moment.done > 0) draw_latest(canvas, area.cut_bottom(55, 6), moment);
    draw_prison(canvas, area, look_at(moment), pictures_in(moment.view));
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_share(
        canvas, area, moment,
        {translatable("A is pardoned"), translatable_plural("{count} time he named B", "{count} times he named B"),
         translatable("trials"), &Theme::staying});
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& trial) const override {
    return {{Cue::tap, answered}, {Case::of(trial).pardoned == 0 ? Cue::fanfare : Cue::door, freed}};
  }

  Heading step_heading(const Step& step) const override {
    switch (step.number) {
      case 1:
        return {tr("The lot and the warden’s coin make six equally likely cases"),
                tr("He names the one that the coin shows, unless that one is pardoned.")};
      case 2:
        return {tr("He names B in three. A is pardoned in one of those, and C in two."),
                tr("If C is pardoned he must name B. If A is, he does so only half the time.")};
      case 3:
        return {tr("A’s chance is still {asker}, and C’s is now {other}", chance(step, true), chance(step, false)),
                tr("The warden could never have named A, but he could have named C.")};
      default:
        return {tr("It is the three doors in disguise"),
                tr("A is your pick, the pardon is the car, and the warden is the host.")};
    }
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    if (step.number == 1) return draw_cases(canvas, area, 0);
    if (step.number == 2) return draw_cases(canvas, area, eased(step.progress, 0, 0.5));
    const std::string stays = chance(step, true);
    const std::string switches = chance(step, false);
    PrisonLook look = after_naming_b({"A: " + stays, "B: 0", "C: " + switches});
    const Rect alone = area.limited(area.height * 2, area.width);
    if (step.number == 3) {
      look.naming = eased(step.progress, 0, 0.4);
      return draw_prison(canvas, alone, look, pictures_in(step.view));
    }
    const double wanted = share_unmasked();
    if (!step.view.is_figure) {
      draw_slider(canvas, area.cut_bottom(fingertip, 2).limited(340, fingertip),
                  {tr("Take off the disguise"), percent(wanted, 0), wanted, canvas.theme().accent, "unmask"});
    }
    if (!is_narrow(canvas)) area = area.limited(area.width, area.width * 0.36);
    const auto half = [&](int which) { return is_narrow(canvas) ? area.row(which, 2, 6) : area.column(which, 2, 12); };
    draw_prison(canvas, half(0), look, pictures_in(step.view));
    look.unmasked = wanted * step.progress;
    if (look.unmasked > 0.6) {
      look.tags = {stays, tr("goat"), switches};
      if (!is_compact(canvas)) look.tags = {tr("stay: {chance}", stays), tr("goat"), tr("switch: {chance}", switches)};
      look.answers = tr("Door 2 has a goat.");
    }
    draw_prison(canvas, half(1), look, pictures_in(step.view));
  }

  Table step_data(const Step& /*step*/) const override {
    Table table{{"pardoned", "coin", "named"}};
    for (int each = 0; each < 6; ++each) {
      const int coin = 1 + each % 2;
      table.push_back({letter_of(each / 2), letter_of(coin), letter_of(case_of(each / 2, coin).named)});
    }
    return table;
  }

  bool apply(const Move& move, Settings& settings) const override {
    const auto share = slid_to(move, "unmask", share_unmasked(), 0.25);
    if (share) settings.set(unmasked, std::to_string(std::lround(*share * 100)));
    return share.has_value();
  }

 private:
  double share_unmasked() const { return static_cast<double>(setup().settings.count(unmasked)) / 100; }

  static std::string chance(const Step& step, bool is_a) {
    return step.exact.chance_of(python::Datum::of_bool(is_a)).text();
  }

  static std::string headline(const Moment& moment) {
    if (!moment.is_close_up) {
      const Tally pardons = moment.truths();
      if (pardons.games == 0) return tr("The warden has not named B yet");
      const auto exact = moment.is_answered() ? chance_of_true(*moment.exact) : std::nullopt;
      return sentences({trn("The warden named B {count} time. A was pardoned in {share} of those.",
                            "The warden named B {count} times. A was pardoned in {share} of those.", pardons.games,
                            share_text(pardons)),
                        exact ? tr("The exact chance is {chance}.", exact->text()) : ""});
    }
    const Case one = Case::of(*moment.trial());
    if (moment.progress() < answered) return tr("The lot is drawn, and A asks the warden");
    if (moment.progress() < freed) return tr("The warden names {prisoner}. Who is pardoned?", letter_of(one.named));
    if (one.counts()) return tr("The warden named B, and {prisoner} is pardoned", letter_of(one.pardoned));
    return tr("{prisoner} is pardoned. The warden named C, so this one does not count.", letter_of(one.pardoned));
  }

  static PrisonLook look_at(const Moment& moment) {
    if (moment.is_vote) return after_naming_b({trc("under a prisoner", "asks"), trc("under a prisoner", "named"), ""});
    if (moment.trial() == nullptr) return {.asks = translated(plea)};
    if (!moment.is_close_up) {
      const Tally pardons = moment.truths();
      return after_naming_b({share_text(pardons), trc("under a prisoner", "named"),
                             share_text({pardons.games - pardons.wins, pardons.games})});
    }
    const double progress = moment.progress();
    if (progress < answered) return {.asks = translated(plea)};
    const Case one = Case::of(*moment.trial());
    PrisonLook look{
        .named = one.named, .naming = eased(progress, answered, answered + 0.2), .answers = answer(one.named)};
    look.tags[one.named] = trc("under a prisoner", "named");
    if (progress < freed) return look;
    look.pardoned = one.pardoned;
    look.freeing = std::min(1.0, (progress - freed) / 0.3);
    look.tags[one.pardoned] = trc("under a prisoner", "pardoned");
    return look;
  }
};

}  // namespace

StageKind prisoners_stage() {
  return {
      .settings = {&unmasked}, .steps = 4, .step_seconds = 2.6, .trial_seconds = 4, .make = construct_stage<Prisoners>};
}

}  // namespace monty::staged
