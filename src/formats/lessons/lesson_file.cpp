#include "formats/lessons/lesson_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <set>

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
// Some of its assertions fail on a mistyped heading such as `[[]]`, which it goes on to report properly.
#define TOML_ASSERT(expression) static_assert(true)
#include <toml++/toml.h>

#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"
#include "formats/encoding.h"
#include "formats/lessons/lesson_ids.h"
#include "formats/lessons/typed_toml.h"

namespace monty {
namespace {

constexpr std::size_t most_title_letters = 200;
constexpr std::size_t most_prose_letters = 2000;

/// The keys whose texts the build extracts from the built-in lessons.
constexpr std::array translated_keys{"title",  "about", "needs",  "note", "points", "pairs",   "rows",
                                     "totals", "hint",  "expect", "text", "answer", "choices", "headings"};

/// What to say when a key is wrong in one kind of table.
struct KeyFaults {
  std::string_view unknown;
  std::string_view missing;
};

constexpr KeyFaults in_lesson{translatable("a lesson has no key {key}; use {keys}"),
                              translatable("a lesson needs its {key}, as in {key} = \"…\"")};
constexpr KeyFaults in_step{translatable("a step has no key {key}; use {keys}"),
                            translatable("a step needs its {key}, as in {key} = \"…\"")};
constexpr KeyFaults in_question{translatable("a question has no key {key}; use {keys}"),
                                translatable("a question needs its {key}, as in {key} = \"…\"")};
constexpr KeyFaults in_tally{translatable("a tally has no key {key}; use {keys}")};

using Ids = std::set<std::string>;

int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

/// On one line, however the file wraps it.
std::string unwrapped(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  auto words = split(text, ' ');
  std::erase(words, "");
  return join(words, " ");
}

std::set<std::string_view> placeholders_in(std::string_view text) {
  std::set<std::string_view> all;
  for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
    all.insert(text.substr(at, text.substr(at).find('}') + 1));
  return all;
}

/// A translation with a placeholder that the English lacks gives way to it, since that one might not work out.
std::string translated_text(const std::string& english) {
  const std::string translation = translated(english);
  return std::ranges::includes(placeholders_in(english), placeholders_in(translation)) ? translation : english;
}

/// A number, a text or a list of them, as it would be typed after an option.
std::optional<std::string> as_typed(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (!node.is_array()) return {};
  std::vector<std::string> parts;
  for (const toml::node& part : *node.as_array()) {
    const auto typed = as_typed(part);
    if (!typed) return {};
    parts.push_back(*typed);
  }
  return join(parts, ",");
}

/// The keys of the lesson, a step or a question, each read as what it must be.
class Keys {
 public:
  Keys(const toml::table& table, LessonAuthor author, const KeyFaults& faults, std::initializer_list<std::string> known)
      : table_(table), author_(author), faults_(faults) {
    source.first = std::max(line_of(table), 1);
    for (const auto& [key, value] : table) {
      source.keys[std::string(key.str())] = line_of(value);
      if (std::ranges::count(known, key.str()) > 0) continue;
      refuse(key.str(), translated(faults.unknown, quote(key.str()), or_list(known)));
    }
  }

  [[noreturn]] void refuse(std::string_view key, const std::string& cause) const {
    throw LessonError(source.of(key), cause);
  }

  std::string verbatim(std::string_view key) const {
    const toml::node* node = table_.get(key);
    return node == nullptr ? "" : text_of(key, *node);
  }

  std::string prose(std::string_view key, std::size_t most = most_prose_letters) const {
    return tidied(key, verbatim(key), most);
  }

  std::string needed(std::string_view key, std::size_t most) const {
    std::string text = prose(key, most);
    if (text.empty()) throw LessonError(source.of(key), translated(faults_.missing, key), tr("this cannot be empty"));
    return text;
  }

  /// One text will do for a list of one.
  std::vector<std::string> list(std::string_view key, std::size_t most = most_list_items) const {
    std::vector<std::string> all;
    for (const toml::node* item : items(key, table_.get(key), most)) {
      all.push_back(tidied(key, text_of(key, *item), most_prose_letters));
      if (all.back().empty()) refuse(key, tr("{key} holds an empty text; leave it out", key));
    }
    return all;
  }

  /// It joins those that are `taken`. Empty if the file gives none.
  std::string id(std::string_view key, std::string text, Ids& taken) const {
    if (!table_.contains(key)) return text;
    if (!is_id(text))
      refuse(key, tr("{text} is not an id; use up to 40 small letters, digits and hyphens", quote(text)));
    if (!taken.insert(text).second)
      refuse(key, tr("the id {id} is used twice; change one, or leave it out", quote(text)));
    return text;
  }
  std::string id(Ids& taken) const { return id("id", verbatim("id"), taken); }

  std::optional<int> number(std::string_view key, int least, int most) const {
    const toml::node* node = table_.get(key);
    return node == nullptr ? std::nullopt : std::optional(number(key, *node, least, most));
  }

  int number(std::string_view key, const toml::node& node, int least, int most) const {
    const auto count = parse_count(as_typed(node).value_or(""));
    if (!count || std::cmp_less(*count, least) || std::cmp_greater(*count, most))
      refuse(key, tr("{key} must be a whole number from {least} to {most}", key, least, most));
    return static_cast<int>(*count);
  }

  bool flag(std::string_view key) const {
    const toml::node* node = table_.get(key);
    if (node != nullptr && !node->is_boolean()) refuse(key, tr("{key} must be true or false", key));
    return node != nullptr && node->as_boolean()->get();
  }

  const toml::table* table(std::string_view key) const {
    const toml::node* node = table_.get(key);
    if (node != nullptr && !node->is_table()) refuse(key, tr("write {key} = {{ name = value, … }}", key));
    return node == nullptr ? nullptr : node->as_table();
  }

  std::vector<const toml::table*> tables(std::string_view key, std::string_view heading, std::size_t most) const {
    std::vector<const toml::table*> all;
    for (const toml::node* item : items(key, table_.get(key), most)) {
      if (!item->is_table()) refuse(key, tr("start each {key} with the line {heading}", key, heading));
      all.push_back(item->as_table());
    }
    return all;
  }

  static std::vector<const toml::node*> items(std::string_view key, const toml::node* node, std::size_t most) {
    if (node == nullptr) return {};
    if (!node->is_array()) return {node};
    std::vector<const toml::node*> all;
    for (const toml::node& item : *node->as_array()) {
      if (all.size() == most)
        throw LessonError(line_of(item), trn("{key} can have {count} entry at most",
                                             "{key} can have {count} entries at most", most, key));
      all.push_back(&item);
    }
    return all;
  }

  SourceLines source;

 private:
  static std::string text_of(std::string_view key, const toml::node& node) {
    if (node.is_string() || node.is_number()) return *as_typed(node);
    throw LessonError(line_of(node), tr("{key} must be text, in quotes", key));
  }

  std::string tidied(std::string_view key, const std::string& written, std::size_t most) const {
    const bool is_message =
        author_ == LessonAuthor::monty && !written.empty() && std::ranges::count(translated_keys, key) > 0;
    std::string text = unwrapped(is_message ? translated_text(written) : written);
    if (const std::size_t letters = text.size() > most ? unicode::graphemes(text).size() : 0; letters > most) {
      throw LessonError(source.of(key),
                        trn("{key} is longer than {count} letter", "{key} is longer than {count} letters", most, key),
                        trn("this has {count} letter, and {most} is the most",
                            "this has {count} letters, and {most} is the most", letters, with_separators(most)));
    }
    return text;
  }

  const toml::table& table_;
  LessonAuthor author_;
  KeyFaults faults_;
};

std::string typed_value(std::string_view key, const toml::node& value) {
  if (auto typed = as_typed(value)) return std::move(*typed);
  throw LessonError(line_of(value), tr("{key} must be a number, or text in quotes", quote(key)));
}

void read_step_settings(const toml::table& table, LessonStep& step) {
  for (const auto& [key, value] : table) {
    // As in an experiment's Python, a parameter's name is in capitals.
    const bool is_parameter = std::ranges::none_of(key.str(), [](char byte) { return byte >= 'a' && byte <= 'z'; });
    const std::string name = is_parameter ? parameter_key(key.str()) : std::string(key.str());
    step.source.keys[name] = line_of(value);
    if (!value.is_boolean()) step.settings.set(name, typed_value(key.str(), value));
    if (value.is_boolean() && value.as_boolean()->get()) step.settings.set(name, "");
  }
}

void read_values(const toml::table& table, LessonQuestion& question) {
  std::vector<std::pair<std::string_view, const toml::node*>> entries;
  for (const auto& [key, value] : table) entries.emplace_back(key.str(), &value);
  std::ranges::sort(entries, [](const auto& one, const auto& other) {
    return one.second->source().begin < other.second->source().begin;
  });
  for (const auto& [name, node] : entries) {
    std::vector<std::string> values;
    for (const toml::node* item : Keys::items(name, node, most_list_items)) values.push_back(typed_value(name, *item));
    if (values.empty()) throw LessonError(line_of(*node), tr("{name} needs a value", quote(name)));
    question.with.emplace_back(name, std::move(values));
  }
}

LessonQuestion read_question(const toml::table& table, LessonAuthor author, Ids& ids) {
  const Keys keys(table, author, in_question,
                  {"text", "answer", "number", "choices", "right", "lines", "tree", "headings", "experiment", "program",
                   "with", "id", "choice-ids"});
  LessonQuestion question{.text = keys.needed("text", most_prose_letters),
                          .answer = keys.prose("answer"),
                          .choices = keys.list("choices", most_choices),
                          .lines = keys.number("lines", 0, most_writing_lines).value_or(LessonQuestion{}.lines),
                          .tree = keys.flag("tree"),
                          .experiment = keys.prose("experiment", most_title_letters),
                          .program = keys.verbatim("program"),
                          .source = keys.source,
                          .id = keys.id(ids),
                          .headings = keys.list("headings"),
                          .number = keys.prose("number", most_title_letters)};
  question.source.text_bytes = unwrapped(keys.verbatim("text")).size();
  Ids choice_ids;
  for (std::string& id : keys.list("choice-ids"))
    question.choice_ids.push_back(keys.id("choice-ids", std::move(id), choice_ids));
  if (question.choice_ids.size() > question.choices.size())
    keys.refuse("choice-ids", tr("there are more ids than choices; take out the id of each choice that has gone"));
  if (question.choices.size() == 1) keys.refuse("choices", tr("a vote needs at least two choices"));
  if (!question.choices.empty() && !question.number.empty())
    keys.refuse("number", tr("a question is answered by a choice or by a number, and not by both"));
  if (question.choices.empty() && table.contains("right"))
    keys.refuse("right", tr("right needs choices to count among"));
  for (const toml::node* item : Keys::items("right", table.get("right"), most_list_items)) {
    const int right = keys.number("right", *item, 1, static_cast<int>(question.choices.size())) - 1;
    question.right ? question.later_rights.push_back(right) : void(question.right = right);
  }
  if (const toml::table* values = keys.table("with")) read_values(*values, question);
  for (const auto& [name, values] : question.with) {
    if (question.later_rights.empty() || values.size() == 1 || values.size() == 1 + question.later_rights.size())
      continue;
    keys.refuse("right",
                trn("right needs one choice for the {count} value of {name}",
                    "right needs one choice for each of the {count} values of {name}", values.size(), quote(name)));
  }
  return question;
}

TallyGrid read_grid(const toml::table& table, LessonAuthor author) {
  const Keys keys(table, author, in_tally, {"rows", "boxes", "totals", "hint", "expect"});
  TallyGrid grid{keys.list("rows"), keys.number("boxes", 0, most_grid_boxes).value_or(0),
                 keys.list("totals", most_grid_totals), keys.prose("hint"), keys.list("expect")};
  if (grid.rows.empty()) keys.refuse("rows", tr("a tally needs its rows, as in rows = [\"Heads\", \"Tails\"]"));
  if (!grid.expect.empty() && grid.expect.size() != grid.rows.size())
    throw LessonError(keys.source.of("expect"), tr("expect must have one text for each row"),
                      tr("say what to expect in every row, or in none"));
  return grid;
}

LessonStep read_step(const toml::table& table, LessonAuthor author, Ids& ids) {
  const Keys keys(table, author, in_step,
                  {"title", "scene", "settings", "reveal", "moves", "minutes", "omit", "note", "points", "pairs",
                   "tally", "question", "id", "repeats"});
  LessonStep step{.title = keys.needed("title", most_title_letters),
                  .scene = keys.needed("scene", most_title_letters),
                  .reveal = keys.flag("reveal"),
                  .moves = keys.list("moves"),
                  .minutes = keys.number("minutes", 0, most_step_minutes).value_or(0),
                  .omit = keys.flag("omit"),
                  .note = keys.prose("note"),
                  .points = keys.list("points", most_points),
                  .pairs = keys.list("pairs", most_points),
                  .source = keys.source,
                  .id = keys.id(ids),
                  .repeats = keys.prose("repeats", most_title_letters)};
  if (const toml::table* settings = keys.table("settings")) read_step_settings(*settings, step);
  if (const toml::table* tally = keys.table("tally")) step.tally = read_grid(*tally, author);
  for (const toml::table* question : keys.tables("question", "[[step.question]]", most_step_questions))
    step.questions.push_back(read_question(*question, author, ids));
  return step;
}

toml::table read_toml(std::string_view bytes) {
  if (bytes.size() > most_lesson_bytes) throw InputError(tr("it is longer than 200 kB, the most for a lesson"));
  const auto text = decode_text(bytes);
  if (!text || text->starts_with("{\\rtf")) throw InputError(tr("it is not plain text; save the lesson as text"));
  try {
    return toml::parse(plain_toml(*text));
  } catch (const toml::parse_error& error) {
    // It starts with the part of TOML's grammar that was being read, which means little to a teacher.
    const std::string_view whole = error.description();
    const std::string cause = unwrapped(std::string(whole.substr(std::min(whole.find(": ") + 1, whole.size()))));
    const bool lacks_quotes = cause.starts_with("could not determine") || cause.starts_with("expected 'true'") ||
                              cause.starts_with("expected 'false'") || cause.starts_with("expected 'nan'") ||
                              cause.starts_with("expected 'inf'") || cause.starts_with("expected a comment");
    throw LessonError(static_cast<int>(error.source().begin.line),
                      lacks_quotes
                          ? tr("a value cannot be read; put any but a number, true or false in quotes: \"1/2\"")
                          : tr("this is not TOML: {cause}", cause));
  }
}

/// Before all else, since a newer format may have other keys.
void check_lesson_format(const toml::table& table) {
  const toml::node* node = table.get("format");
  if (node == nullptr) throw LessonError(1, tr("a lesson starts with the line format = {number}", lesson_format));
  const auto format = parse_count(as_typed(*node).value_or(""));
  if (!format || format == 0U) throw LessonError(line_of(*node), tr("write format = {number}", lesson_format));
  if (*format > lesson_format)
    throw LessonError(line_of(*node), tr("it is in format {number}, from a newer Monty", *format));
}

}  // namespace

LessonError::LessonError(int line, const std::string& reason, const std::string& in_form)
    : InputError(line > 0 ? tr("line {line}: {cause}", line, reason) : reason),
      cause(in_form.empty() ? reason : in_form) {}

LessonFile parse_lesson(std::string_view bytes, LessonAuthor author) {
  const toml::table table = read_toml(bytes);
  check_lesson_format(table);
  const Keys keys(table, author, in_lesson, {"format", "title", "about", "needs", "step", "id"});
  LessonFile lesson{keys.needed("title", most_title_letters), keys.prose("about"), keys.prose("needs")};
  Ids own;
  lesson.id = keys.id(own);
  Ids ids;
  for (const toml::table* step : keys.tables("step", "[[step]]", most_lesson_steps))
    lesson.steps.push_back(read_step(*step, author, ids));
  if (lesson.steps.empty())
    throw LessonError(1, tr("a lesson needs a step, which starts with the line [[step]]"), tr("a lesson needs a step"));
  return with_ids(std::move(lesson));
}

bool looks_like_lesson(std::string_view name, std::string_view bytes) {
  // Notepad adds an ending of its own.
  const std::string lowered = lower(name);
  if (lowered.ends_with(".toml") || lowered.ends_with(".toml.txt")) return true;
  return bytes.size() <= most_lesson_bytes && legible_text(bytes).find("\n[[step]]") != std::string::npos;
}

}  // namespace monty
