#include "app/session/classes/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "activities/predict/ballot.h"
#include "classroom/topic_votes.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "core/text.h"
#include "lab/board_vote.h"
#include "lab/catalogue.h"
#include "lesson/questions.h"

namespace monty {
namespace {

/// What one class has of a comparison.
struct ClassResult {
  struct Count {
    std::string id;
    std::string heading;
    Tally tally;
  };

  std::string key;  ///< The same in every class that has it
  std::string title;
  std::string detail;
  std::vector<Count> counts;
  std::string written;
  const ClassSheet* sheet = nullptr;
};

std::string rules_as_typed(const Settings& rules) {
  std::vector<std::string> parts;
  parts.reserve(rules.values().size());
  for (const auto& [key, text] : rules.values())
    parts.push_back(fmt::format("{}={}", parameter_name(key).value_or(key), text));
  return join(parts, " ");
}

std::string rules_in_words(const SceneKind& kind, const Settings& rules) {
  for (const SceneKind* other : scenes_of(kind.topic)) {
    if (other->table != nullptr && other->table->describe) return other->table->describe(rules);
  }
  return rules_as_typed(rules);
}

void add_topic_vote(const Classroom& results, const TopicVote& vote, std::vector<ClassResult>& all) {
  const auto kind = std::ranges::find_if(
      scene_kinds(), [&](const SceneKind& each) { return each.ballot != nullptr && each.ballot->name == vote.ballot; });
  const Hands hands = kind == scene_kinds().end() ? Hands{} : VotePlace{*kind, vote.rules}.hands(results);
  if (hands.total() == 0) return;
  ClassResult& result = all.emplace_back(ClassResult{fmt::format("{} {}", vote.lesson_id(), vote.question_id()),
                                                     tr("{topic}: the vote", translated(topic_label(*kind))),
                                                     rules_in_words(*kind, vote.rules)});
  for (const int answer : kind->ballot->left_to_right()) {
    const Tally tally{static_cast<std::uint64_t>(hands[static_cast<std::size_t>(answer)]),
                      static_cast<std::uint64_t>(hands.total())};
    result.counts.push_back({std::to_string(answer), kind->ballot->label(answer), tally});
  }
}

/// A choice that the lesson no longer has still shows its hands, under its id.
std::vector<ClassResult::Count> counted_hands(std::map<std::string, int> hands, const std::optional<Poll>& poll) {
  std::uint64_t total = 0;
  for (const auto& [id, count] : hands) total += static_cast<std::uint64_t>(count);
  std::vector<ClassResult::Count> counts;
  const auto add = [&](std::string id, std::string heading) {
    const Tally tally{static_cast<std::uint64_t>(hands[id]), total};
    hands.erase(id);
    counts.push_back({std::move(id), std::move(heading), tally});
  };
  for (std::size_t place = 0; total > 0 && poll && place < poll->choices.size(); ++place) {
    const std::size_t choice = poll->order.empty() ? place : static_cast<std::size_t>(poll->order[place]);
    add(poll->choice_ids[choice], poll->choices[choice]);
  }
  while (!hands.empty()) add(hands.begin()->first, hands.begin()->first);
  return counts;
}

void add_replies(const std::string& lesson_id, std::map<std::string, Classroom::Reply> replies,
                 const LessonShelf& shelf, std::vector<ClassResult>& all) {
  const auto add = [&](const std::string& id, std::string title, std::string detail, const std::optional<Poll>& poll) {
    const auto reply = replies.extract(id);
    if (reply.mapped().hands.empty() && reply.mapped().written.empty()) return;
    all.push_back({fmt::format("reply {} {}", lesson_id, reply.key()), std::move(title), std::move(detail),
                   counted_hands(reply.mapped().hands, poll), reply.mapped().written});
  };
  for (const NamedLesson& named : shelf.all()) {
    if (named.lesson.id != lesson_id) continue;
    const LessonFile lesson = with_repeats(named.lesson);
    for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
      const LessonStep& step = lesson.steps[place];
      if (!replies.contains(answer_id(step))) continue;
      const auto poll = poll_of(lesson, place);
      const std::string asked = poll ? poll->text
                                : step.questions.empty()
                                    ? step.title
                                    : filled(step.questions.front().text, step, &step.questions.front());
      add(answer_id(step), asked, fmt::format("{} · {}", lesson.title, step.title), poll);
    }
  }
  while (!replies.empty()) add(replies.begin()->first, tr("A question that is no longer in your lessons"), "", {});
}

void add_tables(const Classroom& results, std::vector<ClassResult>& all) {
  for (const TallyTables::Tallies* filled : results.tables().filled()) {
    const ClassSheet* sheet = &filled->sheet;
    const TableKind& table = sheet->kind();
    const auto kind = std::ranges::find_if(
        scene_kinds(), [&](const SceneKind& each) { return each.table != nullptr && *each.table == table; });
    ClassResult& result =
        all.emplace_back(ClassResult{.key = fmt::format("table {} {}", table.name, filled->key.rules),
                                     .title = tr("{topic}: the class's table", translated(topic_label(*kind))),
                                     .detail = rules_in_words(*kind, filled->key.settings),
                                     .sheet = sheet});
    const ClassRow total = pooled(table, filled->reading.rows);
    for (std::size_t column = 0; column < table.columns.size(); ++column)
      result.counts.push_back({table.columns[column].key, table.columns[column].shown_title(), total.tallies[column]});
  }
}

std::vector<ClassResult> results_in(const Classroom& results, const LessonShelf& shelf) {
  std::vector<ClassResult> all;
  auto in_lessons = results.all_replies();
  in_lessons.erase("");
  for (const auto& [lesson, replies] : results.all_replies()) {
    for (const auto& [question, reply] : replies) {
      const auto vote = TopicVote::from_ids(lesson, question);
      if (!vote) continue;
      add_topic_vote(results, *vote, all);
      in_lessons.erase(lesson);
    }
  }
  for (const auto& [lesson, replies] : in_lessons) add_replies(lesson, replies, shelf, all);
  add_tables(results, all);
  return all;
}

using LabelledResults = std::vector<std::pair<std::string, ClassResult>>;

std::vector<Tally> pooled_tables(const LabelledResults& results) {
  std::vector<ClassRow> all;
  for (const auto& [label, result] : results) {
    const std::vector<ClassRow> rows = result.sheet->read().rows;
    all.insert(all.end(), rows.begin(), rows.end());
  }
  return pooled(results.front().second.sheet->kind(), latest_of_each_sitting(all)).tallies;
}

Comparison comparison_of(const LabelledResults& results) {
  const ClassResult& first = results.front().second;
  Comparison compared{first.title, first.detail, first.sheet != nullptr};
  std::vector<std::string> ids;
  for (const auto& [label, result] : results) {
    for (const ClassResult::Count& count : result.counts) {
      if (std::ranges::count(ids, count.id) > 0) continue;
      ids.push_back(count.id);
      compared.headings.push_back(count.heading);
    }
  }
  compared.pool.resize(ids.size());
  for (const auto& [label, result] : results) {
    Comparison::Line& line = compared.lines.emplace_back(Comparison::Line{label, {}, result.written});
    for (std::size_t column = 0; column < ids.size() && !result.counts.empty(); ++column) {
      const auto count = std::ranges::find(result.counts, ids[column], &ClassResult::Count::id);
      line.tallies.push_back(count != result.counts.end() ? count->tally : Tally{0, result.counts[0].tally.games});
      compared.pool[column] += line.tallies.back();
    }
  }
  if (compared.is_table) compared.pool = pooled_tables(results);
  return compared;
}

}  // namespace

std::vector<Comparison> compare_classes(const std::vector<ComparedClass>& classes, const LessonShelf& shelf) {
  std::vector<std::string> keys;
  std::map<std::string, LabelledResults> by_key;
  for (const ComparedClass& each : classes) {
    for (ClassResult& result : results_in(each.results, shelf)) {
      if (!by_key.contains(result.key)) keys.push_back(result.key);
      LabelledResults& others = by_key[result.key];
      others.emplace_back(each.label, std::move(result));
    }
  }
  std::vector<Comparison> all;
  all.reserve(keys.size());
  for (const std::string& key : keys) all.push_back(comparison_of(by_key[key]));
  std::ranges::stable_partition(all, [](const Comparison& each) { return each.lines.size() > 1; });
  return all;
}

Table classes_table(const std::vector<ComparedClass>& classes, const LessonShelf& shelf) {
  const InEnglish english;
  Table table{{"class", "date", "kind", "question", "about", "group", "answer", "count", "out of"}};
  for (const ComparedClass& each : classes) {
    for (const ClassResult& result : results_in(each.results, shelf)) {
      const auto add = [&](const char* kind, std::string_view group, std::string_view answer, const Tally* tally) {
        table.push_back({text_cell(each.name), each.date, kind, text_cell(result.title), text_cell(result.detail),
                         text_cell(group), text_cell(answer), tally != nullptr ? std::to_string(tally->wins) : "",
                         tally != nullptr ? std::to_string(tally->games) : ""});
      };
      if (!result.written.empty()) add("written", "", result.written, nullptr);
      if (result.sheet == nullptr) {
        for (const ClassResult::Count& count : result.counts) add("vote", "", count.heading, &count.tally);
        continue;
      }
      for (const ClassRow& row : result.sheet->read().rows) {
        for (std::size_t column = 0; column < row.tallies.size(); ++column)
          add("table", row.name, result.counts[column].heading, &row.tallies[column]);
      }
    }
  }
  return table;
}

std::string results_summary(const Classroom& results) {
  std::size_t votes = 0;
  std::size_t answers = 0;
  std::size_t groups = 0;
  for (const auto& [lesson, replies] : results.all_replies()) {
    for (const auto& [question, reply] : replies) {
      votes += lesson.empty() || reply.hands.empty() ? 0 : 1;
      answers += lesson.empty() || reply.written.empty() ? 0 : 1;
    }
  }
  for (const TallyTables::Tallies* table : results.tables().filled()) groups += table->sheet.rows().size();
  std::vector<std::string> parts;
  if (votes > 0) parts.push_back(trn("{count} vote", "{count} votes", votes));
  if (answers > 0) parts.push_back(trn("{count} written answer", "{count} written answers", answers));
  if (groups > 0) parts.push_back(trn("{count} group", "{count} groups", groups));
  return parts.empty() ? "" : and_list(parts);
}

}  // namespace monty
