// Whatever students and a teacher do, in any order, each game that was handed in and pasted counts once, for the
// student who handed it in and under the rules that it was played by.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <memory>
#include <set>

#include "app/memory_page.h"
#include "classroom/hand_in.h"
#include "core/random.h"
#include "core/text.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using testing::MemoryPage;

class SchoolDay {
 public:
  /// With a class's seed, students who make the same moves get the same games, which must count for each of them.
  explicit SchoolDay(std::uint64_t seed) : random_({seed}, Purpose::decoration), has_class_seed_(seed % 2 == 0) {
    for (Phone& phone : phones_) {
      phone.tabs[0].page =
          std::make_unique<MemoryPage>(phone.files, has_class_seed_ ? "scene=doors-play&seed=7" : "scene=doors-play");
      for (Spell& spell : phone.tabs[0].spells) spell = new_spell();
    }
    for (auto& window : windows_) window = std::make_unique<MemoryPage>(teachers_files_, "scene=doors-class");
  }

  void step() { random_.below(5) < 3 ? student_acts() : teacher_acts(); }

  void paste_everything() {
    for (const std::size_t rules : {0, 1}) {
      paste(teachers_window(0, rules), rules, chat_);
      check(*windows_[0], rules);
    }
  }

  std::size_t games_counted() const { return tables_[0].games.size() + tables_[1].games.size(); }

  std::string story;

 private:
  /// A spell's number, and the moves up to the end of the game.
  using GameId = std::string;
  struct Game {
    std::size_t strategy = 0;
    bool is_won = false;
    std::string owner;
  };
  /// What one scene has played under one set of rules since it last started over.
  struct Spell {
    GameId last;
    std::vector<GameId> games;
  };
  struct Tab {
    std::unique_ptr<MemoryPage> page;
    std::array<Spell, 2> spells;
    std::size_t rules = 0;
  };
  struct Phone {
    MemoryPage::Files files;
    std::array<Tab, 2> tabs;
  };
  struct Line {
    std::string text;
    std::size_t rules = 0;
    std::set<GameId> games;
  };
  struct Contents {
    std::set<GameId> games;
    std::map<std::string, std::string> corrected;  ///< Names, by sitting
  };
  struct SavedCsv {
    std::string bytes;
    std::size_t rules = 0;
    Contents contents;
  };

  static Settings settings_of(std::size_t rules) {
    return rules == 0 ? Settings{} : find_scene("doors-play").rulebook->essence({{"doors", "4"}, {"opened", "2"}});
  }

  Spell new_spell() { return {std::to_string(++spells_)}; }
  void tell(std::string_view deed) { story += fmt::format("{}\n", deed); }

  std::vector<Tally> sum(const std::set<GameId>& games, const std::string& owner) const {
    std::vector<Tally> tallies(2);
    for (const GameId& id : games) {
      if (const Game& game = games_.at(id); game.owner == owner) tallies[game.strategy].add(game.is_won);
    }
    return tallies;
  }

  void student_acts() {
    const std::size_t number = random_.below(phones_.size());
    Phone& phone = phones_[number];
    const std::size_t place = phone.tabs[1].page ? random_.below(2) : 0;
    Tab& tab = phone.tabs[place];
    story += fmt::format("phone {}, tab {}: ", number, place);
    const auto deed = random_.below(16);
    if (deed < 2) {
      tell("reload");
      return tab.page->reload();
    }
    if (deed < 4) {
      tell("go elsewhere, reset and reload");
      tab.page->apply(deed == 2 ? "go doors-simulate" : "go rps-play");
      tab.page->apply("reset");
      return tab.page->reload();
    }
    tab.page->apply("go doors-play");
    // A reload forgets the rules of a topic that is out of sight and has no games under them.
    tab.page->session->lab.use_rules(settings_of(tab.rules));
    if (deed == 4) {
      tell("start over");
      // An address gives its tab a typed seed, which the model's spells do not share.
      tab.page->apply(place == 0 ? "reset" : lab_move::another);
      tab.spells[tab.rules] = new_spell();
    } else if (deed == 5) {
      tell("other rules");
      tab.rules = 1 - tab.rules;
      tab.page->session->lab.use_rules(settings_of(tab.rules));
    } else if (deed == 6 && place == 0 && !has_class_seed_ && !tab.spells[tab.rules].games.empty()) {
      tell("open the address in a second tab");
      phone.tabs[1] = {std::make_unique<MemoryPage>(phone.files, tab.page->session->links.address()),
                       {new_spell(), new_spell()},
                       tab.rules};
      phone.tabs[1].spells[tab.rules] = tab.spells[tab.rules];
    } else if (deed < 12 || tab.spells[tab.rules].games.empty()) {
      play(tab);
    } else {
      hand_in(tab, std::array{"Ana", "Bo", "Cy"}[random_.below(3)]);
    }
  }

  void play(Tab& tab) {
    const auto score = [&] {
      return tab.page->session->lab.scene().played_row().value_or(PlayedRow{.row = {"", {{}, {}}}}).row.tallies;
    };
    Spell& spell = tab.spells[tab.rules];
    const std::vector<Tally> before = score();
    const std::size_t strategy = random_.below(2);
    for (const std::string& move :
         {std::to_string(1 + random_.below(3)), std::string(strategy == 0 ? "switch" : "stay")}) {
      tab.page->apply(move);
      spell.last += ',' + move;
    }
    tell("play " + spell.last);
    spell.games.push_back(spell.last);
    games_.try_emplace(spell.last, Game{strategy, score()[strategy].wins > before[strategy].wins});
    ASSERT_EQ(score()[0].games + score()[1].games, spell.games.size()) << "games were lost";
  }

  void hand_in(Tab& tab, const std::string& name) {
    tell("hand in as " + name);
    std::set<GameId> gained;
    for (const GameId& id : tab.spells[tab.rules].games) {
      if (games_.at(id).owner.empty()) gained.insert(id);
    }
    Student& student = tab.page->session->student;
    ASSERT_TRUE(student.can_hand_in()) << "games were lost";
    const auto offered = student.offer(name).line;
    ASSERT_TRUE(offered || gained.empty());
    if (!offered) return;
    ASSERT_EQ(student.hand_in_line(name), offered);
    const HandIn line = HandIns(*offered, doors_table(), doors_table().rules_key(settings_of(tab.rules))).counted.at(0);
    for (const GameId& id : gained) games_.at(id).owner = name;
    std::set<GameId>& games = sittings_[line.sitting];
    games.merge(gained);
    ASSERT_EQ(line.row.tallies, sum(games, name));
    chat_.push_back({*offered, tab.rules, games});
  }

  MemoryPage& teachers_window(std::size_t number, std::size_t rules, bool catches_up = true) {
    MemoryPage& window = *windows_[number];
    if (catches_up) window.session->catch_up();
    window.session->lab.use_rules(settings_of(rules));
    return window;
  }

  void teacher_acts() {
    const std::size_t number = random_.below(2);
    const std::size_t rules = random_.below(4) / 3;
    MemoryPage& window = teachers_window(number, rules);
    ClassTables& tables = window.session->tables;
    story += fmt::format("window {}, rules {}: ", number, rules);
    const auto deed = random_.below(12);
    if (deed < 4) {
      paste(window, rules, deed == 0 ? chat_ : some_lines());
    } else if (deed == 4) {
      // The second paste goes into a window that has not seen the first.
      paste(teachers_window(1 - number, rules), rules, some_lines());
      paste(window, rules, some_lines());
      window.session->catch_up();
    } else if (deed < 7 && !tables.sheet().rows().empty()) {
      const std::size_t place = random_.below(tables.sheet().rows().size());
      const SheetRow row = tables.sheet().rows()[place];
      tell("rename " + row[0]);
      tables.edit([&](ClassSheet& sheet) { sheet.set_cell(place, 0, row[0] + " B"); });
      tables_[rules].corrected[row.sitting] = row[0] + " B";
    } else if (deed < 9 && !tables.sheet().rows().empty()) {
      tell("save CSV");
      csv_ = {window.saved_csv(), rules, tables_[rules]};
    } else if (deed == 9 && csv_) {
      tell("open CSV");
      tables.take({"class.csv", csv_->bytes});
      if (csv_->rules == rules) {
        const bool loses_games = !std::ranges::includes(csv_->contents.games, tables_[rules].games);
        ASSERT_THAT(window.notice(), ::testing::HasSubstr(loses_games ? "Taken out" : "Read"));
        tables_[rules] = csv_->contents;
      }
    } else if (deed == 10) {
      tell("clear");
      tables.edit([](ClassSheet& sheet) { sheet.replace({}); });
      tables_[rules] = {};
    } else {
      tell("reload");
      window.reload();
    }
    check(window, rules);
  }

  std::vector<Line> some_lines() {
    std::vector<Line> lines = chat_;
    std::erase_if(lines, [&](const Line& /*line*/) { return random_.below(2) == 0; });
    return lines;
  }

  void paste(MemoryPage& window, std::size_t rules, const std::vector<Line>& lines) {
    std::string text;
    for (const Line& line : lines) {
      text += fmt::format("{}\n", line.text);
      if (line.rules == rules) tables_[rules].games.insert(line.games.begin(), line.games.end());
    }
    tell("paste\n" + text);
    if (!lines.empty()) window.session->tables.take({{}, text});
  }

  void check(MemoryPage& window, std::size_t rules) {
    std::map<std::string, std::vector<Tally>> counted;
    std::map<std::string, std::vector<Tally>> expected;
    for (const char* name : {"Ana", "Bo", "Cy"}) {
      counted[name].resize(2);
      expected[name] = sum(tables_[rules].games, name);
    }
    const std::vector<ClassRow>& rows = window.session->tables.table().reading.rows;
    for (const ClassRow& row : rows) {
      for (const std::size_t strategy : {0, 1}) counted.at(split(row.name, ' ')[0])[strategy] += row.tallies[strategy];
      const auto corrected = tables_[rules].corrected.find(row.sitting);
      if (corrected == tables_[rules].corrected.end()) continue;
      ASSERT_EQ(row.name, corrected->second);
    }
    ASSERT_EQ(counted, expected);
    ASSERT_EQ(window.session->lab.recipe().class_rows, rows);
  }

  Stream random_;
  bool has_class_seed_;
  std::array<Phone, 2> phones_;
  MemoryPage::Files teachers_files_;
  std::array<std::unique_ptr<MemoryPage>, 2> windows_;

  int spells_ = 0;
  std::map<GameId, Game> games_;
  std::map<std::string, std::set<GameId>> sittings_;
  std::vector<Line> chat_;
  std::array<Contents, 2> tables_;
  std::optional<SavedCsv> csv_;
};

TEST(CountingOnce, HoldsForAnySequenceOfActions) {
  std::size_t games = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SchoolDay day(seed);
    for (int step = 0; step < 150 && !HasFailure(); ++step) day.step();
    if (!HasFailure()) day.paste_everything();
    ASSERT_FALSE(HasFailure()) << "seed " << seed << ":\n" << day.story;
    games += day.games_counted();
  }
  EXPECT_GT(games, 400);
}

}  // namespace
}  // namespace monty
