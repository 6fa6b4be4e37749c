#include "app/storage/notes_channel.h"

#include <stdexcept>

#include "formats/saved.h"

namespace monty {
namespace {

constexpr const char* showing_file = "notes-showing.json";
constexpr const char* presses_file = "notes-presses.json";

namespace notes_key {

constexpr Setting window{"window"};
constexpr Setting lesson{"lesson-text"};
constexpr Setting step{"step", "", Setting::Kind::count, "0", "", 0, most_lesson_steps};
constexpr Setting next_press{"next-press", "", Setting::Kind::count, "0", "", 0, 3};
constexpr Setting presses_made{"presses-made", "", Setting::Kind::count, "0", "", 0, 1'000'000};
constexpr Setting presses{"presses"};

}  // namespace notes_key

bool write_for_other_window(Storage& storage, const char* file, const Settings& settings) {
  try {
    storage.keep(file, preferences_text(settings));
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

std::optional<LessonShowing> NotesChannel::showing() const {
  try {
    const auto text = storage_.recall(showing_file);
    if (!text) return {};
    const Settings kept = parse_preferences(*text);
    return LessonShowing{kept.text(notes_key::window), kept.text(notes_key::lesson),
                         static_cast<std::size_t>(kept.number(notes_key::step)),
                         static_cast<Lesson::Press>(kept.number(notes_key::next_press)),
                         static_cast<std::size_t>(kept.number(notes_key::presses_made))};
  } catch (const std::runtime_error&) {
    return {};
  }
}

bool NotesChannel::show(const LessonShowing& showing) {
  Settings kept;
  kept.set(notes_key::window, showing.window);
  kept.set(notes_key::lesson, showing.lesson_text);
  kept.set(notes_key::step, std::to_string(showing.step));
  kept.set(notes_key::next_press, std::to_string(static_cast<int>(showing.next_press)));
  kept.set(notes_key::presses_made, std::to_string(showing.presses_made));
  return write_for_other_window(storage_, showing_file, kept);
}

void NotesChannel::withdraw(const std::string& window) {
  if (const auto shown = showing(); shown && shown->window != window) return;
  for (const char* file : {showing_file, presses_file}) storage_.forget(file);
}

std::string NotesChannel::presses_for(const std::string& window) const {
  try {
    const auto text = storage_.recall(presses_file);
    const Settings kept = text ? parse_preferences(*text) : Settings{};
    return kept.text(notes_key::window) == window ? kept.text(notes_key::presses) : "";
  } catch (const std::runtime_error&) {
    return {};
  }
}

bool NotesChannel::send(const RemotePresses& presses) {
  Settings kept;
  kept.set(notes_key::window, presses.window);
  kept.set(notes_key::presses, presses.presses);
  return write_for_other_window(storage_, presses_file, kept);
}

}  // namespace monty
