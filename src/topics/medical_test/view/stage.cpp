// The medical test: people are tested one by one and sorted, and the reason is told with a crowd of a thousand.
#include "activities/staged/stage.h"

#include <fmt/core.h>

#include <array>

#include "activities/simulate/share_chart.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/slider.h"
#include "stage/stage.h"
#include "topics/medical_test/view/clinic.h"
#include "topics/medical_test/view/frequencies.h"

namespace monty::staged {
namespace {

constexpr Setting positives_alone{"positives", translatable("Positives alone"), Setting::Kind::flag, "",
                                  translatable("Show only the people who tested positive")};

struct Rate {
  std::string_view parameter;
  std::string_view move;
  std::string_view name;
  std::string_view short_name;
  Colour Theme::*colour;
  double bend;       ///< The rate is the slider's share to this power, which gives the rare illnesses room
  double least = 0;  ///< That a drag gives. Below it, an arrow key's step would round to nothing
};

// No name starts with "Ill", which in our type looks like III.
constexpr std::array<Rate, 3> rates{
    {{"ILL", "ill", translatable("People who are ill"), translatable("Are ill"), &Theme::staying, 3, 0.001},
     // Translators: "Found" is short for the ill who test positive.
     {"SENSITIVITY", "sensitivity", translatable("The ill who test positive"), translatable("Found"), &Theme::switching,
      1},
     {"FALSE_ALARM", "false-alarm", translatable("The healthy who test positive"), translatable("False alarm"),
      &Theme::accent, 2}}};

Patient patient_in(const Trial& trial) { return {trial.number(0) != 0, trial.number(1) != 0}; }

class MedicalTest : public Stage {
 public:
  explicit MedicalTest(Setup given)
      : Stage(std::move(given)),
        rates_{setup().fraction("ILL"), setup().fraction("SENSITIVITY"), setup().fraction("FALSE_ALARM")},
        imagined_(imagine(rates_)) {}

  Heading question() const override { return {tr("You test positive. How likely is it that you are ill?"), rule()}; }

  std::optional<int> right_answer(const python::Solution& exact) const override {
    const auto chance = chance_of_true(exact);
    if (!chance) return {};
    return *chance < Fraction(1, 4) ? 0 : *chance <= Fraction(1, 2) ? 1 : *chance <= Fraction(3, 4) ? 2 : 3;
  }

  Heading heading(const Moment& moment) const override {
    if (moment.is_close_up && moment.done <= few) return {visit_text(*moment.trial(), moment.progress()), rule()};
    const Tally ill = moment.truths();
    if (ill.games == 0) return {tr("Nobody has tested positive yet"), rule()};
    const auto exact = moment.is_answered() ? chance_of_true(*moment.exact) : std::nullopt;
    const std::string found = with_separators(ill.wins);
    const std::string positives = with_separators(ill.games);
    return {exact ? tr("The ill among those who tested positive: {ill} of {positives}, or {share}. The exact chance is "
                       "{chance}",
                       found, positives, share_text(ill), percent(*exact))
                  : tr("The ill among those who tested positive: {ill} of {positives}, or {share}", found, positives,
                       share_text(ill)),
            rule()};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    const bool is_window = !moment.view.is_figure;
    const bool abreast = is_narrow(canvas) || area.height < 300 || area.width < 680;
    if (is_window && abreast) draw_sliders(canvas, area, true);
    const double above = 1 - (area.height < 460 ? 58 : 200) / std::max(area.height, 160.0);
    draw_set(canvas, cut_first_part(canvas, area, 0.6, above), moment);
    if (is_window && !abreast) draw_sliders(canvas, area, false);
    draw_data(canvas, area, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (moment.is_vote) return draw_puzzle(canvas, area);
    // The mats are laid out for those still to come, so that nobody has to move at each arrival.
    const bool is_visited = moment.is_close_up && moment.acted > 0;
    const std::uint64_t come = moment.done + (is_visited ? 1 : 0);
    const std::uint64_t room = std::min(come <= few ? few : come <= 10 * few ? 10 * few : largest_crowd, moment.total);
    std::vector<Patient> crowd;
    for (const Trial& trial : moment.trials.first(static_cast<std::size_t>(room), true))
      crowd.push_back(patient_in(trial));
    const auto arrived = std::span(crowd).first(static_cast<std::size_t>(std::min(moment.done, room)));

    if (moment.done > largest_crowd) {
      label(canvas,
            trn("The first {shown} of {count} person", "The first {shown} of {count} people", moment.done,
                with_separators(largest_crowd)),
            area.cut_bottom(15, 2), {13.5, canvas.theme().muted, Weight::regular, Align::centre});
    }
    const Clinic clinic = draw_clinic(canvas, area, come <= few ? 0.42 : is_compact(canvas) ? 0.13 : 0.17);
    const bool is_alone = setup().settings.has(positives_alone);
    const Arrangement sorted = arrange(canvas, crowd, is_alone ? Sorting::positives : Sorting::by_result, clinic.floor);
    draw_pens(canvas, sorted, Census::taken(arrived));
    draw_crowd(canvas, arrived, sorted, sorted, 1);
    if (is_visited) {
      const auto place = moment.done < room ? sorted.feet[arrived.size()] : std::nullopt;
      draw_visit(canvas, clinic, patient_in(*moment.trial()), arrived.size(),
                 moment.view.calm ? visit_leaves : moment.progress(), place.value_or(clinic.wall.at(0.97, 1)),
                 place ? sorted.height : 0);
    } else if (moment.trial() != nullptr && moment.is_close_up) {
      draw_result(canvas, clinic, patient_in(*moment.trial()).positive);
    }
    if (moment.view.is_figure || moment.done <= few) return;
    const std::string offer = is_alone ? tr("Show everyone") : tr("Positives alone");
    if (is_compact(canvas)) {
      canvas.offer(area, "positives", offer);
    } else {
      button(canvas, {offer, "positives", canvas.theme().switching, false},
             clinic.wall.inset(8, 0).cut_right(130).limited(130, 30));
    }
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_share(canvas, area, moment,
               {.name = translatable("Really ill"),
                .noun = translatable_plural("{count} positive", "{count} positives"),
                .axis = translatable("people tested"),
                .colour = &Theme::staying});
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& trial) const override {
    return {{patient_in(trial).positive ? Cue::chime : Cue::tap, visit_is_told}};
  }

  Heading step_heading(const Step& step) const override {
    const Census& census = imagined_.census;
    const auto count = [](std::uint64_t people) { return with_separators(people); };
    switch (step.number) {
      case 1:
        return {trn("Imagine {count} person who takes the test", "Imagine {count} people who take the test",
                    imagined_.people),
                rule()};
      case 2: return {tr("Sort them by illness: {ill} and {healthy}", census.text(true), census.text(false)), rule()};
      case 3:
        return {tr("The test flags {found} of the ill, and {false_alarms} of the healthy", count(census.found()),
                   count(census.false_alarms())),
                rule()};
      default: break;
    }
    if (census.positive() == 0) return {tr("Nobody in this crowd tests positive"), rule()};
    return {trn("You are one of the positives. The ill are {count} of {positives}, about {share}",
                "You are one of the positives. The ill are {count} of {positives}, about {share}", census.found(),
                count(census.positive()), share_text({census.found(), census.positive()})),
            rule()};
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    if (!step.view.is_figure) draw_sliders(canvas, area, true);
    std::string words = working(step);
    if (imagined_.people > largest_crowd)
      words = sentences({words, trn("(Each full-size figure is {count} person.)",
                                    "(Each full-size figure is {count} people.)", imagined_.people / largest_crowd)});
    paragraph(canvas, words,
              area.cut_bottom(is_narrow(canvas) ? 36
                              : is_low(canvas)  ? 16
                                                : 24,
                              4),
              {is_compact(canvas) ? 14.0 : 18.0, canvas.theme().ink, Weight::regular, Align::centre});
    const Clinic clinic = draw_clinic(canvas, area, is_low(canvas) ? 0.05 : 0.15);
    const auto sorted = [&](int number) {
      return arrange(canvas, imagined_.figures, static_cast<Sorting>(std::max(number, 1) - 1), clinic.floor);
    };
    const Arrangement now = sorted(step.number);
    draw_pens(canvas, now, imagined_.census, step.progress);
    draw_crowd(canvas, imagined_.figures, step.progress < 1 ? sorted(step.number - 1) : now, now, step.progress);
  }

  Table step_data(const Step& /*step*/) const override {
    const Census& census = imagined_.census;
    const auto row = [](const char* who, std::uint64_t all, std::uint64_t positive) {
      return Row{who, std::to_string(positive), std::to_string(all - positive)};
    };
    return {Row{"people", "positive", "negative"}, row("ill", census.ill(), census.found()),
            row("healthy", census.healthy(), census.false_alarms())};
  }

  bool apply(const Move& move, Settings& settings) const override {
    if (move == "positives") {
      settings.has(positives_alone) ? settings.erase(positives_alone) : settings.set(positives_alone, "");
      return true;
    }
    for (const Rate& rate : rates) {
      const auto share = slid_to(move, rate.move, share_of(rate));
      if (!share) continue;
      const double wanted = std::max(std::pow(*share, rate.bend), rate.least);
      const double steps = wanted < 0.01 && rate.bend > 1 ? 1000 : 100;
      set_parameter(settings, "medical-test", rate.parameter, std::round(wanted * steps) / steps);
      return true;
    }
    return false;
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{tr("Positives alone, or everyone"), "positives", "p"}};
  }

 private:
  /// So many are drawn large, and told one by one.
  static constexpr std::uint64_t few = 20;

  double share_of(const Rate& rate) const { return std::pow(setup().real(rate.parameter), 1 / rate.bend); }

  std::string rule() const {
    // Translators: all three are shares, in per cent.
    return tr("{ill} are ill. The test is positive for {found} of the ill, and for {false_alarms} of the healthy.",
              precise_percent(rates_.ill), precise_percent(rates_.sensitivity), precise_percent(rates_.false_alarm));
  }

  static std::string visit_text(const Trial& trial, double progress) {
    const Patient patient = patient_in(trial);
    const std::string number = with_separators(trial.index + 1);
    if (progress <= visit_is_told) return tr("Person {number} takes the test", number);
    if (!patient.positive) return tr("Person {number} tests negative, and so does not count", number);
    if (progress <= visit_shows_illness) return tr("Person {number} tests positive. Healthy or ill?", number);
    if (patient.ill) return tr("Person {number} tests positive, and is ill", number);
    return tr("Person {number} tests positive, but is healthy: a false alarm", number);
  }

  std::string working(const Step& step) const {
    const Census& census = imagined_.census;
    const auto product = [](const Fraction& rate, std::uint64_t of, std::uint64_t count) {
      const bool is_exact = rate * static_cast<std::int64_t>(of) == static_cast<std::int64_t>(count);
      return fmt::format("{} × {} {} {}", precise_percent(rate), with_separators(of), is_exact ? "=" : "≈",
                         with_separators(count));
    };
    switch (step.number) {
      case 1:
        return census.ill() == 0 ? tr("Nobody in this crowd is ill.") : tr("The ill wear orange. Can you find them?");
      case 2: return tr("The ill: {working}", product(rates_.ill, imagined_.people, census.ill()));
      case 3:
        return tr("Found: {found}. False alarms: {false_alarms}.",
                  product(rates_.sensitivity, census.ill(), census.found()),
                  product(rates_.false_alarm, census.healthy(), census.false_alarms()));
      default: break;
    }
    const auto chance = chance_of_true(step.exact);
    if (!chance) return tr("There is no chance to give.");
    const auto people = static_cast<double>(imagined_.people);
    return tr("Without rounding: {found:.9g} ÷ ({found:.9g} + {false_alarms:.9g}) = {chance}",
              rates_.true_positives().value() * people, rates_.false_positives().value() * people,
              chance_text(*chance, 19));
  }

  /// Cuts their room from the foot of `area`.
  void draw_sliders(Canvas& canvas, Rect& area, bool abreast) const {
    const double each = is_compact(canvas) ? fingertip : 39;
    const Rect room = area.cut_bottom(abreast ? each : 3 * each, is_compact(canvas) ? 2 : 6);
    for (int index = 0; index < 3; ++index) {
      const Rate& rate = rates[index];
      const Rect place = abreast ? room.column(index, 3, room.width / 30) : room.row(index, 3);
      draw_slider(
          canvas, place,
          {translated(place.width < 230 ? rate.short_name : rate.name), precise_percent(setup().real(rate.parameter)),
           share_of(rate), canvas.theme().*rate.colour, std::string(rate.move)});
    }
  }

  /// You, with your result, between the two that you might be.
  static void draw_puzzle(Canvas& canvas, Rect area) {
    const Theme& theme = canvas.theme();
    const Clinic clinic = draw_clinic(canvas, area, 0.7);
    const double height = clinic.arch.height * 0.7;
    draw_result(canvas, clinic, true);
    const auto stand = [&](Point feet, const Person& person, std::string_view words, Colour colour) {
      draw_person(canvas, person, feet, height);
      tag(canvas, words,
          Rect::around({feet.x, clinic.floor.at(0, 0.62).y}, area.width / 3.4,
                       std::clamp(area.height * 0.1, 17.0, 28.0)),
          colour);
    };
    const Point middle = clinic.arch.at(0.5, 0.98);
    const Point aside{std::min(area.width * 0.3, height * 1.7), 0};
    stand(middle - aside, {1, Person::Dress::ill, Person::Face::ill, true}, tr("ill?"), theme.staying);
    stand(middle, {1, Person::Dress::unknown, Person::Face::glum, true}, tr("you"), theme.switching);
    stand(middle + aside, {1, Person::Dress::healthy, Person::Face::glad, true}, tr("healthy?"), theme.accent);
  }

  TestRates rates_;
  Imagined imagined_;
};

}  // namespace

StageKind medical_test_stage() {
  return {.settings = {&positives_alone},
          .steps = 4,
          .step_seconds = 2.2,
          .trial_seconds = 3,
          .make = construct_stage<MedicalTest>};
}

}  // namespace monty::staged
