// Writes a lesson as a person would, since a person may edit it next. toml++ would sort its keys by the alphabet.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "formats/lessons/lesson_ids.h"

namespace monty {
namespace {

constexpr std::size_t widest_line = 110;

std::string toml_escaped(std::string_view text, bool keeps_lines) {
  std::string result;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\') result += '\\';
    const bool is_control = (code < ' ' || code == 0x7f) && (!keeps_lines || byte != '\n');
    result += is_control ? fmt::format("\\u{:04X}", code) : std::string(1, byte);
  }
  return result;
}

std::string toml_text(std::string_view text) {
  const bool has_lines = text.find('\n') != std::string_view::npos;
  return fmt::format(fmt::runtime(has_lines ? "\"\"\"\n{}\"\"\"" : "\"{}\""), toml_escaped(text, has_lines));
}

/// The reader joins the lines again.
std::string toml_prose(std::string text) {
  for (std::size_t start = 0; text.size() - start > widest_line;) {
    const std::size_t before = text.rfind(' ', start + widest_line);
    const std::size_t space = before != std::string::npos && before > start ? before : text.find(' ', start);
    if (space == std::string::npos) break;
    text[space] = '\n';
    start = space + 1;
  }
  return toml_text(text);
}

std::string toml_value(const std::string& text) {
  const bool is_number = is_digits(text) && text.size() < 16 && (text.size() == 1 || text.front() != '0');
  return is_number ? text : toml_text(text);
}

std::string toml_list(std::vector<std::string> items, std::string (*write)(const std::string&)) {
  for (std::string& item : items) item = write(item);
  const std::string line = join(items, ", ");
  return line.size() < widest_line - 12 ? '[' + line + ']' : "[\n  " + join(items, ",\n  ") + ",\n]";
}

std::string toml_pair(std::string_view key, const std::string& value) {
  constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  const bool is_bare = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
  return fmt::format("{} = {}", is_bare ? std::string(key) : '"' + toml_escaped(key, false) + '"', value);
}

/// Each function leaves out a key that has its usual value.
class TomlLines {
 public:
  void line(std::string_view line) { text.append(line).append("\n"); }
  void put(std::string_view key, const std::string& value, bool is_wanted) {
    if (is_wanted) line(toml_pair(key, value));
  }
  void prose(std::string_view key, const std::string& words) { put(key, toml_prose(words), !words.empty()); }
  /// The reader makes the usual id again from the words.
  void id(const std::string& id, const std::string& usual) { put("id", toml_text(id), has_every_id || id != usual); }
  void list(std::string_view key, const std::vector<std::string>& items) {
    put(key, toml_list(items, [](const std::string& item) { return toml_text(item); }), !items.empty());
  }
  void table(std::string_view key, const std::vector<std::string>& pairs) {
    put(key, "{ " + join(pairs, ", ") + " }", !pairs.empty());
  }

  bool has_every_id = false;
  std::string text;
};

std::vector<std::string> setting_pairs(const Settings& settings) {
  std::vector<std::string> pairs;
  for (const auto& [key, value] : settings.values()) {
    const auto parameter = parameter_name(key);
    const bool is_told_by_name =
        parameter && std::ranges::none_of(*parameter, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    pairs.push_back(toml_pair(is_told_by_name ? *parameter : key, value.empty() ? "true" : toml_value(value)));
  }
  return pairs;
}

void write_question(TomlLines& out, const LessonQuestion& question) {
  out.line("\n[[step.question]]");
  out.id(question.id, id_from("question", question.text));
  out.prose("text", question.text);
  out.list("choices", question.choices);
  const auto id_of = [](const std::string& choice) { return id_from("choice", choice); };
  if (out.has_every_id || !std::ranges::equal(question.choice_ids, question.choices, {}, {}, id_of))
    out.list("choice-ids", question.choice_ids);
  std::vector<std::string> rights{std::to_string(question.right.value_or(0) + 1)};
  for (const int later : question.later_rights) rights.push_back(std::to_string(later + 1));
  out.put("right", rights.size() == 1 ? rights.front() : toml_list(rights, toml_value), question.right.has_value());
  out.prose("number", question.number);
  out.prose("answer", question.answer);
  out.put("lines", std::to_string(question.lines), question.lines != LessonQuestion{}.lines);
  out.put("tree", "true", question.tree);
  out.list("headings", question.headings);
  out.prose("experiment", question.experiment);
  out.put("program", toml_text(question.program), !question.program.empty());
  std::vector<std::string> pairs;
  pairs.reserve(question.with.size());
  for (const auto& [name, values] : question.with)
    pairs.push_back(toml_pair(name, values.size() == 1 ? toml_value(values.front()) : toml_list(values, toml_value)));
  out.table("with", pairs);
}

void write_step(TomlLines& out, const LessonStep& step) {
  out.line("\n[[step]]");
  out.id(step.id, id_from("step", step.title));
  out.prose("title", step.title);
  out.prose("scene", step.scene);
  out.prose("repeats", step.repeats);
  out.table("settings", setting_pairs(step.settings));
  out.put("reveal", "true", step.reveal);
  out.list("moves", step.moves);
  out.put("minutes", std::to_string(step.minutes), true);
  out.put("omit", "true", step.omit);
  out.prose("note", step.note);
  out.list("points", step.points);
  out.list("pairs", step.pairs);
  if (step.tally) {
    out.line("\n[step.tally]");
    out.list("rows", step.tally->rows);
    out.put("boxes", std::to_string(step.tally->boxes), step.tally->boxes > 0);
    out.list("totals", step.tally->totals);
    out.prose("hint", step.tally->hint);
    out.list("expect", step.tally->expect);
  }
  for (const LessonQuestion& question : step.questions) write_question(out, question);
}

std::string written_lesson(LessonFile lesson, bool has_every_id) {
  lesson = with_ids(std::move(lesson));
  TomlLines out{has_every_id};
  out.put("format", std::to_string(lesson_format), true);
  out.id(lesson.id, usual_id(lesson));
  out.prose("title", lesson.title);
  out.prose("about", lesson.about);
  out.prose("needs", lesson.needs);
  for (const LessonStep& step : lesson.steps) write_step(out, step);
  return std::move(out.text);
}

}  // namespace

std::string lesson_text(LessonFile lesson) { return written_lesson(std::move(lesson), false); }

std::string lesson_file_text(LessonFile lesson) { return written_lesson(std::move(lesson), true); }

}  // namespace monty
