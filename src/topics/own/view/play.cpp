// Play: one trial of a program, draw by draw. It is the same trial that a simulation with this seed counts.
#include <fmt/core.h>

#include <map>

#include "activities/staged/subject.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "experiment/program/model.h"
#include "experiment/program/reports.h"
#include "stage/cue.h"
#include "topics/own/view/table.h"

#include "core/messages.h"
#include "core/numbers.h"
#include "stage/props/felt.h"
#include "stage/stage.h"

namespace monty::program {
namespace {

using python::Datum;

constexpr std::size_t all_draws = python::Replay::most_draws + 1;
constexpr std::uint64_t most_earlier = 8;
/// A search for a trial that counts gives up after this many.
constexpr int most_skipped = 2000;

bool counts(const Datum& outcome) { return outcome.type != Datum::Type::none; }

class OwnPlay : public Scene, public Subject {
 public:
  explicit OwnPlay(const Recipe& recipe)
      : Scene(recipe),
        Subject(recipe.settings),
        seed_(read_seed(recipe.settings)),
        source_(settings().text(setting::source)) {
    play_recorded_moves();
    replay_on();
  }

  /// No move needs to know how the trial goes, so none has to wait for it.
  Change apply(const Move& move) override {
    if (move == "draw") {
      shown_ = std::min(shown_ + 1, all_draws);
    } else if (move == "finish") {
      shown_ = all_draws;
    } else if (move == "again") {
      go_to(trial_ + 1, 1);
    } else if (move == "skip") {
      go_to(trial_ + 1, all_draws);
      skips_left_ = most_skipped;
    } else if (const auto draws = move.number("show")) {
      shown_ = static_cast<std::size_t>(std::min<std::uint64_t>(*draws, all_draws));
    } else if (const auto trial = move.number("trial"); trial > 0U) {
      go_to(*trial - 1, 0);
    } else {
      return Scene::apply(move);
    }
    animate(shown_ > 0 ? 0.6 : 0);
    if (shown_ > 0) cue(Cue::tap, 0.7);
    return {};
  }

  std::vector<Action> actions(const View& view) const override {
    return {{is_over(view) ? tr("Another trial") : trc("verb", "Draw"), is_over(view) ? "again" : "draw",
             "space,return,right", true, true},
            {tr("Finish the trial"), "finish", "end", !is_over(view), true},
            {tr("Skip to a trial that counts"), "skip", "s"}};
  }

  void advance(double seconds, const View& view) override {
    replay_on();
    if (replay_) Scene::advance(seconds, view);
    if (!is_replaying()) solve_on();
  }
  bool animating() const override { return Scene::animating() || is_replaying() || is_solving(); }

  std::optional<python::Problem> problem() const override {
    if (!replay_ || !replay_->problem) return Subject::problem();
    return told_with_draws(*replay_->problem, trial_, *replay_);
  }

  Heading heading(const View& view) const override {
    const std::string trial = with_separators(trial_ + 1);
    if (replay(view) == nullptr || (shown_ == 0 && !is_over(view)))
      return {title(), tr("Play one trial, draw by draw")};
    if (!is_over(view) || progress() < 0.6) {
      const bool is_landed = progress() >= 0.6 && dealt() > 0;
      return {is_landed ? tr("Trial {number}: {draw}", trial, told(replay_->draws[dealt() - 1]))
                        : tr("Trial {number}", trial),
              title()};
    }
    if (replay_->problem) return problem_heading(*replay_->problem, title());
    if (!counts(replay_->outcome)) return {tr("Trial {number} returns None, so it does not count", trial), title()};
    const python::Solution* exact = answer(view);
    const std::string outcome = short_text(replay_->outcome);
    if (exact == nullptr) return {tr("Trial {number} returns {outcome}", trial, outcome), title()};
    const std::string chance = chance_text(exact->chance_of(replay_->outcome));
    return {exact->counted < 1 ? tr("Trial {number} returns {outcome}. Among trials that count, its chance is {chance}",
                                    trial, outcome, chance)
                               : tr("Trial {number} returns {outcome}. Its chance is {chance}", trial, outcome, chance),
            title()};
  }

  std::string caption() const override {
    return fmt::format("{} · {} · {}", describe(program()), tr("trial {number}", with_separators(trial_ + 1)),
                       seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) buttons(canvas, next_buttons(canvas, view), cut_button_row(canvas, area, view));
    area = area.limited(980, 520);
    if (is_low(canvas)) {
      draw_picture(canvas, area.cut_left(area.width * 0.55, 12), view);
    } else {
      draw_picture(canvas, area.cut_top(area.height - std::min(area.height * 0.42, 150.0), 8), view);
    }
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    Rect felt = draw_felt(canvas, area);
    if (replay(view) == nullptr)
      return void(
          label(canvas, tr("Playing the trial"), felt, {20, felt_ink(canvas.theme()), Weight::bold, Align::centre}));
    const Rect foot = felt.cut_bottom(std::clamp(felt.height * 0.19, 24.0, 44.0), 4);
    draw_outcome(canvas, foot.inset(0, 2), view);

    // The latest draws stay in sight, with the next one face down after them.
    const std::size_t places = dealt() + (is_over(view) ? 0 : 1);
    const std::size_t room =
        std::max(1, static_cast<int>(felt.width / 104)) * std::max(1, static_cast<int>(felt.height / 92));
    const std::size_t first = places - std::min(places, room);
    const std::size_t laid = std::min({room, replay_->draws.size(), std::max<std::size_t>(places, 4)});
    const Grid grid = Grid::packing(std::max(1, static_cast<int>(laid)), 1.13,
                                    felt.limited(190.0 * static_cast<double>(laid), felt.height));
    for (std::size_t at = first; at < first + laid; ++at) {
      const Rect place = grid.cell(static_cast<int>(at - first));
      const python::Draw& draw = replay_->draws[at];
      const bool as_die = is_die(draw, program());
      if (at < dealt()) {
        const bool is_latest = at + 1 == dealt();
        draw_dealt(canvas, place, draw, as_die, is_latest, is_latest ? progress() : 1);
      } else if (at > dealt()) {
        draw_empty_place(canvas, place);
      } else if (const Rect card = draw_face_down(canvas, place, draw, as_die);
                 !view.is_figure && card.height >= fingertip) {
        canvas.offer(card, "draw", tr("Turn the card over"));
      }
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    if (replay(view) == nullptr) return;
    if (is_over(view) && replay_->problem) return draw_problem(canvas, area, *replay_->problem, canvas.theme().outside);
    area = area.limited(area.width, 170);
    const double row = area.height / 3.4;
    draw_line(canvas, area.cut_top(row * 1.25, row * 0.15));
    draw_variables(canvas, area.cut_top(row), view);
    draw_earlier(canvas, area);
  }

  Table chart_data(const View& view) const override {
    Table table{{"trial", "draw", "line", "variable", "source", "value"}};
    if (replay(view) == nullptr) return table;
    const std::string trial = std::to_string(trial_ + 1);
    const auto value_cell = [](const Datum& value) {
      return value.is_number() ? value.text() : text_cell(value.text());
    };
    for (std::size_t at = 0; at < dealt(); ++at) {
      const python::Draw& draw = replay_->draws[at];
      table.push_back({trial, std::to_string(at + 1), std::to_string(draw.line), text_cell(draw.name),
                       text_cell(draw.source), value_cell(draw.value)});
    }
    if (is_over(view) && !replay_->problem)
      table.push_back({trial, "", "", "", "return", value_cell(replay_->outcome)});
    return table;
  }

  Recipe recipe() const override {
    std::vector<std::string> moves;
    if (trial_ > 0) moves.push_back(fmt::format("trial {}", trial_ + 1));
    if (shown_ > 0) moves.push_back(shown_ == all_draws ? "finish" : fmt::format("show {}", shown_));
    return with_moves(moves);
  }

  std::vector<Shot> film(const View& view) override {
    constexpr std::size_t most_filmed = 8;
    solution(view);
    replay(view);
    // With nothing played, the film plays the whole trial.
    if (shown_ == 0) shown_ = all_draws;
    std::vector<Shot> shots{{"show 0", 1}};
    for (std::size_t draws = 1; draws < std::min(dealt(), most_filmed); ++draws) shots.push_back({"draw", 1});
    shots.push_back({fmt::format("show {}", shown_), 3});
    return shots;
  }

 private:
  static std::string told(const python::Draw& draw) {
    return draw.direct ? fmt::format("{} = {}", draw.name, short_text(draw.value))
                       : tr("{code} gives {value}", shortened(draw.source, 40), short_text(draw.value));
  }

  void go_to(std::uint64_t trial, std::size_t shown) {
    trial_ = std::min(trial, most_trials - 1);
    shown_ = shown;
    skips_left_ = 0;
    replay_.reset();
    replayer_.reset();
    std::erase_if(earlier_,
                  [this](const auto& entry) { return entry.first >= trial_ || entry.first + most_earlier < trial_; });
  }

  /// The trial on the table, and after it those just before, whose outcomes are listed.
  std::optional<std::uint64_t> trial_to_replay() const {
    if (!replay_) return trial_;
    for (std::uint64_t back = 1; back <= std::min(most_earlier, trial_); ++back) {
      if (!earlier_.contains(trial_ - back)) return trial_ - back;
    }
    return {};
  }
  bool is_replaying() const { return trial_to_replay().has_value(); }

  /// One frame's share of the work.
  void replay_on() const {
    constexpr int slices = 16;
    for (int slice = 0; slice < slices && is_replaying(); ++slice) {
      const std::uint64_t trial = trial_to_replay().value_or(0);
      if (!replayer_) replayer_.emplace(program(), seed_, trial);
      if (!replayer_->advance(python::millisecond_of_work / 3)) continue;
      const python::Replay& played = replayer_->replay();
      if (trial != trial_) {
        earlier_[trial] = played.problem ? std::nullopt : std::optional(played.outcome);
      } else if (skips_left_ > 0 && !counts(played.outcome) && !played.problem) {
        --skips_left_;
        ++trial_;
      } else {
        replay_ = played;
      }
      replayer_.reset();
    }
  }

  /// Null while the window's is being played. A figure waits for it.
  const python::Replay* replay(const View& view) const {
    constexpr int most_frames = 600;
    for (int frame = 0; view.is_figure && is_replaying() && frame < most_frames; ++frame) replay_on();
    return replay_ ? &*replay_ : nullptr;
  }

  std::size_t dealt() const { return replay_ ? std::min(shown_, replay_->draws.size()) : 0; }
  bool is_over(const View& view) const { return replay(view) != nullptr && shown_ >= replay_->draws.size(); }

  std::vector<Button> next_buttons(const Canvas& canvas, const View& view) const {
    const Colour accent = view.theme->accent;
    if (!is_over(view)) {
      if (shown_ == 0) return {{tr("Make the first draw"), "draw", accent}};
      return {{tr("Next draw"), "draw", accent}, {tr("Finish the trial"), "finish", accent, false}};
    }
    const bool is_void = !counts(replay_->outcome) && !replay_->problem;
    std::vector<Button> row{{is_compact(canvas) ? tr("Again") : tr("Another trial"), "again", accent}};
    if (is_void)
      row.push_back({is_compact(canvas) ? tr("Skip ahead") : tr("Skip to one that counts"), "skip", accent, false});
    if (!is_void || !is_narrow(canvas))
      row.push_back(onward_button(view, tr("Try thousands  →"), "own-simulate", false));
    return row;
  }

  void draw_outcome(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    if (!is_over(view) || progress() < 0.8 || replay_->problem) {
      const std::string note = dealt() == 0 ? "" : tr("draw {number}", with_separators(dealt()));
      return void(label(canvas, note, area, {16, faded(felt_ink(theme), 0.85), Weight::regular, Align::centre}));
    }
    tag(canvas, outcome_text(), area, colour_of(replay_->outcome, theme));
  }

  /// A long trial also says how long it was.
  std::string outcome_text() const {
    const std::uint64_t draws = replay_->draws_made;
    const std::string outcome = short_text(replay_->outcome);
    if (draws <= 8) return counts(replay_->outcome) ? tr("returns {outcome}", outcome) : tr("does not count");
    return counts(replay_->outcome)
               ? trn("returns {outcome} after {count} draw", "returns {outcome} after {count} draws", draws, outcome)
               : trn("does not count after {count} draw", "does not count after {count} draws", draws);
  }

  /// The line of the latest draw, or before any, of the first.
  void draw_line(Canvas& canvas, Rect area) const {
    const Theme& theme = canvas.theme();
    card(canvas, area, theme.accent);
    area = area.inset(10, 2);
    if (replay_->draws.empty()) return void(label(canvas, tr("This trial draws nothing"), area, {17, theme.muted}));
    const int number = replay_->draws[std::max<std::size_t>(dealt(), 1) - 1].line;
    std::string_view line = source_;
    for (int at = 1; at < number; ++at) line.remove_prefix(line.find('\n') + 1);
    const double size = is_compact(canvas) ? 15 : 21;
    area.cut_left(label(canvas, tr("line {number}", number), area, {size * 0.8, theme.accent, Weight::bold}), 12);
    paragraph(canvas, bare_line(line.substr(0, line.find('\n'))), area, {size, theme.ink, Weight::bold});
  }

  /// As many as fit, the latest last.
  static void draw_tags(Canvas& canvas, Rect area, std::string_view heading, const std::vector<Note>& notes) {
    if (notes.empty()) return;
    const Theme& theme = canvas.theme();
    area = area.limited(area.width, std::min(area.height - 4, is_compact(canvas) ? 22.0 : 30.0));
    const TextStyle quiet{is_compact(canvas) ? 12.0 : 15.0, theme.muted};
    label(canvas, heading, area.cut_left(quiet.size * 4.6, 4), quiet);
    const auto width_of = [&](const Note& note) {
      return canvas.measure(note.text, {area.height * 0.6, {}, Weight::bold}) + area.height * 0.7;
    };
    auto first = notes.end() - 1;
    for (double used = width_of(*first); first != notes.begin() && (used += width_of(*(first - 1)) + 5) <= area.width;)
      --first;
    for (; first != notes.end(); ++first) {
      const Rect place = area.cut_left(width_of(*first), 5);
      canvas.fill(place, mixed(theme.ground, first->colour, 0.13), place.height / 2);
      label(canvas, first->text, place.inset(4, 0), {area.height * 0.6, first->colour, Weight::bold, Align::centre});
    }
  }

  void draw_variables(Canvas& canvas, Rect area, const View& view) const {
    const std::size_t settled = progress() < 0.6 && dealt() > 0 ? dealt() - 1 : dealt();
    const bool is_at_end = is_over(view) && settled == dealt();
    if (settled == 0 && !is_at_end) return;
    std::vector<Note> notes;
    for (const auto& [function, name, value] : is_at_end ? replay_->variables : replay_->draws[settled - 1].variables)
      notes.push_back({fmt::format("{} = {}", name, short_text(value)), canvas.theme().ink});
    draw_tags(canvas, area, tr("Variables"), notes);
  }

  void draw_earlier(Canvas& canvas, Rect area) const {
    std::vector<Note> notes;
    for (const auto& [trial, outcome] : earlier_) {
      if (trial + most_earlier >= trial_)
        notes.push_back(outcome ? Note{short_text(*outcome, 12), colour_of(*outcome, canvas.theme())}
                                : Note{tr("error"), canvas.theme().accent});
    }
    draw_tags(canvas, area, tr("Earlier"), notes);
  }

  Seed seed_;
  std::string source_;
  std::size_t shown_ = 0;  ///< Draws, of which there may be fewer
  // A figure finishes the replays while it is drawn.
  mutable std::uint64_t trial_ = 0;
  mutable int skips_left_ = 0;
  mutable std::optional<python::Replayer> replayer_;
  mutable std::optional<python::Replay> replay_;
  mutable std::map<std::uint64_t, std::optional<Datum>> earlier_;  ///< Nothing for a trial that failed
};

}  // namespace
}  // namespace monty::program

namespace monty {

SceneKind own_play_scene() {
  return program::program_scene({.name = "own-play",
                                 .label = translatable("Play"),
                                 .state = {&setting::play},
                                 .make = construct<program::OwnPlay>});
}

}  // namespace monty
