// The real program in a real window, under Xvfb, worked by xdotool.
#include <gmock/gmock.h>

#include <thread>

#include "core/files.h"
#include "core/text.h"
#include "formats/saved.h"
#include "lab/figure.h"
#include "support/pixels.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/sheet_rows.h"
#include "support/stages.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using namespace std::chrono_literals;
using namespace testing;
using ::testing::HasSubstr;

class RealWindow : public ::testing::Test {
 protected:
  void SetUp() override {
    server.await("\n");
    launch.environment = {{"DISPLAY", ":" + std::string(trim(server.out()))},
                          {"MONTY_HOME", (folder / "home").string()}};
  }

  void TearDown() override {
    monty.reset();
    server.interrupt();
    server.wait();
  }

  Launch command(const std::string& program, const std::string& words) const {
    Launch made = launch;
    made.arguments = split(words, ' ');
    made.arguments.insert(made.arguments.begin(), program);
    return made;
  }

  void xdotool(const std::string& words) { ASSERT_EQ(run_process(command("xdotool", words)).status, 0) << words; }

  void open(const std::string& words) {
    monty.emplace(command(MONTY_BINARY, words));
    xdotool("search --sync --onlyvisible --name Monty windowfocus --sync");
  }

  /// Exports through the dialog, and reads the figure back.
  Recipe exported(const std::string& name) {
    xdotool("key ctrl+e type " + name);
    xdotool("key Return");
    monty->until([&] { return std::filesystem::exists(folder / name); });
    return read_figure(folder / name);
  }

  /// Exports until the run on the stage has this many trials.
  Recipe exported_at(std::uint64_t trials, const std::string& name) {
    while (true) {
      Recipe recipe = exported(name);
      if (latest(*recipe.history).trials == trials) return recipe;
      std::filesystem::remove(folder / name);
    }
  }

  /// What is on the screen, from the X window dump that Xvfb keeps up to date.
  Image screen() const {
    const std::string dump = read_file(folder / "Xvfb_screen0", 100 * megabyte);
    Image image(1280, 720);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(dump.data() + dump.size()) - 4 * image.pixels.size();
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
      image.pixels[i] = {bytes[4 * i + 2], bytes[4 * i + 1], bytes[4 * i], 255};
    return image;
  }

  /// Waits, with the mouse still, until the screen shows this.
  void see(const std::function<bool(const Image&)>& test) {
    monty->until([&] {
      std::this_thread::sleep_for(50ms);
      return test(screen());
    });
  }

  Scratch folder;
  Process server{
      {{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir", folder.path().string()}}};
  Launch launch{.folder = folder.path()};
  std::optional<Process> monty;
};

TEST_F(RealWindow, PlaysAGameRunsBothSimulationsAndExports) {
  open("--seed 7");
  const Box doors{300, 290, 680, 200};
  const auto blue_share = [&](const Image& image) { return count_in(image, doors, is_blue) / (680.0 * 200); };
  see([&](const Image& image) { return blue_share(image) > 0.5; });
  xdotool("mousemove 370 400 click 1");
  see([&](const Image& image) { return blue_share(image) < 0.45; });
  xdotool("key y");
  see([&](const Image& image) { return blue_share(image) < 0.1; });
  EXPECT_EQ(exported("game.png").settings.text(setting::play), "1,switch");

  xdotool("key bracketright space End ctrl+r");
  EXPECT_EQ(exported_at(10'000, "doors.png").history, finished({"doors-simulate"}).history);
  ASSERT_EQ(run_process(command(MONTY_BINARY, "render doors-simulate --seed 7 -o script.png")).status, 0);
  EXPECT_EQ(share_differing(load_picture(folder / "doors.png").image, load_picture(folder / "script.png").image, 2), 0);

  xdotool("mousemove 180 23 click 1 mousemove 100 560 click 1 key space End");
  see([](const Image& image) { return count_in(image, whole(image), is_green) > 10'000; });
  EXPECT_EQ(exported_at(5000, "pi.svg").history, finished({"pi"}).history);

  xdotool("key ctrl+q");
  EXPECT_EQ(monty->wait().status, 0);
}

TEST_F(RealWindow, BeingKilledWhileSavingLosesNothingStoredEarlier) {
  std::size_t stored = 0;
  for (int round = 0; round < 4; ++round) {
    open("open doors-class");
    see([](const Image& image) { return count_in(image, whole(image), is_blue) > 500; });
    Process typist(command("xdotool", "key --delay 1 --repeat 20 t 1 Tab 2 Tab 3 Escape"));
    const auto rows = [&] {
      return testing::parse_sheet(read_file(folder / "home/class.json", megabyte), doors_table()).rows.size();
    };
    monty->until([&] { return std::filesystem::exists(folder / "home/class.json") && rows() >= stored + 2; });
    monty.reset();
    typist.wait();
    EXPECT_GE(rows(), stored + 2);
    stored = rows();
  }
}

/// Keys are pressed by their X11 numbers, which name a place on the keyboard whatever the layout.
class OtherKeyboard : public RealWindow {
 protected:
  void open_with(const std::string& layout, const std::string& words) {
    ASSERT_EQ(run_process(command("setxkbmap", layout)).status, 0);
    open(words);
    see([](const Image& image) { return count_in(image, whole(image), is_blue) > 500; });
  }

  /// Waits until a file that Monty keeps holds this text.
  void await_stored(const std::string& name, const std::string& text) {
    const auto path = folder / "home" / name;
    monty->until(
        [&] { return std::filesystem::exists(path) && read_file(path, megabyte).find(text) != std::string::npos; });
  }

  void press_with(const std::string& modifier, const std::string& key) {
    xdotool("keydown " + modifier + " key " + key + " keyup " + modifier);
  }

  const std::string ctrl = "37";
  const std::string alt_gr = "108";
};

TEST_F(OtherKeyboard, RussianAndGreekHaveLetterShortcuts) {
  for (const char* layout : {"ru", "gr"}) {
    open_with(layout, "--seed 7");
    press_with(ctrl, "24");
    EXPECT_EQ(monty->wait().status, 0) << layout;
  }
}

TEST_F(OtherKeyboard, FrenchAndCzechZoomFromTheDigitRow) {
  open_with("cz", "--seed 7");
  press_with(ctrl, "10");
  await_stored("settings.json", "110");
  open_with("fr", "--seed 7");
  press_with(ctrl, "15");
  await_stored("settings.json", "100");
}

TEST_F(OtherKeyboard, FrenchSelectsAllAndGermanUndoesInACell) {
  open_with("fr", "open doors-class");
  xdotool("key t type 123");
  press_with(ctrl, "24");
  xdotool("type 45");
  await_stored("class.json", R"("45")");

  open_with("de", "open doors-class");
  xdotool("key t type 678");
  await_stored("class.json", R"("678")");
  press_with(ctrl, "29");
  xdotool("type 9");
  await_stored("class.json", R"("679")");
}

TEST_F(OtherKeyboard, GermanBracketAndKeypadPageDownMoveOn) {
  open_with("de", "--seed 7");
  xdotool("key 89");
  EXPECT_EQ(exported("a.svg").scene, "doors-vote");
  press_with(alt_gr, "18");
  EXPECT_NE(exported("b.svg").scene, "doors-vote");
}

TEST_F(RealWindow, WithOnlyOpenGlEsItDrawsTheSame) {
  ASSERT_EQ(run_process(command(MONTY_BINARY, "render doors-play --seed 7 --hide-answers -o usual.png")).status, 0);
  launch.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1";
  open("--seed 7");
  see([](const Image& image) { return count_in(image, whole(image), is_blue) > 50'000; });
  exported("es.png");
  EXPECT_EQ(share_differing(load_picture(folder / "es.png").image, load_picture(folder / "usual.png").image, 2), 0);
}

TEST_F(RealWindow, WithNoGlDriverItSaysWhatToInstall) {
  for (const char* name : {"LIBGL_DRIVERS_PATH", "__EGL_VENDOR_LIBRARY_FILENAMES", "GALLIUM_DRIVER"})
    launch.environment[name] = "none";
  for (const char* words : {"open pi", "render pi -o a.png"}) {
    const Ending ending = run_process(command(MONTY_BINARY, words));
    EXPECT_EQ(ending.status, 1) << words;
    EXPECT_THAT(ending.err, HasSubstr("libgl1-mesa-dri")) << words;
  }
  EXPECT_EQ(run_process(command(MONTY_BINARY, "render pi -o a.svg")).status, 0);
}

}  // namespace
}  // namespace monty
