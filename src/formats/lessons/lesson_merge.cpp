#include "formats/lessons/lesson_merge.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace monty {
namespace {

/// One part of a lesson as it was, and as each side has it now.
template <typename Part>
struct Sides {
  Part base;
  Part mine;
  Part theirs;

  template <typename Get>
  auto of(Get get) const {
    using Inner = std::remove_cvref_t<std::invoke_result_t<Get, const Part&>>;
    return Sides<Inner>{std::invoke(get, base), std::invoke(get, mine), std::invoke(get, theirs)};
  }
  /// For a part that is changed as a whole.
  Part latest() const { return mine == base ? theirs : mine; }
  /// `theirs`, with those of these members that I changed.
  template <typename... Members>
  Part with_latest(Members... members) const {
    Part part = theirs;
    ((part.*members = of(members).latest()), ...);
    return part;
  }
};

template <typename Part>
using ById = std::vector<std::pair<std::string, Part>>;

template <typename Part>
auto entry_of(ById<Part>& list, const std::string& id) {
  return std::ranges::find(list, id, &ById<Part>::value_type::first);
}

/// Of any two entries, the side that changed their order decides it.
template <typename Part>
void put_in_order(ById<Part>& shared, Sides<ById<Part>>& lists) {
  std::map<std::string, Sides<std::ptrdiff_t>> places;
  for (const auto& entry : shared) {
    const auto place = [&](ById<Part>& list) { return entry_of(list, entry.first) - list.begin(); };
    places[entry.first] = {place(lists.base), place(lists.mine), place(lists.theirs)};
  }
  std::map<std::string, int> ahead;
  for (const auto& [id, one] : places) {
    for (const auto& [other_id, other] : places)
      ahead[id] += Sides<bool>{other.base < one.base, other.mine < one.mine, other.theirs < one.theirs}.latest();
  }
  std::ranges::stable_sort(shared, {}, [&](const auto& entry) { return ahead[entry.first]; });
}

template <typename Part, typename Merge>
ById<Part> merged_list(Sides<ById<Part>> lists, Merge merge) {
  ById<Part> all;
  for (const auto& [id, base] : lists.base) {
    const auto mine = entry_of(lists.mine, id);
    const auto theirs = entry_of(lists.theirs, id);
    if (mine != lists.mine.end() && theirs != lists.theirs.end())
      all.emplace_back(id, std::invoke(merge, Sides<Part>{base, mine->second, theirs->second}));
  }
  put_in_order(all, lists);
  // What only one side has follows the entry that it follows there.
  for (const ById<Part>* side : {&lists.mine, &lists.theirs}) {
    auto next = all.begin();
    for (const auto& entry : *side) {
      if (const auto there = entry_of(all, entry.first); there != all.end()) {
        next = there + 1;
      } else if (std::ranges::count(lists.base, entry) == 0) {
        next = all.insert(next, entry) + 1;
      }
    }
  }
  return all;
}

template <typename Part>
ById<Part> merged_list(Sides<ById<Part>> lists) {
  return merged_list(std::move(lists), &Sides<Part>::latest);
}

template <typename Part>
std::vector<Part> without_ids(ById<Part> list) {
  std::vector<Part> parts;
  parts.reserve(list.size());
  for (auto& entry : list) parts.push_back(std::move(entry.second));
  return parts;
}

template <typename Part>
std::vector<Part> merged_parts(const Sides<std::vector<Part>>& lists, Part (*merge)(const Sides<Part>&)) {
  const auto by_id = [](const std::vector<Part>& parts) {
    ById<Part> list;
    list.reserve(parts.size());
    for (const Part& part : parts) list.emplace_back(part.id, part);
    return list;
  };
  return without_ids(merged_list(lists.of(by_id), merge));
}

/// Points and rules have no ids, so each goes by its words.
std::vector<std::string> merged_texts(const Sides<std::vector<std::string>>& lists) {
  const auto by_words = [](const std::vector<std::string>& texts) {
    ById<std::string> list;
    list.reserve(texts.size());
    for (const std::string& text : texts) {
      std::string id = text;
      while (entry_of(list, id) != list.end()) id += '\n';
      list.emplace_back(std::move(id), text);
    }
    return list;
  };
  return without_ids(merged_list(lists.of(by_words)));
}

void merge_choices(const Sides<LessonQuestion>& sides, LessonQuestion& merged) {
  ById<std::string> choices = merged_list(sides.of([](const LessonQuestion& question) {
    ById<std::string> list(question.choices.size());
    for (std::size_t place = 0; place < list.size(); ++place)
      list[place] = {question.choice_ids[place], question.choices[place]};
    return list;
  }));
  const auto right_ids = [](const LessonQuestion& question) {
    std::vector<std::string> ids;
    if (!question.right) return ids;
    ids.push_back(question.choice_ids[*question.right]);
    for (const int later : question.later_rights) ids.push_back(question.choice_ids[later]);
    return ids;
  };
  merged.right.reset();
  merged.later_rights.clear();
  for (const std::string& id : sides.of(right_ids).latest()) {
    const auto place = static_cast<int>(entry_of(choices, id) - choices.begin());
    if (place == std::ssize(choices)) break;
    merged.right ? merged.later_rights.push_back(place) : void(merged.right = place);
  }
  merged.choice_ids.resize(choices.size());
  std::ranges::transform(choices, merged.choice_ids.begin(), [](const auto& entry) { return entry.first; });
  merged.choices = without_ids(std::move(choices));
}

LessonQuestion merged_question(const Sides<LessonQuestion>& sides) {
  using Question = LessonQuestion;
  Question merged = sides.with_latest(&Question::text, &Question::answer, &Question::number, &Question::lines,
                                      &Question::tree, &Question::headings, &Question::experiment, &Question::program);
  merged.with = merged_list(sides.of(&Question::with));
  merge_choices(sides, merged);
  return merged;
}

std::optional<TallyGrid> merged_grid(const Sides<std::optional<TallyGrid>>& sides) {
  if (!sides.base || !sides.mine || !sides.theirs) return sides.latest();
  return Sides<TallyGrid>{*sides.base, *sides.mine, *sides.theirs}.with_latest(
      &TallyGrid::rows, &TallyGrid::boxes, &TallyGrid::totals, &TallyGrid::hint, &TallyGrid::expect);
}

LessonStep merged_step(const Sides<LessonStep>& sides) {
  using Step = LessonStep;
  Step merged = sides.with_latest(&Step::title, &Step::scene, &Step::reveal, &Step::moves, &Step::minutes, &Step::omit,
                                  &Step::note, &Step::repeats);
  const auto by_name = [](const Step& step) {
    return ById<std::string>(step.settings.values().begin(), step.settings.values().end());
  };
  merged.settings = {};
  for (auto& [name, value] : merged_list(sides.of(by_name))) merged.settings.set(name, std::move(value));
  merged.points = merged_texts(sides.of(&Step::points));
  merged.pairs = merged_texts(sides.of(&Step::pairs));
  merged.tally = merged_grid(sides.of(&Step::tally));
  merged.questions = merged_parts(sides.of(&Step::questions), merged_question);
  return merged;
}

}  // namespace

LessonFile merged_lesson(const LessonFile& base, const LessonFile& mine, const LessonFile& theirs) {
  if (base == theirs) return mine;
  const Sides<LessonFile> sides{base, mine, theirs};
  LessonFile merged = sides.with_latest(&LessonFile::title, &LessonFile::about, &LessonFile::needs, &LessonFile::id);
  merged.steps = merged_parts(sides.of(&LessonFile::steps), merged_step);
  return merged;
}

}  // namespace monty
