#include "app/browser.h"

#include <fmt/core.h>

#include <stdexcept>

#include "core/messages.h"
#include "core/page.h"
#include "core/text.h"

namespace monty::web {

std::optional<std::string> Browser::recall(const std::string& name) {
  const val bytes = page().call<val>("recall", name);
  return bytes.isNull() ? std::nullopt : std::optional(bytes_of(bytes));
}

void Browser::keep(const std::string& name, std::string_view bytes) {
  const val outcome = page().call<val>("keep", name, lent(bytes));
  if (outcome.isFalse()) throw std::runtime_error(tr("this browser's storage is blocked or full"));
  is_storage_persistent_ = outcome.isTrue();
}

void Browser::forget(const std::string& name) { page().call<void>("forget", name); }

std::vector<std::string> Browser::names() { return emscripten::vecFromJSArray<std::string>(page().call<val>("names")); }

std::string Browser::set_aside(const std::string& name) {
  for (int number = 1;; ++number) {
    std::string aside = fmt::format("{}.damaged-{}", name, number);
    if (recall(aside)) continue;
    keep(aside, recall(name).value_or(""));
    forget(name);
    return aside;
  }
}

Delivery Browser::deliver_file(const std::filesystem::path& name) {
  return [file = name.filename().string()](std::string_view bytes) {
    if (page().call<bool>("download", file, lent(bytes))) return tr("Saved {file} among your downloads", quote(file));
    return tr("Monty has asked for {file} to be downloaded. If it does not come, open Monty in a tab of its own",
              quote(file));
  };
}

void Browser::copy_text(const std::string& text) { page().call<void>("copyText", text); }

Delivery Browser::copy_picture() {
  // Browsers allow this only within the click, so the clipboard is first given a promise of the picture.
  return [fulfil = page().call<val>("promisePicture")](std::string_view bytes) {
    if (fulfil.isNull())
      throw std::runtime_error(tr("this browser does not let the page copy a picture; save it instead"));
    fulfil(lent(bytes));
    return tr("Copied the picture");
  };
}

std::optional<std::string> Browser::paste() {
  page().call<void>("paste");
  return {};
}

void Browser::open_notes_window() {
  if (!page().call<bool>("openNotesWindow"))
    throw std::runtime_error(tr("the browser has blocked the second window; allow pop-ups for this page"));
}

bool Browser::is_full_screen() const { return page().call<bool>("isFullScreen"); }

void Browser::set_full_screen(bool is_full) { page().call<void>("setFullScreen", is_full); }

std::optional<std::string> Browser::site() const {
  const val address = page().call<val>("site");
  return address.isNull() ? std::nullopt : std::optional(address.as<std::string>());
}

}  // namespace monty::web
