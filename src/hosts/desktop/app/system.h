// What the window needs of Linux and of Windows that SDL2 does not give. Each has a `FileChooser` too.
#pragma once

#include <string_view>

struct SDL_Window;

namespace monty {

/// SDL's name for the driver that gives OpenGL with no window to be seen. Null for its usual one.
const char* offscreen_driver();
/// What the user can do when OpenGL will not start. It goes in the middle of a sentence.
const char* advice_without_gl();

/// SDL2's clipboard holds only text. Throws `std::runtime_error` with a message for the user.
void copy_png(SDL_Window* window, std::string_view bytes);

/// Starts `monty notes`, and does not wait for it. Throws `std::runtime_error` with a message for the user.
void start_notes_program();

void show_without_focus(SDL_Window* window);

}  // namespace monty
