// What the dialogs that save a file have in common.
#pragma once

#include <filesystem>
#include <string_view>

namespace monty::ui {

struct Screen;

/// The name and, where the host has them, the folder of the `SaveForm`. Says whether Enter was pressed.
bool draw_file_rows(Screen& screen, bool takes_focus);
/// With this ending if the name has none.
std::filesystem::path chosen_path(const Screen& screen, std::string_view ending);

}  // namespace monty::ui
