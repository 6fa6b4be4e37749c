// Everything Monty asks of the operating system beyond the C++ library and SDL. Each of src/hosts/ answers it.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace monty::platform {

bool is_terminal(std::FILE* stream);

/// Waits up to `milliseconds` for stdin to have something to read, or to end.
bool input_is_ready(int milliseconds);

/// What stdin has to give now, past any buffer that `input_is_ready` could not see into. Empty at its end.
std::string read_input();

/// Writes UTF-8 to stdout or stderr at once. If it cannot, `errno` says why.
bool write_output(std::FILE* stream, std::string_view text);

/// `fopen` for a name in any script, with the mode "rb", "wb" or "wbx".
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Renames a file, in place of any of that name. If it cannot, `errno` says why.
bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

bool sync_to_disk(std::FILE* file);
/// Makes a rename in this folder outlast a power cut, where the file system allows.
void sync_folder(const std::filesystem::path& folder);

/// Whether this user may write to a file that exists.
bool may_write(const std::filesystem::path& path);

/// Between these two, a signal that ends the process removes the file first.
void remove_if_killed(const std::filesystem::path& path);
void keep_if_killed(const std::filesystem::path& path);

/// If stdout or stderr goes to this file, a new stream that writes on from the same place. Otherwise null.
std::FILE* join_output(const std::filesystem::path& path);

/// Ctrl-C ends the process at once with this status, until `catch_interrupts` is called.
void exit_on_interrupt(int status);
/// From now on Ctrl-C only sets `interrupted()`, so that a command can stop in good order.
void catch_interrupts();
bool interrupted();

/// Makes a closed pipe or a file size limit an error from `write`, where it would be a fatal signal.
void survive_failed_writes();

/// Whether there is a desktop to open a window on. Without one, SDL would open an invisible window and wait.
bool has_display();

/// Xlib ends the process at the first request that fails, as one does when there is no OpenGL driver. After this the
/// failure comes back through SDL, where it can be explained.
void survive_display_errors();

/// Where settings and the class's tallies are kept. `MONTY_HOME` overrides it.
std::filesystem::path state_folder();

enum class Shell { posix, powershell };
/// The one that a copied command is written for.
Shell usual_shell();

/// The cores this process may use. None in a browser, where there are no threads.
unsigned core_count();

/// Lets the calling thread give way to the one that draws the window.
void lower_thread_priority();

}  // namespace monty::platform
