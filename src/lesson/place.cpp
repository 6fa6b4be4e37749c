// A step made of the stage as it stands, and the place and answers that an earlier Monty kept.
#include "lesson/place.h"
#include "lesson/for_home.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "classroom/kept_answers.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "lesson/lesson.h"

namespace monty {
namespace {

/// One or more steps of the lesson that was the only one, which differ only in their page.
struct FormerSteps {
  std::string_view scene;
  std::string_view rule;  ///< The value of the one rule that is not the usual one
  bool revealed = false;
  int first_page = -1;
  int count = 1;
};

constexpr std::array<FormerSteps, 15> former_steps{{{"doors-vote"},
                                                    {"doors-play"},
                                                    {"doors-class"},
                                                    {"doors-simulate"},
                                                    {"doors-simulate", "", true},
                                                    {"doors-cases", "", true, 0, 4},
                                                    {"doors-explain", "", true, 0, 6},
                                                    {"doors-play", "100"},
                                                    {"doors-simulate", "100"},
                                                    {"doors-simulate", "100", true},
                                                    {"doors-vote", "ignorant"},
                                                    {"doors-simulate", "ignorant"},
                                                    {"doors-simulate", "ignorant", true},
                                                    {"doors-explain", "ignorant", true, 4},
                                                    {"doors-explain", "", true, 6}}};
constexpr Setting former_place = setting::step(23);

void move_replies_to_ids(Settings& saved, const LessonFile& plan) {
  const Settings former = saved;
  Classroom classroom;
  for (std::size_t place = 0; place < plan.steps.size(); ++place) {
    const LessonStep& step = plan.steps[place];
    const std::string key = fmt::format("{}{} {}", former_reply_mark, step.scene,
                                        step.questions.empty() ? "" : step.questions.front().text);
    const auto found = former.values().find(key);
    if (found == former.values().end()) continue;
    saved.erase(key);
    // A vote in a topic's own scene was kept twice, and is among the class's votes as well.
    if (find_scene(step.scene).ballot != nullptr) continue;
    const auto poll = poll_of(plan, place);
    if (!poll) {
      classroom.set_reply(plan.id, answer_id(step), {found->second});
    } else if (const auto hands = Hands::parse(found->second); hands && hands->counts.size() == poll->choices.size()) {
      board::set_hands(classroom, {plan.id, answer_id(step), poll->choice_ids}, *hands);
    }
  }
  const Settings replies = classroom.saved_replies(plan.id);
  for (const auto& [key, text] : replies.values()) {
    if (!saved.values().contains(key)) saved.set(key, text);
  }
}

}  // namespace

LessonStep step_from_stage(const Lab& lab) {
  const SceneKind& kind = lab.kind();
  if (kind.topic == nullptr) throw InputError(tr("go to the experiment that you want, set it up, and then add it"));
  const Recipe recipe = lab.recipe();
  LessonStep step{.title = tr("{topic}: {scene}", translated(topic_label(kind)), translated(kind.label)),
                  .scene = recipe.scene,
                  .settings = recipe.settings,
                  .reveal = lab.view().revealed,
                  .minutes = 2};
  for (const Setting* setting : {&setting::theme, &setting::hide_answers, &setting::votes, &setting::size})
    step.settings.erase(*setting);
  const bool runs = lab.scene().run_state() != Scene::RunState::none;
  const bool has_run = runs && latest(recipe.history.value_or(History{})).trials > 0;
  // A clicker goes through it as through a built-in step.
  if (runs) step.moves = {"run"};
  if (!step.reveal && !kind.secret.empty() && (runs || lab.scene().secret_is_drawn()))
    step.moves.emplace_back(lab_move::reveal);
  // The seed matters only to what has been played or run. Without it each class gets games of its own.
  if (!has_run && !step.settings.has(setting::play) && !lab.has_typed_seed()) step.settings.erase(setting::seed);
  return step;
}

const std::string& former_title(const LessonFile& plan) {
  const LessonFile* original = english_original(plan);
  return original != nullptr ? original->title : plan.title;
}

Settings keyed_by_ids(Settings saved, const LessonFile& plan) {
  move_replies_to_ids(saved, plan);
  // A built-in lesson's words were English then, as its file has them in class and with their numbers filled in at
  // home.
  const auto is_former = [](const auto& entry) { return entry.first.starts_with(former_reply_mark); };
  if (const LessonFile* original = english_original(plan);
      original != nullptr && std::ranges::any_of(saved.values(), is_former)) {
    const InEnglish english;
    move_replies_to_ids(saved, *original);
    move_replies_to_ids(saved, for_home(*original));
  }
  if (saved.has(lesson_place::step) && !saved.has(lesson_place::step_id)) {
    const auto number = std::min(static_cast<std::size_t>(saved.number(lesson_place::step)), plan.steps.size());
    saved.set(lesson_place::step_id, plan.steps[number - 1].id);
  }
  return saved;
}

Settings with_todays_place(Settings saved, const LessonFile& doors) {
  int rest = saved.number(former_place) - 1;
  saved.erase(former_place);
  const FormerSteps* former = former_steps.data();
  for (; rest >= former->count; ++former) rest -= former->count;

  for (std::size_t place = 0; place < doors.steps.size(); ++place) {
    const LessonStep& step = doors.steps[place];
    const auto& settings = step.settings.values();
    if (step.scene != former->scene || (settings.empty() ? "" : settings.begin()->second) != former->rule) continue;
    const auto beats = beats_of(step);
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
      const bool is_page =
          former->first_page < 0 || beats[beat].move == fmt::format("page {}", former->first_page + rest);
      if (!is_page || beats[beat].revealed != former->revealed) continue;
      saved.set(lesson_place::step, std::to_string(place + 1));
      saved.set(lesson_place::beat, std::to_string(beat + 1));
      return saved;
    }
  }
  return saved;
}

}  // namespace monty
