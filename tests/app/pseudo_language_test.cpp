// The window's bars, panels, menus and dialogs in the pseudo-languages. With MONTY_TEST_SHOTS=FOLDER, each screen is
// saved there to be looked at.
#include "support/pseudo_language.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "app/driver.h"
#include "core/files.h"
#include "core/messages.h"
#include "lesson/boards.h"
#include "picture/orientation.h"
#include "picture/png.h"
#include "support/returns.h"

namespace monty {
namespace {

using testing::Pseudo;

const char* const shots_folder = std::getenv("MONTY_TEST_SHOTS");

struct PseudoScreen {
  std::string name;
  Pseudo pseudo;
  Viewport viewport;
};

std::ostream& operator<<(std::ostream& out, const PseudoScreen& screen) { return out << screen.name; }

bool is_only_read(const Control& control) {
  return control.role == Control::Role::text || control.role == Control::Role::heading;
}

/// Works each control with the mouse, finds it by its key, and inspects every screen that comes up.
class PseudoWindow : public testing::Driven, public ::testing::WithParamInterface<PseudoScreen> {
 protected:
  /// Pixels take most of a frame's time, and only the shots need them.
  PseudoWindow() : Driven(shots_folder != nullptr ? 1366 : 16, shots_folder != nullptr ? 768 : 16) {
    viewport = GetParam().viewport;
    for (const char* text : {"PNG SVG PDF GIF CSV", "png py csv", folder.path().c_str()}) allow(text);
  }

  /// For the user's own words, and the names and headings of files.
  void allow(std::string_view text) {
    for (const std::string& word : testing::latin_words(text)) allowed_.insert(word);
  }

  void open(const char* scene) {
    start({scene, {{"seed", "7"}}});
    session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  }

  std::optional<std::pair<Section, Control>> by_key(std::string_view key) const {
    for (const Section& section : app->outline().sections) {
      const auto found = std::ranges::find(section.controls, key, &Control::key);
      if (section.role != Section::Role::stage && found != section.controls.end()) return {{section, *found}};
    }
    return {};
  }

  /// Scrolls to it first, if it is out of view.
  void tap(std::string_view key) {
    const auto found = by_key(key);
    ASSERT_TRUE(found) << key;
    const auto& [section, control] = *found;
    if (!section.area.contains(control.area.centre())) {
      const double scroll = std::clamp(section.scroll + control.area.y - section.area.y, 0.0, section.most_scroll);
      app->take(ControlEvent{section.id, ControlEvent::Kind::scroll, std::to_string(scroll)});
      frame();
    }
    click(by_key(key).value().second.area.centre());
    mouse(SDL_MOUSEMOTION, {-1, -1});
    settle();
  }

  /// From a bar, or else from the menu.
  void command(std::string_view key) {
    if (!by_key(key)) tap("more");
    tap(key);
  }

  void write(std::string_view key, const std::string& text) {
    app->take(ControlEvent{by_key(key).value().second.id, ControlEvent::Kind::write, text});
    settle();
  }

  void drop_files(std::vector<File> files) {
    app->take(std::move(files));
    settle();
  }

  void settle() {
    for (int frames = 0; frames < 3; ++frames) frame();
  }

  void inspect(const std::string& screen) {
    SCOPED_TRACE(screen);
    if (shots_folder != nullptr) {
      constexpr int mirrored_top_to_bottom = 4;
      Image shot = upright(framebuffer(), mirrored_top_to_bottom);
      for (Colour& pixel : shot.pixels) pixel.a = 255;
      write_file(std::filesystem::path(shots_folder) / (GetParam().name + "-" + screen + ".png"), encode_png(shot));
    }
    expect_translated(notice());
    for (const Section& section : app->outline().sections) {
      expect_translated(section.name);
      // The scenes' own test has the stage.
      if (section.role == Section::Role::stage) continue;
      expect_laid_out(section);
      for (const Control& control : section.controls) {
        for (const std::string& text : {control.name, control.help}) expect_translated(text);
        for (const std::string& choice : control.choices) expect_translated(choice);
      }
    }
  }

  /// Inspects the dialog that is open, and leaves it by this button.
  void inspect_and_close(const std::string& screen, std::string_view key) {
    EXPECT_TRUE(app->has_dialog()) << screen;
    inspect(screen);
    tap(key);
    EXPECT_FALSE(app->has_dialog()) << screen;
  }

 private:
  void expect_translated(const std::string& text) const {
    if (GetParam().pseudo != Pseudo::right_to_left) return;
    auto words = testing::latin_words(text);
    std::erase_if(words, [this](const std::string& word) { return allowed_.contains(word); });
    EXPECT_THAT(words, ::testing::IsEmpty()) << text;
  }

  void expect_laid_out(const Section& section) const {
    const auto holds = [](Rect outer, Rect inner) {
      return outer.inset(-1).contains(inner.at(0, 0)) && outer.inset(-1).contains(inner.at(1, 1));
    };
    const Rect seen = section.area;
    EXPECT_TRUE(holds({0, 0, 1.0 * viewport.width, 1.0 * viewport.height}, seen)) << section.name;
    const Rect scrolled{seen.x, seen.y - section.scroll, seen.width, seen.height + section.most_scroll};
    for (const Control& control : section.controls) {
      EXPECT_TRUE(holds(scrolled, control.area)) << control.name;
      if (is_only_read(control)) continue;
      EXPECT_GE(control.area.width, 20) << control.name;
      EXPECT_EQ(std::ranges::count(section.controls, control.id, &Control::id), 1) << control.name;
      for (const Control& other : section.controls) {
        const Rect a = control.area.inset(1);
        const Rect b = other.area;
        const bool overlaps = a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
        EXPECT_TRUE(&other == &control || !overlaps) << control.name << " and " << other.name;
      }
    }
  }

  testing::PseudoLanguage language_{GetParam().pseudo};
  std::set<std::string> allowed_;
};

TEST_P(PseudoWindow, HomeMenusAndHelp) {
  open("home");
  inspect("home");
  tap("more");
  inspect("more");
  tap("theme");
  EXPECT_EQ(lab().view().theme, &dark_theme);
  command("help");
  inspect("help");
  tap("other");
  inspect_and_close("keys", "close");
  command("pictures");
  inspect_and_close("pictures", "done");
  command("open");
  inspect_and_close("chooser", "cancel");
}

TEST_P(PseudoWindow, ASceneAndItsPanel) {
  open("doors-play");
  type("1y");
  settle();
  inspect("play");
  command("hand-in");
  type("7");
  settle();
  EXPECT_TRUE(by_key("copy").value().second.is_enabled);
  inspect_and_close("hand-in", "close");
  command("hand-in");
  type("8");
  settle();
  EXPECT_TRUE(by_key("corrects"));
  inspect_and_close("hand-in under another name", "close");
  if (by_key("scenes")) tap("scenes");
  inspect("scenes");
  tap("doors-simulate");
  EXPECT_EQ(lab().kind().name, "doors-simulate");
  tap("toggle-reveal");
  EXPECT_TRUE(lab().view().revealed);
  tap("settings");
  inspect("panel");
  tap("auto");
  EXPECT_TRUE(lab().view().speed);
  write("doors", "0");
  EXPECT_TRUE(session().notices.has_error());
  inspect("refusal");
}

TEST_P(PseudoWindow, SavingSharingAndPrinting) {
  open("doors-play");
  command("export");
  tap("size-and-look");
  inspect("save");
  write_file(folder / "7.csv", "");
  write("file", "7.csv");
  tap("save");
  inspect_and_close("replace", "keep-it");
  command("share");
  inspect("share-no-site");
  write("site", "https://example.org/");
  inspect_and_close("share", "close");
  command("print");
  tap("key");
  inspect_and_close("print", "cancel");
}

TEST_P(PseudoWindow, TheClassTableAndFilesThatComeIn) {
  open("doors-class");
  if (is_compact(viewport)) tap("settings");
  write("cell 0 1", "30");
  write("cell 0 2", "20");
  inspect("table");
  lab().use_rules({{"host", "ignorant"}});
  tap("class-rules");
  inspect("table's rules");
  tap("doors=3 cars=1 opened=1 host=knowing");
  tap("clear-table");
  EXPECT_THAT(session().tables.sheet().rows(), ::testing::IsEmpty());
  allow("group switch stay wins games strategy result");
  drop_files({File{"7.csv", "x;y;z\n1;10;4\n2;20;7\n"}});
  inspect_and_close("columns", "cancel");
  drop_files({File{"7.csv", "group,switch wins,switch games\n\xcf 1,13,20\n"}});
  inspect_and_close("encoding", "cancel");
  drop_files({File{"7.png", encode_png(Image(60, 40, rgb(0x808080)))}});
  inspect("picture");
  tap("doors");
  inspect_and_close("doors", "cancel");
  allow("montynever montyalways True False");
  drop_files({File{"1.py", "def montynever(): return True\ndef montyalways(): return True\n"}, File{"2.py", "1 +"}});
  inspect("marks");
  tap("delete");
  inspect_and_close("marks-delete", "delete-them");
}

TEST_P(PseudoWindow, TheGradebook) {
  open("home");
  command("gradebook");
  inspect_and_close("gradebook-empty", "close");
  allow(testing::marbles_lesson);
  std::vector<File> files{{"1.toml", testing::marbles_lesson}, {"1.csv", "7"}};
  for (const char* name : {"1", "2", "3", "4"})
    files.push_back({"2.csv", return_text(testing::marbles_return(name, "red", name, name, "1"))});
  drop_files(std::move(files));
  inspect("gradebook-scores");
  for (const char* page : {"student 0", "answers", "marking", "mark 0 1", "delete"}) {
    tap(page);
    inspect(std::string("gradebook-") + page);
  }
  tap("keep-it");
  inspect_and_close("gradebook-kept", "close");
}

TEST_P(PseudoWindow, ClassesAndTheirComparison) {
  open("doors-vote");
  session().stage.apply("votes 5,8,15");
  session().tables.take({{}, "7\t14\t20\t6\t20"});
  session().stage.apply("lesson start doors");
  settle();
  inspect_and_close("whose", "other-class");
  session().stage.apply("votes 1,2,1");
  command("next-class");
  inspect("next-class");
  tap("classes");
  tap("new-class");
  inspect("classes");
  tap("delete 1");
  inspect("classes-delete");
  tap("keep-them");
  tap("compare");
  inspect_and_close("classes-compared", "close");
}

TEST_P(PseudoWindow, TheEditor) {
  open("own-simulate");
  if (is_compact(viewport)) tap("settings");
  allow(session().program.draft().text());
  inspect("editor");
  write("editor", "def trial():\n    return 1 +\n");
  for (int frames = 0; frames < 3; ++frames) frame(1);
  EXPECT_TRUE(session().program.problem());
  inspect("editor-mistake");
  tap("undo");
  EXPECT_TRUE(session().program.draft().can_redo());
}

TEST_P(PseudoWindow, ALessonInClassAndAtHome) {
  open("home");
  tap("lesson");
  inspect("lessons");
  tap("doors");
  tap("next");
  inspect("lesson");
  tap("steps");
  inspect("steps");
  tap("add-vote");
  inspect("step");
  tap("done");
  tap("end");
  EXPECT_FALSE(session().lessons.running().step());

  session().links.open("lesson=doors");
  settle();
  tap("steps");
  inspect("student-steps");
  tap("start-again");
  inspect("start-again");
  tap("keep");
  tap("hand-in");
  inspect_and_close("answers", "close");
  Lesson& lesson = session().lessons.running();
  const auto& steps = lesson.plan().steps;
  for (const bool is_number : {false, true}) {
    const auto asks = [&](const LessonStep& step) {
      return step.scene == board::question && step.settings.has(board::number) == is_number;
    };
    lesson.jump(std::ranges::find_if(steps, asks) - steps.begin());
    settle();
    click(app->place_of(lesson_move::answer).value().centre());
    settle();
    inspect_and_close(is_number ? "number" : "answer", "done");
  }
}

TEST_P(PseudoWindow, ALessonIsWritten) {
  allow("run page reveal chance");
  open("home");
  tap("lesson");
  tap("new-lesson");
  write("minutes", "999");
  inspect("new-lesson");
  tap("take-back");
  tap("add-more");
  inspect("new-step");
  tap("add-number");
  write("number", "1/0");
  const std::string question = session().lessons.shelf().current().lesson.steps.back().questions.front().id;
  for (const std::string& fold : {"sums " + question, "paper " + question}) tap(fold);
  inspect("question");
  tap("done");
  tap("add-more");
  tap("add-scene");
  for (const char* fold : {"fold scene", "fold moves", "fold rules", "fold grid", "fold points"}) tap(fold);
  write("row 0", "7");
  EXPECT_TRUE(by_key("boxes"));
  inspect("step-unfolded");
}

TEST_P(PseudoWindow, ALessonIsSetForHomeAndPreviewed) {
  open("home");
  session().preferences.edit([](Preferences& preferences) { preferences.site = "https://school.example/"; });
  session().stage.apply("lesson start doors");
  settle();
  tap("steps");
  tap("for-home");
  inspect("set-for-home");
  tap("code");
  inspect("set-for-home-code");
  tap("close");
  tap("preview");
  inspect("preview");
  tap("next");
  inspect("preview-game");
  tap("more");
  inspect("student-more");
  app->use_key("escape", false);
  settle();
  tap("lesson leave");
  EXPECT_EQ(session().lessons.at_home(), nullptr);
}

TEST_P(PseudoWindow, TheTeachersNotes) {
  open("home");
  tap("lesson");
  tap("doors");
  tap("steps");
  tap("notes");
  inspect("notes-ways");
  tap("notes-phone");
  inspect_and_close("notes-link", "close");
  session().open_link(following_notes_link);
  settle();
  inspect("notes-covered");
  tap("uncover");
  inspect("notes");
  tap("next");
  EXPECT_EQ(session().notes.step(), 1);
}

INSTANTIATE_TEST_SUITE_P(, PseudoWindow,
                         ::testing::Values(PseudoScreen{"DoubledWide", Pseudo::doubled, {1366, 768}},
                                           PseudoScreen{"DoubledPhone", Pseudo::doubled, {360, 640, 1, true}},
                                           PseudoScreen{"RightToLeftWide", Pseudo::right_to_left, {1366, 768}},
                                           PseudoScreen{
                                               "RightToLeftPhone", Pseudo::right_to_left, {360, 640, 1, true}}),
                         ::testing::PrintToStringParamName());

using ChangedLanguage = testing::Driven;

TEST_F(ChangedLanguage, LeavesADialogOpenAndItsControlsWithTheirIds) {
  const auto ids = [this] {
    std::vector<unsigned> all;
    for (const Section& section : app->outline().sections) {
      all.push_back(section.id);
      for (const Control& control : section.controls) {
        if (!is_only_read(control)) all.push_back(control.id);
      }
    }
    return all;
  };
  start();
  press("More");
  press("Print…");
  const std::vector<unsigned> before = ids();
  const testing::PseudoLanguage language(Pseudo::right_to_left);
  frame();
  EXPECT_FALSE(find("Cancel"));
  EXPECT_EQ(ids(), before);
}

TEST(PseudoPanel, EverySettingAndPresetOfEverySceneIsAMessage) {
  const testing::PseudoLanguage language(Pseudo::right_to_left);
  std::set<std::string> missed;
  const auto read = [&](std::string_view english) {
    if (!testing::latin_words(translated(english)).empty()) missed.emplace(english);
  };
  for (const SceneKind& kind : scene_kinds()) {
    read(kind.label);
    read(topic_label(kind));
    const SettingList rules = kind.rulebook != nullptr ? kind.rulebook->settings : SettingList{};
    // The constants of the user's own program are no messages.
    const auto parameters = kind.parameters({});
    const bool is_own = find_setting(kind.settings + rules, "source") != nullptr;
    for (const Setting* setting : kind.settings + rules + (is_own ? SettingList{} : parameters->list())) {
      if (setting->control() == Setting::Widget::editor) continue;
      read(setting->label);
      // A constant's help is its name in the program.
      if (setting->help != parameter_name(setting->name)) read(setting->help);
      for (const Choice& choice : setting->choices.all()) read(choice.label);
    }
    if (kind.rulebook == nullptr) continue;
    for (const Preset& preset : kind.rulebook->presets) {
      read(preset.name);
      read(preset.story);
    }
  }
  EXPECT_THAT(missed, ::testing::IsEmpty());
}

}  // namespace
}  // namespace monty
