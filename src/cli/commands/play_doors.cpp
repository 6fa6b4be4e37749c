// `monty play doors`: the game at the prompt, with its pictures in a window or a folder.
#include <fmt/core.h>

#include <algorithm>

#include "app/picture_window.h"
#include "cli/commands/door_board.h"
#include "cli/own_pictures.h"
#include "cli/terminal.h"
#include "core/files.h"
#include "core/platform.h"
#include "core/text.h"
#include "picture/png.h"
#include "topics/doors/model/session.h"

namespace monty::cli {
namespace {

namespace fs = std::filesystem;

constexpr Setting picture_folder = option::path("pictures", "Save each step's picture here", option::folder);
constexpr Setting no_window = option::flag("no-window", "Do not show the pictures in a window");

/// Shows each step wherever it is wanted. Where it is wanted nowhere, no picture is ever drawn.
class Illustrator {
 public:
  Illustrator(const Settings& settings, int doors, Pictures pictures)
      : folder_(settings.text(picture_folder)), pictures_(std::move(pictures)) {
    const bool wants_window = !settings.has(no_window) && platform::is_terminal(stdin) &&
                              platform::is_terminal(stdout) && platform::has_display();
    if (folder_.empty() && !wants_window) return;
    if (!folder_.empty()) make_folder();
    board_ = pictures_.doors ? DoorBoard{pictures_.doors->picture().image, pictures_.doors->doorways()}
                             : built_in_board(doors);
    if (wants_window) open_window();
  }

  void start_game() {
    ++game_;
    prizes_.clear();
    show("1-closed");
  }

  void open(const doors::Game& game, const std::vector<int>& doors, std::string_view step) {
    for (const int door : doors) prizes_[door] = pictures_.prize(game.has_car(door)).picture.get();
    show(step);
  }

  void attend_window() {
    if (window_ && !window_->attend()) window_.reset();
  }

 private:
  void make_folder() const {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (!error) return;
    throw std::runtime_error(
        fmt::format("cannot make the folder {}: {}; choose another", quote(folder_.string()), lower(error.message())));
  }

  void open_window() {
    try {
      window_.emplace(board_.image.width, board_.image.height,
                      [this](int width, int height) { return with_prizes(fitted(board_, width, height), prizes_); });
    } catch (const std::runtime_error& error) {
      note(fmt::format("playing without the picture window: {}", error.what()));
    }
  }

  void show(std::string_view step) {
    if (window_) window_->redraw();
    if (folder_.empty()) return;
    write_file(folder_ / fmt::format("game-{:04}-{}.png", game_, step), encode_png(with_prizes(board_, prizes_)));
  }

  fs::path folder_;
  Pictures pictures_;
  DoorBoard board_;
  Prizes prizes_;
  std::optional<PictureWindow> window_;
  std::uint64_t game_ = 0;
};

/// Asks until the line is exactly one of the answers, and returns its position among them.
int ask_choice(std::string prompt, const std::vector<std::string>& answers, Illustrator& illustrator) {
  while (const auto line = ask(prompt, [&] { illustrator.attend_window(); })) {
    if (const auto found = std::ranges::find(answers, *line); found != answers.end()) {
      clear_screen();
      return static_cast<int>(found - answers.begin());
    }
    prompt = "Invalid input; please try again. ";
  }
  throw Stop{success};
}

bool ask_yes(const std::string& question, Illustrator& illustrator) {
  return ask_choice(question + " Type Y for Yes or N for No, then press Enter: ", {"y", "Y", "n", "N"}, illustrator) <
         2;
}

int ask_door(int doors, Illustrator& illustrator) {
  std::vector<std::string> numbers(doors);
  for (int door = 0; door < doors; ++door) numbers[door] = std::to_string(door + 1);
  constexpr int most_listed = 5;
  const std::string choices = doors <= most_listed
                                  ? fmt::format("{}, or {}", join({numbers.begin(), numbers.end() - 1}, ", "), doors)
                                  : fmt::format("a number from 1 to {}", doors);
  return ask_choice(fmt::format("{} Type {}, then press Enter: ", doors::invitation(), choices), numbers, illustrator);
}

void play_game(doors::Session& session, Illustrator& illustrator) {
  const doors::Rules& rules = session.rules();
  illustrator.start_game();
  session.pick(rules.pick ? *rules.pick : ask_door(rules.doors, illustrator));

  const doors::Game& game = session.game();
  if (!game.opened.empty()) illustrator.open(game, game.opened, "2-opened");
  if (game.outcome == doors::Outcome::offer) {
    session.choose(ask_yes(doors::tell_opening(game) + " " + doors::tell_offer(game), illustrator));
  } else {
    print(doors::tell_opening(game) + '\n');
  }
  if (game.outcome != doors::Outcome::car_shown) {
    illustrator.open(game, {game.final_door(session.strategy())}, "3-prize");
  }
  print(doors::tell_result(game, session.strategy()) + '\n');
}

/// Any step's picture that is in the folder already may be written over.
void spare_inputs(const Call& call) {
  if (!call.settings.has(picture_folder)) return;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(call.settings.text(picture_folder), missing)) {
    const fs::path& file = entry.path();
    if (file.filename().string().starts_with("game-"))
      refuse_if_input(*find_command("play doors"), call, file.string());
  }
}

Status play_doors(const Call& call) {
  spare_inputs(call);
  Settings settings = call.settings;
  Pictures pictures = read_marked_pictures(settings);
  suit_rules_to(pictures, doors::rule_settings(), call.settings, settings);
  const doors::Rules rules = doors::read_rules(settings);
  platform::catch_interrupts();
  Illustrator illustrator(settings, rules.doors, std::move(pictures));
  doors::Session session(rules, shown_seed(settings));
  do {
    play_game(session, illustrator);
  } while (ask_yes("Would you like to play again?", illustrator));
  return success;
}

}  // namespace

Command play_doors_command() {
  return {.name = "play doors",
          .summary = "Play the doors game in the terminal",
          .example = "monty play doors --pictures steps",
          .options = doors::rule_settings() + SettingList{&picture_folder, &no_window} + picture_options(),
          .run = play_doors};
}

}  // namespace monty::cli
