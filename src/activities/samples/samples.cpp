#include "activities/samples/samples.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "activities/samples/pile_scene.h"
#include "activities/staged/scenes.h"
#include "activities/topic.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "stage/problem.h"
#include "stage/slider.h"
#include "stage/stage.h"

namespace monty::sampling {
namespace {

constexpr Setting ghost_size{.name = "ghost",
                             .label = translatable("Ghost"),
                             .kind = Setting::Kind::count,
                             .help = translatable("Another sample size, whose pile is drawn behind"),
                             .least = 1,
                             .most = usual_size.most};

/// Where the handle stops. They are near enough together for an arrow key to drag it from one to the next.
constexpr std::array<std::uint64_t, 13> stop_list{1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000};
constexpr std::span size_stops(stop_list);

double along_track(std::uint64_t size) {
  const auto next = std::ranges::upper_bound(size_stops, size);
  if (next == size_stops.end()) return 1;
  const double part = static_cast<double>(size - *(next - 1)) / static_cast<double>(*next - *(next - 1));
  return (static_cast<double>(next - 1 - size_stops.begin()) + part) / (size_stops.size() - 1);
}

std::shared_ptr<Source> new_source(const Topic& topic, const Settings& settings) {
  const Seed seed = read_seed(settings);
  if (topic.sampled.measure != nullptr)
    return source_of(topic.experiment->model(settings), seed, topic.sampled.measure);
  return source_of(topic.example != nullptr ? topic.example->program(settings) : program::read_program(settings), seed);
}

/// Sources differ only in what changes the trials.
std::shared_ptr<Source> source_for(const Topic& topic, Settings settings) {
  for (const Setting* other : view_settings() + SettingList{&usual_size, &ghost_size, &sample_count, &setting::threads})
    settings.erase(*other);
  Settings key = settings;
  key.set("topic", std::string(topic.id));
  return remembered(key, [&] { return new_source(topic, settings); });
}

class Samples : public PileScene, public program::HasProblem {
 public:
  Samples(const Recipe& recipe, const Topic& topic)
      : PileScene(recipe, source_for(topic, recipe.settings), recipe.settings.count(*topic.sampled.size),
                  recipe.settings.has(ghost_size) ? recipe.settings.count(ghost_size) : 0),
        sampled_(topic.sampled),
        noun_(topic.noun),
        rules_(topic.example != nullptr ? staged::rules_of(*topic.example, topic.example->program(recipe.settings))
                                        : topic.experiment->model(recipe.settings)->rules()) {}

  /// `size N`, and `drag X,Y` along the track.
  Change apply(const Move& move) override {
    if (const auto typed = move.argument("size")) {
      resize(Settings{{std::string(usual_size.name), std::string(*typed)}}.count(usual_size), false);
    } else if (const auto share = slid_to(move, "drag", along_track(size()), 1.0 / (size_stops.size() - 1))) {
      const auto distance = [&](std::uint64_t stop) { return std::abs(along_track(stop) - *share); };
      resize(std::ranges::min(size_stops, {}, distance), true);
    } else {
      return PileScene::apply(move);
    }
    if (size() == settings().count(*sampled_.size)) return {};
    return {.values = {{std::string(usual_size.name), std::to_string(size())}}};
  }

  std::vector<Action> actions(const View& view) const override {
    std::vector<Action> all = PileScene::actions(view);
    all.insert(all.end(),
               {{tr("Smaller samples"), to_size(smaller()), "-"}, {tr("Larger samples"), to_size(larger()), "+,="}});
    return all;
  }

  void advance(double seconds, const View& view) override {
    unsettled_ = std::max(unsettled_ - seconds, 0.0);
    PileScene::advance(seconds, view);
  }
  bool animating() const override { return PileScene::animating() || unsettled_ > 0; }

  Recipe recipe() const override {
    Recipe recipe = PileScene::recipe();
    ghost() > 0 ? recipe.settings.set(ghost_size, std::to_string(ghost())) : recipe.settings.erase(ghost_size);
    return recipe;
  }

  std::optional<python::Problem> problem() const override {
    try {
      rethrow_failure();
    } catch (const python::ProgramError& error) {
      return error.problem;
    } catch (const InputError&) {
      return {};
    }
    return source().problem();
  }

  Heading heading(const View& view) const override {
    const Summary seen(shown(view));
    if (!failure().empty()) return {tr("Something goes wrong"), rules_};
    const std::string ball = ball_note();
    if (done() == 0) return {tr("How much will samples of {trials} vary?", trials()), ball};
    if (seen.count == 0) return {tr("No sample of {trials} has one that counts yet", trials()), ball};
    if (const Distribution* expected = distribution(view); expected != nullptr && expected->sd > 0) {
      return {tr("Samples of {trials} centre on {mean}, with a spread of {spread}", trials(), source().population->text,
                 spread_text(expected->sd)),
              rule_of_spread(*source().population)};
    }
    if (seen.count < 40 || (!view.is_figure && done() < total())) return {taken(), ball};
    if (seen.sd == 0) return {tr("Every sample of {trials} gives {value}", trials(), value_text(seen.mean)), ball};
    return {tr("With {trials} in a sample, the middle 95% run from {low} to {high}", trials(),
               value_text(seen.middle.low), value_text(seen.middle.high)),
            ball};
  }

  std::string caption() const override { return fmt::format("{} · {} · {}", rules_, taken(), seed_note()); }

 private:
  std::string trials() const { return counted(size(), noun_); }
  std::string taken() const {
    return trn("{count} sample of {trials}", "{count} samples of {trials}", done(), trials());
  }
  static std::string to_size(std::uint64_t size) { return with_argument("size", std::to_string(size)); }

  std::uint64_t smaller() const {
    const auto stop = std::ranges::lower_bound(size_stops, size());
    return stop == size_stops.begin() ? size() : *(stop - 1);
  }
  std::uint64_t larger() const {
    const auto stop = std::ranges::upper_bound(size_stops, size());
    return stop == size_stops.end() ? size() : *stop;
  }

  /// The pile before becomes the ghost, but the sizes that a drag only passes through leave none.
  void resize(std::uint64_t wanted, bool is_dragged) {
    if (wanted == size()) return is_dragged ? void() : void(PileScene::apply("run"));
    const bool has_pile = (done() > 0 || is_running()) && (!is_dragged || unsettled_ == 0);
    start_again(wanted, has_pile ? size() : ghost(), is_dragged ? 0 : 2);
    unsettled_ = is_dragged ? 0.8 : 0;
  }

  std::string ball_note() const {
    if (!sampled_.ball.empty()) return translated(sampled_.ball);
    if (!source().is_share) return tr("Each ball is one sample's mean.");
    return tr("Each ball is one sample's share of {outcome}.", source().outcome);
  }

  std::string axis_title() const {
    if (!sampled_.axis.empty()) return translated(sampled_.axis);
    return source().is_share ? tr("Share of {outcome}, in each sample", source().outcome) : tr("Mean, in each sample");
  }

  std::string spread_text(double sd) const {
    return source().is_share ? percent(sd, sd < 0.01 ? 2 : 1) : number_text(sd, 3);
  }

  std::string value_text(double value) const override {
    if (source().is_share) return percent(value, size() > 200 ? 1 : 0);
    return number_text(value, std::abs(value) < 10 ? 3 : std::abs(value) < 1000 ? 4 : 7);
  }

  std::string rule_of_spread(const Population& population) const {
    const double counting = static_cast<double>(size()) * population.counts;
    const std::string of = with_separators(size());
    const std::string halving = tr("Four times the sample size halves the spread.");
    if (population.counts >= 1 - 1e-9)
      return sentences({tr("That is {spread} ÷ √{size}.", spread_text(population.sd), of), halving});
    const std::string how_many = number_text(counting, counting < 1 ? 1 : counting < 100 ? 2 : 3);
    // Translators: "count" is the verb. Only some of a sample's trials are counted.
    if (counting >= few_counting)
      return sentences({tr("Only about {number} of the {size} count.", how_many, of), halving});
    return tr("On average only about {number} of the {size} count, so it takes much larger samples to narrow the pile.",
              how_many, of);
  }

  /// It reaches about as far as single trials scatter, whatever the size, so that the pile is seen to narrow.
  Axis axis_for(const Summary& pile, const Summary& ghost_pile) const override {
    const Summary& known = ghost_pile.count > pile.count ? ghost_pile : pile;
    const double reach = known.sd * std::sqrt(known.counted);
    Interval held{known.mean - 0.9 * reach, known.mean + 0.9 * reach};
    for (const Summary* each : {&pile, &ghost_pile}) {
      if (each->count > 0) held = {std::min(held.low, each->all.low), std::max(held.high, each->all.high)};
    }
    // A long tail to the right is no reason to show negative values.
    if (std::min(pile.all.low, ghost_pile.all.low) >= 0) held.low = std::max(held.low, 0.0);
    const std::string title = axis_title();
    if (source().is_share || known.count == 0) {
      const double top = known.count == 0 || held.high > 0.5 ? 1 : held.high > 0.2 ? 0.5 : 0.2;
      return {0, top, Axis::Scale::linear, source().is_share ? Axis::Unit::percent : Axis::Unit::number, title};
    }
    const double span = std::max({held.high - held.low, std::abs(known.mean) * 1e-6, reach > 0 ? 1e-100 : 4});
    const double step = std::exp2(std::floor(std::log2(span / 4)));
    const double low = std::floor(held.low / step) - (reach > 0 ? 0 : 2);
    const double high = std::max(std::ceil(held.high / step), low + 4);
    return {low * step, high * step, Axis::Scale::linear, Axis::Unit::number, title};
  }

  Colour colour_of(const Statistic& sample, const Summary& seen, const Theme& theme) const override {
    const Colour colour = theme.*sampled_.colour;
    const bool is_outer = !seen.middle.contains(sample.value) && run_state() == RunState::finished;
    return is_outer ? mixed(colour, theme.ground, 0.5) : colour;
  }

  Tray tray_for(std::size_t number, const Statistic* sample, const Theme& theme) const override {
    Tray tray{.name = tr("Sample {number}", with_separators(number)), .colour = theme.*sampled_.colour};
    if (sample == nullptr) return tray;
    const auto hits =
        static_cast<std::uint64_t>(std::round(std::abs(sample->value) * (source().is_share ? sample->counted : 0)));
    tray.result = sample->counted == 0 ? tr("none counts")
                  : source().is_share  ? wins_text({hits, sample->counted})
                                       : tr("mean {value}", value_text(sample->value));
    return tray;
  }

  void draw_marks(Canvas& canvas, const Cabinet& cabinet, const Distribution* expected,
                  const View& view) const override {
    const Theme& theme = canvas.theme();
    const Summary seen(shown(view));
    const Summary before(ghost_samples());
    if (expected != nullptr) cabinet.draw_spread(*expected, source().population->text, seen.count);

    std::vector<Note> notes;
    const auto tell = [&](std::string_view mark, std::uint64_t of, const Summary& summary, Colour colour) {
      if (summary.count > 1)
        notes.push_back(
            {tr("{mark} n = {size}: measured spread {spread}", mark, with_separators(of), spread_text(summary.sd)),
             colour});
    };
    tell("●", size(), seen, theme.*sampled_.colour);
    if (ghost() != size()) tell("■", ghost(), before, theme.muted);
    if (expected != nullptr && expected->sd > 0)
      notes.push_back({"— " + (expected->is_exact() ? tr("exact chances") : tr("normal curve")), theme.ink});
    if (view.revealed && expected == nullptr)
      notes.push_back({source().is_solved() ? tr("No exact answer") : tr("Working it out"), theme.muted});
    if (const std::size_t empty = shown(view).size() - seen.count; empty > 0)
      notes.push_back({trn("{count} had none to count", "{count} had none to count", empty), theme.muted});

    // They go in the corner that the pile leaves freer.
    const double size = is_compact(canvas) ? 12 : 16;
    Rect corner = cabinet.room().inset(is_compact(canvas) ? 6 : 14, is_compact(canvas) ? 11 : 15);
    // A share this widely spread is heaped at both ends, and leaves the room between them.
    if (source().is_share && seen.sd > 0.35) corner = corner.inset(corner.width * 0.1, 0);
    const bool is_right = seen.count > 0 && cabinet.x_of(seen.mean) < cabinet.room().at(0.4, 0).x;
    for (const Note& note : notes) {
      label(canvas, note.text, corner.cut_top(size * 1.35),
            {size, note.colour, Weight::bold, is_right ? Align::right : Align::left});
    }
  }

  void draw_foot(Canvas& canvas, Rect& area, const View& view) const override {
    if (view.is_figure) return;
    Rect row = cut_button_row(canvas, area, view);
    const Button onward = view.in_lesson ? onward_button(view, "", "")
                          : 4 * size() <= 2 * size_stops.back()
                              ? Button{tr("Four times the size  →"), to_size(4 * size()), view.theme->accent}
                              : Button{tr("Run again"), lab_move::another, view.theme->accent, false};
    if (!is_narrow(canvas)) row = row.limited(860, row.height);
    const Rect face = is_narrow(canvas) ? row.limited(240, row.height) : row.cut_right(210, 24);
    button(canvas, next_buttons(view, onward, tr("Reveal the curve")).front(), face);
    draw_size(canvas, is_narrow(canvas) ? cut_button_row(canvas, area, view) : row);
  }

  void draw_size(Canvas& canvas, Rect row) const {
    const Theme& theme = canvas.theme();
    label(canvas, tr("n = {size}", with_separators(size())), row.cut_left(is_compact(canvas) ? 76 : 100, 4),
          {is_compact(canvas) ? 17.0 : 21.0, theme.ink, Weight::bold, Align::centre});
    const Rect track = stepper(canvas, row, tr("Sample size"), to_size(smaller()), to_size(larger()), theme.accent)
                           .inset(fingertip / 2, 0);
    bar(canvas, track.limited(track.width, 7), along_track(size()), theme.accent);
    for (const std::uint64_t stop : size_stops) canvas.disc(track.at(along_track(stop), 0.5), 1.8, theme.line);
    draw_knob(canvas, track.inset(-fingertip / 2, 0), track,
              {.name = tr("Sample size"), .share = along_track(size()), .colour = theme.accent, .move = "drag"});
  }

  const Sampled& sampled_;
  const Noun noun_;
  const std::string rules_;
  double unsettled_ = 0;  ///< Seconds until the pile may leave a ghost
};

/// Its job counts nothing, but leaves the samples with their source for the scene.
Run run_of(const Topic& topic, const Settings& settings) {
  const auto take = [source = source_for(topic, settings), size = settings.count(*topic.sampled.size)](
                        std::uint64_t /*first*/, std::uint64_t last) {
    SampleReader& samples = source->samples_of(size);
    samples.take(*source, static_cast<std::size_t>(last), no_deadline);
    if (samples.found().size() < last) std::rethrow_exception(samples.failure());
    return Counts{};
  };
  return {.job = {.count = take, .in_order = true}, .trials = settings.count(sample_count)};
}

}  // namespace

}  // namespace monty::sampling

namespace monty {

Measure first_measure(const Model& model, const Checkpoint& checkpoint) { return model.measures(checkpoint).front(); }

SceneKind samples_scene(const Topic& topic) {
  SceneKind kind = topic.scene_kind("-samples", translatable("Samples"));
  kind.settings = SettingList{topic.sampled.size, &sampling::sample_count} + topic.experiment->settings;
  std::erase_if(kind.settings, [&](const Setting* setting) { return kind.is_rule(*setting); });
  kind.state = {&sampling::ghost_size};
  kind.make = [&topic](const Recipe& recipe) { return std::make_unique<sampling::Samples>(recipe, topic); };
  kind.run = [&topic](const Settings& settings) { return sampling::run_of(topic, settings); };
  return kind;
}

}  // namespace monty
