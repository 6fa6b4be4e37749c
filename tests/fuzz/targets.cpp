#include "fuzz/targets.h"

#include <cmath>
#include <stdexcept>

#include "classroom/hand_in.h"
#include "classroom/pasting.h"
#include "core/error.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"
#include "formats/link.h"
#include "formats/saved.h"
#include "formats/sheets/workbook.h"
#include "homework/output.h"
#include "lab/catalogue.h"
#include "lesson/questions.h"
#include "picture/png.h"
#include "python/fuzz_entries.h"
#include "stage/stage.h"
#include "support/doors_tallies.h"
#include "topics/area/model/formula.h"
#include "topics/doors/model/exact.h"
#include "topics/rps/model/moves.h"

namespace monty::fuzz {
namespace {

void require(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

/// A line for each setting: `doors=4`.
Settings settings_from(std::string_view bytes) {
  Settings settings;
  for (const std::string& line : split(bytes, '\n')) {
    const auto equals = line.find('=');
    if (equals != std::string::npos) settings.set(line.substr(0, equals), line.substr(equals + 1));
  }
  return settings;
}

/// Draws nothing, but minds where: an SVG with "nan" in it will not open.
class StrictCanvas : public Canvas {
 public:
  using Canvas::Canvas;

  void box(Rect area, double /*radius*/, double /*stroke*/, Colour /*colour*/) override { check(area); }
  void path(std::span<const Point> points, double /*width*/, Colour /*colour*/) override { check(points); }
  void band(std::span<const Point> upper, std::span<const Point> lower, Colour /*colour*/) override {
    check(upper);
    check(lower);
  }
  void text(std::string_view /*words*/, Point baseline, const TextStyle& /*style*/) override { check(baseline); }
  void sprite(const Sprite& /*sprite*/, Rect area, const Pose& /*pose*/) override { check(area); }
  void image(const Image& /*pixels*/, Rect area) override { check(area); }

 private:
  static void check(Point point) { require(std::isfinite(point.x + point.y), "everything is drawn somewhere"); }
  static void check(Rect area) { check(area.centre()); }
  static void check(std::span<const Point> points) {
    for (const Point point : points) check(point);
  }
};

void show_scene(const Recipe& recipe) {
  const auto scene = make_scene(recipe);
  const View view = read_view(recipe.settings);
  StrictCanvas canvas(stage_surface(320, 240, view));
  draw_stage(canvas, *scene, view);
  scene->actions(view);
  require(!scene->chart_data(view).empty(), "a scene's data has headings");
}

void numbers(std::string_view bytes) {
  if (const auto count = parse_count(bytes)) {
    require(parse_count(with_separators(*count)) == count, "a count reads back");
  }
  if (const auto fraction = Fraction::parse(bytes)) {
    // In lowest terms it may have more digits than one is allowed to type.
    const std::string text = fraction->text();
    require(text.size() > 1000 || Fraction::parse(text) == fraction, "a fraction reads back");
  }
}

void rules(std::string_view bytes) {
  const doors::Rules read = doors::read_rules(settings_from(bytes));
  doors::describe(read);
  const Fraction chance = doors::exact_rates(read, doors::Strategy::random).overall;
  require(chance >= 0 && chance <= 1, "accepted rules give a chance");
}

void recipe(std::string_view bytes) {
  const Recipe read = parse_recipe(bytes);
  require(parse_recipe(recipe_text(read)) == read, "a recipe reads back");
  show_scene(read);
}

/// The first line names the scene, and the rest are its settings, `play` among them.
void play(std::string_view bytes) {
  show_scene({.scene = std::string(bytes.substr(0, bytes.find('\n'))), .settings = settings_from(bytes)});
}

void curve(std::string_view bytes) {
  area::parse_formula(bytes);
  show_scene({"area", {{"curve", std::string(bytes)}, {"from", "-1"}, {"seed", "7"}}});
}

void placeholders(std::string_view bytes) {
  const std::string text = filled(bytes, {.scene = "doors-play"});
  require(bytes.find_first_of("{}") != std::string_view::npos || text == bytes, "plain text stays as it is");
}

void shared_link(std::string_view bytes) {
  const Link read = parse_link(bytes);
  require(parse_link(link_text(read)) == read, "a link reads back");
  show_scene({read.scene, read.settings});
}

void moves(std::string_view bytes) {
  const rps::Moves read(bytes);
  for (const rps::Move move : read.menu()) {
    require(read.find(read.key(move)) == move, "a key finds its move");
    require(read.find(read.name(move)) == move, "a name finds its move");
    rps::tell_result(read, move, 0);
  }
}

void sheet(std::string_view bytes) {
  const std::vector<SavedTable> read = parse_tables(bytes, doors_table());
  require(parse_tables(tables_text(read), doors_table()) == read, "a sheet reads back");
}

void check_groups(const std::vector<ClassRow>& groups) {
  const ClassRow total = pooled(groups);
  require(total.tallies[0].wins <= total.tallies[0].games && total.tallies[1].wins <= total.tallies[1].games,
          "wins are games");
  try {
    require(pooled(parse_tallies(tallies_csv(groups))) == total, "tallies read back");
  } catch (const InputError& error) {
    require(false, std::string("tallies read back, but: ") + error.what());
  }
}

void tallies(std::string_view bytes) { check_groups(parse_tallies(bytes)); }
void paste(std::string_view bytes) { check_groups(parse_pasted_tallies(bytes)); }

void plain_table(std::string_view bytes) {
  const TableKind dice{"dice", {{"seven"}, {"twelve"}}};
  const auto rows = parse_class(dice, bytes, {});
  require(pooled(dice, parse_class(dice, csv_text(class_table(dice, rows)), {})) == pooled(dice, rows),
          "rows read back");
}

/// Whatever is counted can be written again, and pasted twice.
void hand_in(std::string_view bytes) {
  const std::string rules = rules_key({});
  const HandIns lines(bytes, doors_table(), rules);
  for (const HandIn& each : lines.counted) {
    const HandIns again(hand_in_line(each, doors_table(), rules), doors_table(), rules);
    require(again.counted.size() == 1 && again.counted[0].row.tallies == each.row.tallies, "a line reads back");
  }
  std::vector<SheetRow> rows;
  paste_into(rows, doors_table(), bytes, rules);
  require(paste_into(rows, doors_table(), bytes, rules).added.empty(), "a second paste adds nothing");
}

void workbook(std::string_view bytes) {
  for (const Sheet& each : read_workbook(bytes)) require(is_utf8(each.csv), "a sheet is text");
  tallies(bytes);
}

void homework(std::string_view bytes) {
  const Verdict verdict = check_homework(bytes);
  require(verdict.ok == verdict.reasons.empty(), "a failing verdict, and no other, has reasons");
  require(verdict.ok == (verdict.counts_ok && verdict.format_ok), "a failure is of the counts or of the format");
}

void lesson(std::string_view bytes) {
  const LessonFile read = parse_lesson(bytes);
  require(parse_lesson(lesson_text(read)) == read, "a lesson is written as it was read");
}

void png(std::string_view bytes) { png_text(bytes, recipe_key); }

}  // namespace

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{{"numbers", numbers},
                                                 {"rules", rules},
                                                 {"recipe", recipe},
                                                 {"curve", curve},
                                                 {"play", play},
                                                 {"moves", moves},
                                                 {"sheet", sheet},
                                                 {"tallies", tallies},
                                                 {"paste", paste},
                                                 {"plain-table", plain_table},
                                                 {"hand-in", hand_in},
                                                 {"workbook", workbook},
                                                 {"homework", homework},
                                                 {"png", png},
                                                 {"lesson", lesson},
                                                 {"link", shared_link},
                                                 {"placeholders", placeholders},
                                                 {"python-parser", python::fuzz_parser},
                                                 {"python-machine", python::fuzz_machine}};
  return all;
}

void feed(Target target, std::string_view bytes) {
  try {
    target(bytes);
  } catch (const InputError& error) {
    const std::string message = error.what();
    require(!message.empty() && message.find('\n') == std::string::npos, "a refusal is one line: " + message);
  }
}

}  // namespace monty::fuzz
