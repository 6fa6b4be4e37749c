// The shelf with two windows on it, and with lessons that look alike.
#include "app/storage/lesson_shelf.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "lesson/new_steps.h"
#include "support/scratch.h"

namespace monty::testing {
namespace {

class ShelfInMemory : public Storage {
 public:
  std::optional<std::string> recall(const std::string& name) override {
    return files_.contains(name) ? std::optional(files_[name]) : std::nullopt;
  }
  void keep(const std::string& name, std::string_view bytes) override { files_[name] = bytes; }
  void forget(const std::string& name) override { files_.erase(name); }
  std::vector<std::string> names() override { return {}; }
  std::string set_aside(const std::string& name) override { return name; }

 private:
  std::map<std::string, std::string> files_;
};

struct ShelfWindow {
  explicit ShelfWindow(Storage& storage)
      : store(storage, [](const std::string& complaint) { ADD_FAILURE() << complaint; }) {}

  void edit(const std::function<void(LessonFile&)>& change) {
    LessonFile file = lesson();
    change(file);
    shelf.edit(file);
  }
  const LessonFile& lesson() const { return shelf.current().lesson; }

  Store store;
  LessonShelf shelf{store};
};

class SharedShelf : public ::testing::Test {
 protected:
  SharedShelf() { other.shelf.open(one.shelf.create(new_lesson())); }

  LessonFile stored() {
    ShelfWindow later(storage);
    later.shelf.open(one.shelf.current().name);
    return later.lesson();
  }

  ShelfInMemory storage;
  ShelfWindow one{storage};
  ShelfWindow other{storage};
};

TEST_F(SharedShelf, UndoTakesBackOnlyThisWindowsEdit) {
  one.edit([](LessonFile& file) { file.steps[0].title = "Mine"; });
  other.edit([](LessonFile& file) { file.steps[0].note = "Theirs"; });
  EXPECT_EQ(stored().steps[0].title + stored().steps[0].note, "MineTheirs");
  one.shelf.undo();
  EXPECT_EQ(stored().steps[0].title + stored().steps[0].note, "A voteTheirs");
  one.shelf.redo();
  EXPECT_EQ(stored().steps[0].title + stored().steps[0].note, "MineTheirs");
}

TEST_F(SharedShelf, EditsThatCannotBothHoldAreRefusedAndTheFirstStays) {
  one.edit([](LessonFile& file) { file.steps.push_back(new_number_question()); });
  other.shelf.catch_up();
  one.edit([](LessonFile& file) { file.steps[0].omit = true; });
  EXPECT_THAT(refusal([&] { other.edit([](LessonFile& file) { file.steps[1].omit = true; }); }),
              ::testing::HasSubstr("not omitted"));
  EXPECT_EQ(stored(), one.lesson());
}

TEST_F(SharedShelf, NoStepOrNoteIsLostInAnySequenceOfEdits) {
  std::mt19937 chance(25);
  std::map<std::string, std::string> notes{{"A vote", ""}};
  for (int turn = 0; turn < 60; ++turn) {
    (chance() % 2 == 0 ? one : other).edit([&](LessonFile& file) {
      const std::size_t place = chance() % file.steps.size();
      const std::string words = fmt::format("Turn {}", turn);
      const auto deed = chance() % 3;
      if (deed == 0) {
        file.steps.insert(file.steps.begin() + static_cast<std::ptrdiff_t>(place), new_number_question())->title =
            words;
        notes[words] = "";
      } else if (deed == 1) {
        notes[file.steps[place].title] = file.steps[place].note = words;
      } else {
        std::swap(file.steps[place], file.steps.back());
      }
    });
    std::map<std::string, std::string> kept;
    for (const LessonStep& step : stored().steps) EXPECT_TRUE(kept.emplace(step.title, step.note).second);
    ASSERT_EQ(kept, notes) << turn;
  }
}

LessonFile dice_lesson_asking(const std::string& more) {
  return read_lesson(
      "format = 1\ntitle = 'Dice'\n[[step]]\ntitle = 'Ask'\nscene = 'question'\n[[step.question]]\ntext = 'Why?'\n" +
      more);
}

TEST_F(SharedShelf, TwoLessonsWithOneTitleNeverHaveOneId) {
  EXPECT_NE(dice_lesson_asking("").id, dice_lesson_asking("[[step.question]]\ntext = 'How?'").id);

  LessonFile copy = one.lesson();
  copy.steps[0].note = "For the slower class";
  one.shelf.add({"slower.toml", copy});
  const std::string id = one.lesson().id;
  EXPECT_NE(id, copy.id);
  one.shelf.add({"slower.toml", copy});
  EXPECT_EQ(one.lesson().id, id);
  one.shelf.add({"doors.toml", built_in_lesson("doors")});
  EXPECT_NE(one.lesson().id, "doors");
}

TEST_F(SharedShelf, AFileWithNoIdStaysTheSameLessonWhenItGainsAQuestion) {
  one.shelf.add({"dice.toml", dice_lesson_asking("")});
  one.shelf.add({"dice.toml", dice_lesson_asking("[[step.question]]\ntext = 'How?'")});
  EXPECT_EQ(one.lesson().id, dice_lesson_asking("").id);
  EXPECT_EQ(one.lesson().steps[0].questions.size(), 2U);
}

}  // namespace
}  // namespace monty::testing
