#include "homework/gradebook/kept_gradebook.h"

#include "formats/versioned_json.h"

namespace monty {
namespace {

std::string text_at(const Json& json, const char* key) { return json.at(key).get<std::string>(); }

ReturnSource source_in(const Json& json) {
  return {text_at(json, "file"), static_cast<std::size_t>(read_count(json.at("row")))};
}

Json with_texts(std::initializer_list<std::pair<const char*, std::string_view>> members) {
  Json json;
  for (const auto& [key, text] : members) json[key] = std::string(text);
  return json;
}

Json question_json(const KeyQuestion& question, const Gradebook& book) {
  Json json = with_texts(
      {{"id", question.id}, {"text", question.text}, {"right", question.right}, {"answer", question.model_answer}});
  json["again"] = question.is_again;
  json["choice_ids"] = question.choice_ids;
  json["choices"] = question.choices;
  json["counts"] = !book.uncounted.contains(question.id);
  return json;
}

KeyQuestion key_question_in(const Json& json) {
  KeyQuestion question{text_at(json, "id"),
                       text_at(json, "text"),
                       json.at("again").get<bool>(),
                       json.at("choice_ids").get<std::vector<std::string>>(),
                       json.at("choices").get<std::vector<std::string>>(),
                       text_at(json, "right"),
                       text_at(json, "answer")};
  if (question.choice_ids.size() != question.choices.size()) throw Damage{};
  return question;
}

Json entry_json(const GradebookEntry& entry) {
  Json json =
      with_texts({{"file", entry.source.file}, {"name", entry.name}, {"sitting", entry.sitting}, {"sent", entry.sent}});
  json["row"] = entry.source.row;
  json["answers"] = Json::object();
  for (const auto& [id, answer] : entry.answers) json["answers"][id] = std::vector{answer.choice_id, answer.text};
  return json;
}

GradebookEntry entry_in(const Json& json) {
  GradebookEntry entry{source_in(json), text_at(json, "name"), text_at(json, "sitting"), text_at(json, "sent")};
  for (const auto& [id, answer] : json.at("answers").get_ref<const Json::object_t&>())
    entry.answers[id] = {answer.at(0).get<std::string>(), answer.at(1).get<std::string>()};
  return entry;
}

}  // namespace

std::string gradebook_text(const Gradebook& book) {
  Json json = with_texts({{"lesson", book.key.lesson_id}, {"title", book.key.title}});
  json["questions"] = json["returns"] = json["unread"] = Json::array();
  json["marks"] = Json::object();
  for (const KeyQuestion& question : book.key.questions) json["questions"].push_back(question_json(question, book));
  for (const GradebookEntry& entry : book.entries) json["returns"].push_back(entry_json(entry));
  for (const UnreadReturn& each : book.unread) {
    json["unread"].push_back(with_texts({{"file", each.source.file}, {"name", each.name}, {"reason", each.reason}}));
    json["unread"].back()["row"] = each.source.row;
  }
  for (const auto& [question, marks] : book.marks) {
    for (const auto& [answer, mark] : marks) json["marks"][question][answer] = mark;
  }
  return versioned_text(std::move(json), -1, false) + '\n';
}

Gradebook parse_gradebook(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("a gradebook is damaged"),
      translatable("a gradebook is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [](const Json& json) {
    Gradebook book{{text_at(json, "lesson"), text_at(json, "title")}};
    for (const Json& question : read_list(json.at("questions"))) {
      book.key.questions.push_back(key_question_in(question));
      if (!question.at("counts").get<bool>()) book.uncounted.insert(text_at(question, "id"));
    }
    for (const Json& entry : read_list(json.at("returns"))) book.entries.push_back(entry_in(entry));
    for (const Json& each : read_list(json.at("unread")))
      book.unread.push_back({source_in(each), text_at(each, "name"), text_at(each, "reason")});
    for (const auto& [question, marks] : json.at("marks").get_ref<const Json::object_t&>()) {
      for (const auto& [answer, mark] : marks.get_ref<const Json::object_t&>()) {
        const auto points = mark.get<double>();
        if (points < 0 || points > 1) throw Damage{};
        book.marks[question][answer] = points;
      }
    }
    return book;
  });
}

}  // namespace monty
