// The program as the page sees it: `Program` in page/program.ts. The page owns the frame loop and the events.
#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "app/app.h"
#include "app/browser.h"
#include "app/outline_json.h"
#include "core/messages.h"
#include "core/page.h"
#include "core/text.h"

namespace monty::web {
namespace {

/// During a run the story changes with every frame, far faster than it can be read out.
constexpr double seconds_between_stories = 3;

SDL_Window* create_window() {
  // SDL's own listeners would take Tab and the browser's shortcuts away. The canvas never has the keyboard.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Window* window = SDL_CreateWindow("Monty", 0, 0, 16, 16, SDL_WINDOW_OPENGL);
  if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) throw std::runtime_error(SDL_GetError());
  return window;
}

/// From the `key` and `code` of a KeyboardEvent. As on the desktop, the digit row gives digits on any layout, and a key
/// with a letter that is not Latin means what a US keyboard has there.
std::string name_of_key(const std::string& key, std::string_view code, bool has_control, bool has_shift) {
  const bool is_sign = key == "?" || key == "[" || key == "]";
  if (is_sign && !has_control) return key;
  const bool is_foreign = static_cast<unsigned char>(key.front()) >= 0x80;
  if (is_foreign && code.starts_with("Bracket")) return code == "BracketLeft" ? "[" : "]";
  const bool goes_by_place = code.starts_with("Digit") || (is_foreign && code.starts_with("Key"));
  const std::string name = goes_by_place              ? std::string(1, code.back())
                           : key == " "               ? "space"
                           : key == "Enter"           ? "return"
                           : key.starts_with("Arrow") ? key.substr(5)
                                                      : key;
  return (!has_control ? "" : has_shift && lower(name) == "z" ? "ctrl+shift+" : "ctrl+") + lower(name);
}

class Program {
 public:
  /// `is_own` says that we wrote this address ourselves, and so are being reloaded.
  Program(const std::string& link, bool is_own)
      : app_(create_window(), browser_, {.may_resume = is_own, .link = is_notes_link(link) ? link : ""}) {
    if (!link.empty() && !app_.session().recovery.has_resumed()) open_link(link);
  }

  /// Says whether it wants `draw`.
  bool advance(double seconds) {
    story_age_ += seconds;
    guarded([&] { app_.advance(seconds); });
    return app_.wants_frame();
  }

  void draw(int width, int height, double pixel_ratio, bool is_touched) {
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    guarded([&] {
      app_.draw({width, height, pixel_ratio, is_touched});
      pass_on("present", outline_, outline_json(app_.outline(), pixel_ratio));
      pass_on("announce", notice_, app_.session().notices.current() ? app_.session().notices.current()->text : "");
      pass_on("paint", theme_, app_.session().lab.view().theme == &dark_theme ? "dark" : "light");
      const bool is_moved = follow_address();
      if (is_moved || !app_.session().lab.scene().animating() || story_age_ > seconds_between_stories) {
        pass_on("tell", story_, story_json(app_.story()));
        story_age_ = 0;
      }
    });
  }

  bool wants_frame() const { return app_.wants_frame(); }
  bool has_timer() const { return app_.has_timer(); }
  void wake() { app_.wake(); }
  void renew_graphics() { app_.renew_graphics(); }
  /// The system asks for less motion. That holds until the user says otherwise.
  void prefer_calm() { app_.session().lab.view().calm = true; }

  void act(unsigned id, const std::string& kind, const std::string& text) {
    constexpr std::array kinds{"press", "write", "enter", "up", "down", "left", "right", "scroll"};
    app_.take(ControlEvent{id, static_cast<ControlEvent::Kind>(std::ranges::find(kinds, kind) - kinds.begin()), text});
  }

  bool admit_tap(int x, int y, Uint32 milliseconds) { return app_.admit_tap(x, y, milliseconds); }

  /// "move", "down", "up" or "leave", in CSS pixels.
  void point(const std::string& kind, int x, int y, Uint32 milliseconds) {
    const Uint32 type = kind == "down" ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    app_.take(kind == "leave" ? SDL_Event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}}
              : kind == "move"
                  ? SDL_Event{.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}
                  : SDL_Event{.button = {
                                  .type = type, .timestamp = milliseconds, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
  }

  /// Says whether the key meant something.
  bool press(const std::string& key, const std::string& code, bool has_control, bool has_shift, bool is_repeat) {
    return !key.empty() && app_.use_key(name_of_key(key, code, has_control, has_shift), is_repeat);
  }

  /// Says whether the text was taken, or is left for the cell.
  bool paste(const std::string& text, bool is_in_cell) { return app_.paste(text, is_in_cell); }

  /// A list with the fields of `File`.
  void take_files(const val& list, int purpose) {
    guarded([&] {
      std::vector<File> files;
      for (const val& file : emscripten::vecFromJSArray<val>(list))
        files.push_back({file["name"].as<std::string>(), bytes_of(file["bytes"]), file["trouble"].as<std::string>()});
      app_.take(std::move(files), static_cast<FilePurpose>(purpose));
    });
  }

  void open_link(const std::string& link) {
    app_.session().open_link(link);
    link_.clear();
    wake();
  }

  /// Back or Forward has come to an entry that we made.
  void return_to(const std::string& place, const std::string& link) {
    if (is_notes_link(link) || app_.session().notes.is_open()) return open_link(link);
    app_.session().history.return_to(place, link);
    link_.clear();
    wake();
  }

  void complain(const std::string& text) {
    app_.session().notices.tell(text, true);
    wake();
  }

 private:
  /// Hands the page what has changed, and says whether it had.
  static bool pass_on(const char* function, std::string& last, std::string now) {
    if (now == last) return false;
    last = std::move(now);
    page().call<void>(function, last);
    return true;
  }

  /// Says whether it has changed.
  bool follow_address() {
    const std::string link = app_.session().address();
    const std::string place = app_.session().history.place();
    if (link == link_ && place == place_) return false;
    link_ = link;
    place_ = place;
    page().call<void>("follow", link_, place_);
    return true;
  }

  void guarded(const std::function<void()>& action) {
    try {
      action();
    } catch (const std::bad_alloc&) {
      complain(tr("There is not enough memory for that in this browser"));
    }
  }

  Browser browser_;
  App app_;
  std::string outline_, notice_, theme_, link_, place_, story_;
  double story_age_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(monty) {
  emscripten::function("colour", colours_json);
  emscripten::function(
      "indentAfter", +[](const std::string& before) { return indent_after(before); });
  emscripten::function(
      "translated", +[](const std::string& english) { return translated(english); });
  emscripten::class_<Program>("Program")
      .constructor<std::string, bool>()
      .function("advance", &Program::advance)
      .function("draw", &Program::draw)
      .function("wantsFrame", &Program::wants_frame)
      .function("hasTimer", &Program::has_timer)
      .function("wake", &Program::wake)
      .function("preferCalm", &Program::prefer_calm)
      .function("renewGraphics", &Program::renew_graphics)
      .function("act", &Program::act)
      .function("admitTap", &Program::admit_tap)
      .function("point", &Program::point)
      .function("press", &Program::press)
      .function("paste", &Program::paste)
      .function("takeFiles", &Program::take_files)
      .function("openLink", &Program::open_link)
      .function("returnTo", &Program::return_to)
      .function("complain", &Program::complain);
}

}  // namespace monty::web
