#include "app/desk.h"

#include <fmt/core.h>

#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "draw/font.h"

namespace monty {
namespace {

constexpr const char* preferences_file = "settings.json";

}  // namespace

Desk::Desk(Lab lab, Opening opening, Host& host, std::function<Renderer&()> renderer)
    : host_(host),
      store_(host, [this](const std::string& text) { tell(text, true); }),
      book_(store_),
      lab_(std::move(lab)),
      shelf_(store_),
      lesson_(lab_),
      renderer_(std::move(renderer)) {
  store_.load(preferences_file, [this](std::string_view text) { preferences_ = Preferences::parse(text); });
  lab_.view().zoom = preferences_.zoom / 100.0;
  lab_.view().calm = preferences_.is_calm;
  if (preferences_.is_dark) lab_.prefer_theme(dark_theme);
  if (opening.shows_answers) lab_.reveal(true);
  lab_.view().pictures = std::move(opening.pictures);
  restore_pictures();
  catch_up();
  if (has_table() && (opening.is_figure || !opening.recipe.class_rows.empty()))
    take_class_rows(opening.recipe.class_rows);
  begin_sitting();
  resume_session(opening.may_resume);
  if (opening.lesson) attempt([&] { open_lesson(std::move(*opening.lesson)); });
  if (!opening.link.empty()) open_link(opening.link);
  host_.watch(opening.watched_file);
  if (opening.unmarked_doors) marking = Marking{std::move(*opening.unmarked_doors)};
  warn();
  if (!opening.notices.empty()) tell(join(opening.notices, "; "));
}

bool Desk::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    tell(error.by_label(), true);
  } catch (const std::runtime_error& error) {
    tell(error.what(), true);
  }
  return false;
}

void Desk::apply(const std::string& move) {
  dismiss_notice();
  attempt([&] { apply_to_lesson(move); });
  if (move == lab_move::reset) begin_sitting();
}

void Desk::change(const Setting& setting, const std::string& text) {
  dismiss_notice();
  if (attempt([&] { lab_.change(setting, text); })) warn();
}

void Desk::tell(const std::string& text, bool is_error) {
  constexpr double letters_a_second = 12;
  notice_ = {capitalised(text), is_error,
             std::max(is_error ? 20.0 : 7.0, static_cast<double>(text.size()) / letters_a_second)};
}

void Desk::ask_to_leave_full_screen() {
  tell("Press Esc again to leave full screen");
  notice_->escape_leaves_full_screen = true;
}

bool Desk::advance(double seconds) {
  attempt([&] { lab_.advance(std::min(seconds, 0.25)); });
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_ && notice_->seconds_left <= 0) dismiss_notice();
  if (export_) advance_export();
  homework.advance();
  return advance_source(seconds);
}

void Desk::edit_preferences(const std::function<void(Preferences&)>& edit) {
  // Another window may have changed some other preference.
  store_.load(preferences_file, [this](std::string_view text) { preferences_ = Preferences::parse(text); });
  edit(preferences_);
  store_.save(preferences_file, preferences_.text(), "your settings");
  lab_.view().zoom = preferences_.zoom / 100.0;
}

void Desk::open(Recipe recipe, bool is_figure) {
  const auto rows = recipe.class_rows;
  lab_.open(std::move(recipe), is_figure);
  begin_sitting();
  if (has_table() && (is_figure || !rows.empty())) take_class_rows(rows);
  warn();
}

void Desk::go_to_first(const std::function<bool(const SceneKind&)>& test) {
  if (!test(lab_.kind())) lab_.go(*std::ranges::find_if(scene_kinds(), test));
}

/// Of settings that are probably not what was meant, and of letters that will show as boxes.
void Desk::warn() {
  constexpr std::size_t most_names_read = 500;
  std::string typed;
  for (const auto& [name, value] : lab_.settings().values()) typed += value;
  typed += lab_.view().title.value_or("");
  for (std::size_t row = 0; has_table() && row < std::min(sheet().rows().size(), most_names_read); ++row) {
    typed += sheet().rows()[row].front();
  }
  std::vector<std::string> warnings;
  for (const Message& message : lab_.warnings()) warnings.push_back(message.by_label);
  if (auto letters = missing_letters_warning(typed)) warnings.push_back(std::move(*letters));
  const std::string text = join(warnings, "; ");
  if (std::exchange(warning_, text) != text && !text.empty()) tell(text, true);
}

}  // namespace monty
