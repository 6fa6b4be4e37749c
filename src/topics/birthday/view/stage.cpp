// Birthdays: guests land on a calendar, beside the curve of the chance against their number.
#include "activities/staged/stage.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/readout.h"
#include "stage/slider.h"
#include "stage/stage.h"
#include "topics/birthday/view/diagrams.h"

namespace monty::staged {
namespace {

/// The rest of a trial is for looking at the result.
constexpr double asking = 0.86;

std::vector<int> birthdays_in(const Trial& trial) {
  std::vector<int> days(trial.draws.size());
  for (int guest = 0; guest < trial.size(); ++guest) days[guest] = trial.number(guest) - 1;
  return days;
}

/// How many guests come before the first whose day is taken.
int guests_before_match(const Trial& trial) {
  std::array<bool, days_in_year + 1> is_taken{};
  int guest = 0;
  while (guest < trial.size() && !std::exchange(is_taken.at(trial.number(guest)), true)) ++guest;
  return guest;
}

class Birthday : public Stage {
 public:
  explicit Birthday(Setup given) : Stage(std::move(given)), people_(setup().whole("PEOPLE")) {}

  Heading question() const override {
    return {trn("Among {count} person, how likely is it that two share a birthday?",
                "Among {count} people, how likely is it that two share a birthday?", people_),
            tr("Each of the 365 days is equally likely, and any two people will do.")};
  }

  std::optional<int> right_answer(const python::Solution& exact) const override {
    const double chance = exact.chance_of(python::Datum::of_bool(true)).value();
    return chance < 0.1 ? 0 : chance < 0.4 ? 1 : chance <= 0.6 ? 2 : 3;
  }

  Heading heading(const Moment& moment) const override {
    return {headline(moment), trn("A party has {count} person, and each of the 365 days is equally likely.",
                                  "A party has {count} people, and each of the 365 days is equally likely.", people_)};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_set(canvas, cut_first_part(canvas, area, 0.6, 0.64), moment);
    draw_data(canvas, area, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (moment.trial() == nullptr) return draw_party(canvas, area, {people_});
    // A new party in every frame would be a blur, so a quick run lingers on some.
    const std::uint64_t stride = std::max<std::uint64_t>(std::bit_floor(moment.done) / 2, 1);
    const bool lingers = moment.is_running && !moment.is_close_up && moment.done > 0;
    const Trial& trial = lingers ? moment.trials.at(moment.done / stride * stride - 1) : *moment.trial();
    const std::vector<int> days = birthdays_in(trial);
    if (!moment.is_close_up && !is_compact(canvas)) {
      label(canvas, verdict(trial.index, days), area.cut_bottom(18, 3),
            {15, canvas.theme().muted, Weight::regular, Align::centre});
    }
    draw_party(canvas, area, {people_, days, moment.progress() / asking});
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    const std::vector<double> seen = seen_shares(moment);
    if (area.height > 240) {
      std::string note = moment.view.is_figure ? "" : tr("Drag the number of people");
      if (!seen.empty())
        note = trn("Small dots: {count} party, as the guests arrive",
                   "Small dots: {count} parties, as the guests arrive", followed(moment).size());
      label(canvas, note, area.cut_bottom(18, 3), {13.5, canvas.theme().muted, Weight::regular, Align::centre});
    }
    draw_curve(canvas, area,
               {.people = people_,
                .is_revealed = moment.exact != nullptr,
                .can_drag = !moment.view.is_figure,
                .seen = seen,
                .estimate = moment.truths().rate()});
  }

  Table chart_data(const Moment& moment) const override {
    const std::vector<double> seen = seen_shares(moment);
    Table table{Row{"people", "seen", "exact"}};
    for (int count = 1; count <= Curve::most_people(people_); ++count) {
      const auto early = count <= std::ssize(seen) ? std::optional(seen[count - 1]) : std::nullopt;
      table.push_back({std::to_string(count), cell(count == people_ ? moment.truths().rate() : early),
                       moment.exact != nullptr ? cell(1 - chance_all_differ(count)) : ""});
    }
    return table;
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& trial) const override {
    const int before = guests_before_match(trial);
    if (before == people_) return {{Cue::tap, asking}};
    return {{Cue::chime, asking * landing_time(before, people_)}};
  }

  Heading step_heading(const Step& step) const override {
    const double match = step.exact.chance_of(python::Datum::of_bool(true)).value();
    if (people_ == 1)
      return {tr("One person makes no pair, so there can be no match"), tr("Add more people to the party.")};
    switch (step.number) {
      case 1:
        return {trn("Among {count} person, you are in {pairs}", "Among {count} people, you are in {pairs}", people_,
                    pairs_text(people_ - 1)),
                tr("It is natural to think only of your own birthday.")};
      case 2:
        return {people_ == 2 ? tr("Any two will do, but two people make only that pair")
                             : trn("But any two will do, and that makes {count} pair",
                                   "But any two will do, and that makes {count} pairs", pairs_among(people_)),
                pairs_among(people_ - 1) < most_strings
                    ? tr("Each string is a pair, and another chance of a match.")
                    : tr("Each pair is another chance of a match. Only some are drawn.")};
      case 3:
        return {tr("For no match, each guest must land on a day that is still free"),
                tr("Multiply their chances. Each is a little less than the one before.")};
      default:
        return {trn("Among {count} person, the chance of a match is {chance}",
                    "Among {count} people, the chance of a match is {chance}", people_, text_of(match)),
                tr("It is all that is left when the chance of no match, {chance}, is taken away.",
                   text_of(chance_all_differ(people_)))};
    }
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    const Theme& theme = canvas.theme();
    if (step.number == 4) {
      return draw_curve(canvas, area.limited(780, area.height),
                        {.people = people_,
                         .is_revealed = true,
                         .can_drag = !step.view.is_figure,
                         .drawn = eased(step.progress, 0, 0.7),
                         .shows_yours = true});
    }
    const Rect picture = cut_first_part(canvas, area, 0.54, step.number == 3 ? 0.46 : 0.6);
    if (!step.view.is_figure) {
      draw_slider(canvas, area.cut_bottom(fingertip).limited(340, fingertip),
                  {tr("People"), std::to_string(people_), share_of_axis(), theme.accent, "people"});
    }
    if (step.number == 3) return draw_arrivals(canvas, picture, area, step.progress);

    const bool is_yours = step.number == 1;
    draw_pairs(canvas, picture, people_, is_yours ? 0 : eased(step.progress, 0, 1));
    area = area.limited(area.width, 220);
    label(canvas, pairs_text(is_yours ? people_ - 1 : pairs_among(people_)), area.cut_top(area.height * 0.36),
          {54, is_yours ? theme.staying : theme.switching, Weight::bold, Align::centre});
    if (people_ == 1) return;
    paragraph(canvas,
              is_yours ? tr("The chance that someone shares your own birthday is {chance}.",
                            percent(chance_of_yours(people_)))
                       : tr("Each of {people} is paired with {others}, which counts each pair twice: {people} × "
                            "{others} ÷ 2 = {pairs}.",
                            people_, people_ - 1, with_separators(pairs_among(people_))),
              area.limited(area.width, 100), {20, theme.ink, Weight::regular, Align::centre});
  }

  Table step_data(const Step& /*step*/) const override {
    Table table{{"people", "pairs", "chance_of_a_match"}};
    for (int count = 1; count <= Curve::most_people(people_); ++count)
      table.push_back({std::to_string(count), std::to_string(pairs_among(count)), cell(1 - chance_all_differ(count))});
    return table;
  }

  bool apply(const Move& move, Settings& settings) const override {
    const auto share = slid_to(move, "people", share_of_axis(), 1.0 / 16);
    if (!share && move != "more" && move != "fewer") return false;
    const double wanted =
        share ? std::max(2.0, std::round(*share * Curve::most_people(people_))) : people_ + (move == "more" ? 1 : -1);
    set_parameter(settings, "birthday", "PEOPLE", wanted);
    return true;
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{tr("One more person"), "more", "m"}, {tr("One person fewer"), "fewer", "f"}};
  }

 private:
  static std::string pairs_text(int pairs) { return trn("{count} pair", "{count} pairs", pairs); }
  double share_of_axis() const { return 1.0 * people_ / Curve::most_people(people_); }
  std::string text_of(double chance) const { return percent(among(people_, chance)); }

  static std::string verdict(std::uint64_t index, std::span<const int> days) {
    const std::string party = with_separators(index + 1);
    const std::vector<int> shared = shared_days(days);
    if (shared.empty()) return tr("Party {number}: no match", party);
    if (shared.size() == 1) return tr("Party {number}: a match on {date}!", party, date_text(shared.front()));
    return trn("Party {number}: matches on {date} and {count} other day!",
               "Party {number}: matches on {date} and {count} other days!", shared.size() - 1, party,
               date_text(shared.front()));
  }

  std::string headline(const Moment& moment) const {
    if (!moment.is_close_up) {
      const Tally matches = moment.truths();
      return trn("{matches} of {count} party had a shared birthday: {share}",
                 "{matches} of {count} parties had a shared birthday: {share}", matches.games,
                 with_separators(matches.wins), percent(matches));
    }
    const std::vector<int> days = birthdays_in(*moment.trial());
    const auto known = std::span(days).first(landed({people_, days, moment.progress() / asking}));
    if (known.size() == days.size() || !shared_days(known).empty()) return verdict(moment.trial()->index, known);
    return tr("Party {number}: the guests find their birthdays", with_separators(moment.trial()->index + 1));
  }

  /// The first parties, as many as are quick to replay.
  std::span<const Trial> followed(const Moment& moment) const { return moment.first(std::min(1000, 25'000 / people_)); }

  /// A party's first guests are a smaller party, so the trials give the curve up to their own size.
  std::vector<double> seen_shares(const Moment& moment) const {
    const auto parties = followed(moment);
    // While they are being replayed, the first few would make the dots leap about.
    if (parties.empty() || parties.size() < std::min<std::uint64_t>(moment.done, 60)) return {};
    std::vector<double> shares(people_ + 1);
    for (const Trial& trial : parties) shares[guests_before_match(trial)] += 1 / static_cast<double>(parties.size());
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    shares.resize(people_ - 1);
    return shares;
  }

  void draw_arrivals(Canvas& canvas, Rect picture, Rect table, double progress) const {
    // An example of a party with no match, while there can be one: 149 has no factor in common with 365.
    std::vector<int> days(people_);
    for (int guest = 0; guest < people_; ++guest) days[guest] = (20 + 149 * guest) % days_in_year;
    const Party party{people_, days, progress};
    draw_party(canvas, picture, party);
    const int last = std::max(days_in_year + 1 - people_, 0);
    const std::string_view factors = people_ == 1 ? "" : people_ == 2 ? "365/365 × " : "365/365 × … × ";
    const Rect sum = table.cut_bottom(is_compact(canvas) ? 18 : 34);
    if (progress >= 1) {
      label(canvas,
            tr("No match: {product} = {chance}", fmt::format("{}{}/365", factors, last),
               text_of(chance_all_differ(people_))),
            sum, {19, canvas.theme().third, Weight::bold, Align::centre});
    }
    draw_free_days(canvas, table, people_, landed(party));
  }

  int people_;
};

}  // namespace

StageKind birthday_stage() {
  return {.steps = 4, .step_seconds = 2.6, .trial_seconds = 5, .make = construct_stage<Birthday>};
}

}  // namespace monty::staged
