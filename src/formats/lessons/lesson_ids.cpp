#include "formats/lessons/lesson_ids.h"

#include <fmt/core.h>

#include <set>

#include "core/random.h"
#include "core/text.h"

namespace monty {
namespace {

/// Among ids that must differ, those that were given keep theirs, and the others give way.
class UniqueIds {
 public:
  void add(std::string& id, std::string usual) {
    if (id.empty() || !taken_.insert(id).second) lacking_.emplace_back(&id, std::move(usual));
  }

  void fill() {
    for (const auto& [id, usual] : lacking_) {
      *id = usual;
      for (int number = 2; !taken_.insert(*id).second; ++number) *id = fmt::format("{}-{}", usual, number);
    }
  }

 private:
  std::set<std::string> taken_;
  std::vector<std::pair<std::string*, std::string>> lacking_;
};

}  // namespace

bool is_id(std::string_view text) {
  return !text.empty() && text.size() <= 40 &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string id_from(std::string_view part, std::string_view words) {
  const std::uint64_t key = Seed::from_text(fmt::format("{} {}", part, words)).key;
  return fmt::format("{:08x}", static_cast<std::uint32_t>(key ^ (key >> 32)));
}

std::string fresh_id() { return id_from(fresh_seed(), fresh_seed()); }

std::string usual_id(const LessonFile& lesson) {
  std::vector<std::string> words{lesson.title};
  for (const LessonStep& step : lesson.steps) {
    words.insert(words.end(), {step.id, step.scene});
    for (const auto& [name, value] : step.settings.values()) words.insert(words.end(), {name, value});
    for (const LessonQuestion& question : step.questions) {
      words.insert(words.end(), {question.id, join(question.choice_ids, " ")});
      for (const auto& [name, values] : question.with) words.insert(words.end(), {name, join(values, " ")});
    }
  }
  return id_from("lesson", join(words, "\n"));
}

LessonFile with_ids(LessonFile lesson, std::string_view salt) {
  const auto usual = [&](std::string_view part, const std::string& words) {
    return id_from(part, words + std::string(salt));
  };
  UniqueIds parts;
  for (LessonStep& step : lesson.steps) {
    parts.add(step.id, usual("step", step.title));
    for (LessonQuestion& question : step.questions) {
      parts.add(question.id, usual("question", question.text));
      UniqueIds choices;
      question.choice_ids.resize(question.choices.size());
      for (std::size_t place = 0; place < question.choices.size(); ++place)
        choices.add(question.choice_ids[place], usual("choice", question.choices[place]));
      choices.fill();
    }
  }
  parts.fill();
  if (lesson.id.empty()) lesson.id = salt.empty() ? usual_id(lesson) : usual("lesson", lesson.title);
  return lesson;
}

LessonFile with_fresh_ids(LessonFile lesson) { return with_ids(std::move(lesson), fresh_id()); }

}  // namespace monty
