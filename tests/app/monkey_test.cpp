// Random clicks, keys, resizes and rule changes through every scene. MONTY_MONKEY_EVENTS makes it longer.
#include <malloc.h>

#include "app/driver.h"
#include "core/text.h"
#include "support/stages.h"

namespace monty {
namespace {

class Monkey : public testing::Driven {
 protected:
  // A monkey in the export dialog writes where it likes, so it is kept to an empty folder and cannot type a slash.
  void SetUp() override { std::filesystem::current_path(folder.path()); }
  void TearDown() override { std::filesystem::current_path(std::filesystem::temp_directory_path()); }

  template <typename Items>
  auto any(const Items& items) {
    return *std::next(std::begin(items), luck.below(static_cast<std::uint32_t>(std::size(items))));
  }
  Point anywhere() {
    return Point{luck.unit() * viewport.width, luck.unit() * viewport.height} * (1 / viewport.pixel_ratio);
  }

  void press_something() {
    constexpr std::array<SDL_Keycode, 17> keys{
        SDLK_RETURN, SDLK_ESCAPE,    SDLK_TAB,  SDLK_LEFT,   SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_END,   SDLK_PAGEDOWN,
        SDLK_PAGEUP, SDLK_BACKSPACE, SDLK_HOME, SDLK_DELETE, SDLK_F6,    SDLK_F9, SDLK_F1,   SDLK_ESCAPE};
    const std::uint32_t kind = luck.below(10);
    if (kind < 5) return type(std::string(1, any(std::string_view("  1112233450ynsrplkwt,-?"))));
    kind < 9 ? key(any(keys)) : key(any(std::string_view("rrdmzcv=-0es")), KMOD_LCTRL);
  }

  void change_something() {
    constexpr std::array values{"",        "0",      "1",           "2",        "3",      "5",         "7",
                                "100",     "1000",   "1e15",        "-1",       "1/3",    "x",         "1,1",
                                "1e400",   "a,b,c",  "angel",       "ignorant", "biased", "1/2,1/2,0", "random",
                                "leibniz", "halton", "copy,markov", "learner"};
    const auto parameters = lab().parameters();
    const Setting& setting = *any(all_settings(lab().kind()) + parameters->list());
    if (lab().kind().takes(setting) || parameter_name(setting.name))
      session().notices.attempt([&] { lab().change(setting, any(values)); });
  }

  /// A click anywhere seldom meets a small control.
  void work_a_control() {
    const Section section = any(app->outline().sections);
    if (section.controls.empty()) return;
    const Control control = any(section.controls);
    const Point place = control.area.centre() * (1 / viewport.pixel_ratio);
    drag(place, control.role == Control::Role::handle ? anywhere() : place);
  }

  void do_something() {
    const std::uint32_t kind = luck.below(100);
    if (kind < 35) return press_something();
    if (kind < 55) return work_a_control();
    if (kind < 65) return click(anywhere());
    if (kind < 68) return drag(anywhere(), anywhere());
    if (kind < 80) return mouse(SDL_MOUSEMOTION, anywhere());
    if (kind < 94) return change_something();
    if (kind < 99) return frame(luck.unit());
    viewport = {static_cast<int>(40 + luck.below(900)), static_cast<int>(40 + luck.below(660)), 1.0 + luck.below(2)};
  }

  Stream luck{{2026}, Purpose::decoration};
};

double megabytes_in_use() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6; }

TEST_F(Monkey, BreaksNothing) {
  const char* wanted = std::getenv("MONTY_MONKEY_EVENTS");
  const std::uint64_t events = parse_count(wanted == nullptr ? "1500" : wanted).value();
  viewport = {800, 600};
  start();
  const auto names = testing::scenes_under_test();
  // Every scene has two turns, so that the second half meets nothing new.
  const std::uint64_t turn = std::max<std::uint64_t>(events / names.size() / 2, 1);
  std::set<std::string_view> visited;
  std::array<double, 2> peaks{};
  for (std::uint64_t event = 0; event < events; ++event) {
    if (event % turn == 0) {
      key(SDLK_ESCAPE);
      session().stage.apply(with_argument(lab_move::go, names[event / turn % names.size()]));
      visited.insert(lab().kind().name);
    }
    do_something();
    // The file chooser would let it out of its folder.
    if (app->dialog() == ui::Dialog::choose_file) key(SDLK_ESCAPE);
    if (event % 50 != 0) continue;
    ASSERT_NO_THROW(make_scene(parse_recipe(recipe_text(lab().recipe())))) << "after event " << event;
    peaks[2 * event / events] = std::max(peaks[2 * event / events], megabytes_in_use());
  }
  EXPECT_THAT(visited, ::testing::IsSupersetOf(names));
  std::printf("peak heap: %.0f MB in the first half, %.0f MB in the second\n", peaks[0], peaks[1]);
  EXPECT_LT(peaks[1], peaks[0] + 50) << "the caches are bounded, so the second half should need no more than the first";
}

}  // namespace
}  // namespace monty
