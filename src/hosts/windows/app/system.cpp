#include "app/system.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include <array>
#include <cstring>
#include <stdexcept>

#include "app/system_dialog.h"
#include "core/messages.h"
#include "core/win32.h"
#include "picture/decoders.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using win32::ComPtr;

HWND handle_of(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  return SDL_GetWindowWMInfo(window, &info) == SDL_TRUE ? info.info.win.window : nullptr;
}

/// For the programs that take no PNG: a header, and then the rows from the bottom up, on white.
std::string as_bitmap(const Image& image) {
  const BITMAPINFOHEADER header{
      .biSize = sizeof header, .biWidth = image.width, .biHeight = image.height, .biPlanes = 1, .biBitCount = 32};
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  for (int y = image.height - 1; y >= 0; --y) {
    for (int x = 0; x < image.width; ++x) {
      const Colour colour = over(image.at(x, y), rgb(0xffffff));
      for (const std::uint8_t level : {colour.b, colour.g, colour.r, colour.a}) bytes += static_cast<char>(level);
    }
  }
  return bytes;
}

bool put_on_clipboard(UINT format, std::string_view bytes) {
  HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
  if (memory == nullptr) return false;
  std::memcpy(GlobalLock(memory), bytes.data(), bytes.size());
  GlobalUnlock(memory);
  if (SetClipboardData(format, memory) != nullptr) return true;
  GlobalFree(memory);
  return false;
}

void prepare(IFileOpenDialog& dialog, FilePurpose purpose, const fs::path& folder) {
  FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST | FOS_FILEMUSTEXIST | FOS_NOCHANGEDIR;
  if (purpose == FilePurpose::open || purpose == FilePurpose::homework) options |= FOS_ALLOWMULTISELECT;
  if (purpose == FilePurpose::export_folder) options |= FOS_PICKFOLDERS;
  dialog.SetOptions(options);
  const std::string title = purpose == FilePurpose::export_folder ? tr("Choose a folder") : tr("Choose a file");
  dialog.SetTitle(win32::to_utf16(title).c_str());
  if (purpose == FilePurpose::doors || purpose == FilePurpose::goat || purpose == FilePurpose::car) {
    const std::wstring pictures = win32::to_utf16(tr("Pictures"));
    const std::wstring all = win32::to_utf16(tr("All files"));
    const std::array<COMDLG_FILTERSPEC, 2> kinds{
        {{pictures.c_str(), L"*.png;*.jpg;*.jpeg;*.webp;*.gif;*.bmp;*.tif;*.tiff;*.svg"}, {all.c_str(), L"*.*"}}};
    dialog.SetFileTypes(kinds.size(), kinds.data());
  }
  ComPtr<IShellItem> start;
  if (FAILED(SHCreateItemFromParsingName(folder.c_str(), nullptr, IID_PPV_ARGS(start.GetAddressOf())))) return;
  // For files, Windows remembers where the user was last time.
  purpose == FilePurpose::export_folder ? dialog.SetFolder(start.Get()) : dialog.SetDefaultFolder(start.Get());
}

std::vector<fs::path> run_dialog(HWND owner, FilePurpose purpose, const fs::path& folder) {
  ComPtr<IFileOpenDialog> dialog;
  ComPtr<IShellItemArray> items;
  DWORD count = 0;
  if (FAILED(
          CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf())))) {
    return {};
  }
  prepare(*dialog.Get(), purpose, folder);
  if (SUCCEEDED(dialog->Show(owner)) && SUCCEEDED(dialog->GetResults(items.GetAddressOf()))) items->GetCount(&count);
  std::vector<fs::path> paths;
  for (DWORD index = 0; index < count; ++index) {
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (SUCCEEDED(items->GetItemAt(index, item.GetAddressOf())) &&
        SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
      paths.push_back(win32::take_path(name));
    }
  }
  return paths;
}

}  // namespace

/// A window that is never shown will do.
const char* offscreen_driver() { return nullptr; }

const char* advice_without_gl() { return "install the graphics card's own driver, open monty.html in a browser"; }

void copy_png(SDL_Window* window, std::string_view bytes) {
  const std::string bitmap = as_bitmap(decode_png(bytes).image);
  if (!OpenClipboard(handle_of(window))) {
    throw std::runtime_error(tr("cannot copy the picture while another program holds the clipboard; try again"));
  }
  const bool is_copied =
      EmptyClipboard() && put_on_clipboard(RegisterClipboardFormatW(L"PNG"), bytes) && put_on_clipboard(CF_DIB, bitmap);
  CloseClipboard();
  if (!is_copied) throw std::runtime_error(tr("cannot copy the picture; save it instead"));
}

void start_notes_program() {
  const std::wstring program = win32::own_program();
  std::wstring command = L"monty notes";
  STARTUPINFOW how{.cb = sizeof(STARTUPINFOW)};
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &how, &started))
    throw std::runtime_error(tr("cannot open a second window; start `monty notes` yourself"));
  CloseHandle(started.hThread);
  CloseHandle(started.hProcess);
}

/// SDL has been given its hint.
void show_without_focus(SDL_Window* window) { SDL_ShowWindow(window); }

std::vector<fs::path> ask_for_paths(SDL_Window* window, FilePurpose purpose, const fs::path& folder) {
  if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) return {};
  std::vector<fs::path> paths = run_dialog(handle_of(window), purpose, folder);
  CoUninitialize();
  return paths;
}

}  // namespace monty
