// Out to the class and back again: Share gives a link and its QR code, and Hand in gives a student's line.
#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "core/text.h"
#include "picture/qr_code.h"

namespace monty::ui {
namespace {

/// Where the host has no address of its own, the teacher says where the site is.
std::optional<std::string> draw_site(Screen& screen) {
  auto own = screen.host.site();
  if (own && !is_loopback(*own)) return own;
  Gui& gui = screen.gui;
  const std::string known = screen.desk.preferences().site;
  if (known.empty()) {
    words(
        gui,
        own ? "This address opens only on this computer. For a class, type that of a site with Monty on it."
            : "A link needs Monty's web page, on any site that your class can reach. Type its address and press Enter.",
        gui.theme().ink);
  }
  row_label(gui, "Site");
  if (const auto typed = text_field(gui, {"Site", "Its address"}, known)) {
    screen.desk.dismiss_notice();
    screen.desk.attempt([&] {
      const std::string site = typed->empty() ? "" : site_address(*typed);
      screen.desk.edit_preferences([&](Preferences& preferences) { preferences.site = site; });
    });
  }
  return known.empty() ? own : known;
}

void draw_code(Screen& screen, const std::string& link) {
  ShareForm& form = screen.share;
  Gui& gui = screen.gui;
  const auto own = screen.host.site();
  const float rows = (gui.is_compact() ? 6.0F : 5.5F) + (own && !is_loopback(*own) ? 0 : 2);
  const float spare = ImGui::GetIO().DisplaySize.y - rows * ImGui::GetFrameHeightWithSpacing() - gui.px(36);
  const int room = static_cast<int>(std::min(std::max(spare, gui.px(150)), ImGui::GetContentRegionAvail().x));
  if (link != form.encoded || room != form.room) {
    const auto image = qr_code(link, room);
    form.code = image ? std::make_unique<Texture>(image->width, image->height) : nullptr;
    if (image) form.code->put(*image);
    form.encoded = link;
    form.room = room;
  }
  if (form.code) return picture(gui, *form.code, "A QR code of the link");
  words(gui, "This link is too long for a QR code. Copy it and send it instead.", gui.theme().ink);
}

/// Text that can be selected, for where the clipboard cannot be reached.
void draw_copyable(Gui& gui, const Field& field, std::string text) {
  ImGui::SetNextItemWidth(whole_line);
  live_field(gui, field, text);
}

void draw_buttons(Screen& screen, const char* copy, const std::optional<std::string>& text, const char* done) {
  draw_notice_within(screen);
  const float width = share_of_line(2);
  if (button(screen.gui, "Close", false, width) || is_clicked_away()) screen.dialog = Dialog::none;
  ImGui::SameLine();
  ImGui::BeginDisabled(!text);
  if (button(screen.gui, copy, true, width)) {
    screen.host.copy_text(*text);
    screen.desk.tell(done);
  }
  ImGui::EndDisabled();
  ImGui::EndPopup();
}

}  // namespace

void draw_share_dialog(Screen& screen) {
  Gui& gui = screen.gui;
  ShareForm& form = screen.share;
  if (screen.dialog != Dialog::share) form.lesson.clear();
  const char* title = form.lesson.empty() ? "Share###share" : "Set the lesson for home###share";
  if (!begin_dialog(gui, title, screen.dialog == Dialog::share, 640)) return;
  std::optional<std::string> link = draw_site(screen);
  if (link) {
    *link += '#' + (form.lesson.empty() ? link_text(screen.desk.shared_link(form.shows_answers, form.keeps_seed))
                                        : form.lesson);
    draw_code(screen, *link);
    draw_copyable(gui, {"Link"}, *link);
  }
  if (!form.lesson.empty()) {
    words(gui, "It leaves out your notes, the model answers, and the steps that take a class.", gui.theme().muted);
  } else if (link) {
    checkbox(gui, "Show the answers", form.shows_answers);
    if (!gui.is_compact()) ImGui::SameLine(0, gui.px(24));
    checkbox(gui, "The same seed for everyone", form.keeps_seed);
    hint(gui, "Otherwise each student gets games of their own");
  }
  draw_buttons(screen, "Copy link", link, "Copied the link");
}

void draw_hand_in_dialog(Screen& screen) {
  Gui& gui = screen.gui;
  if (screen.dialog == Dialog::hand_in && !screen.desk.can_hand_in()) screen.dialog = Dialog::none;
  if (!begin_dialog(gui, "Hand in", screen.dialog == Dialog::hand_in, 520)) return;
  words(gui,
        "Type your name, copy the line, and send it to your teacher by chat or form. If you play on, hand in again: "
        "the later line takes the place of the earlier.",
        gui.theme().muted);
  row_label(gui, "Your name");
  if (ImGui::IsWindowAppearing()) gui.focus_next_field();
  const bool is_renamed = live_field(gui, {"Your name"}, screen.student).is_changed;
  std::optional<std::string>& line = screen.handed_in;
  if (is_renamed || ImGui::IsWindowAppearing()) {
    line.reset();
    screen.desk.dismiss_notice();
    if (!trim(screen.student).empty())
      screen.desk.attempt([&] { line = screen.desk.hand_in_line(trim(screen.student)); });
  }
  draw_copyable(gui, {"Your line", "Your line will be here"}, line.value_or(""));
  draw_buttons(screen, "Copy line", line, "Copied your line. Paste it where your teacher asked");
}

}  // namespace monty::ui
