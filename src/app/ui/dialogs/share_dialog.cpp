#include "app/ui/dialogs/share_dialog.h"

#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_rows.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "picture/qr_code.h"

namespace monty::ui {

void ShareDialog::open_for_lesson(std::string link) {
  offer_ = {tr("The lesson for home"), tr("Point your phone's camera at the code, or follow the link."),
            std::move(link)};
  dialogs_.show_on_top(Dialog::share);
}

void ShareDialog::open_for_notes(std::string link) {
  offer_ = {tr("Your notes on a phone"), tr("It has your notes and the answers, so keep it from the class."),
            std::move(link)};
  dialogs_.show_on_top(Dialog::share);
}

std::optional<std::string> ShareDialog::draw_site() {
  auto own = host_.site();
  if (own && !is_loopback(*own)) return own;
  const std::string known = preferences_.get().site;
  if (known.empty()) {
    words(gui_,
          own ? tr("This address opens only on this computer. For a class, type that of a site with Monty on it.")
              : tr("A link needs Monty's web page, on any site that your class can reach. Type its address and press "
                   "Enter."),
          gui_.theme().ink);
  }
  row_label(gui_, tr("Site"));
  if (const auto typed = text_field(gui_, {"site", tr("Site"), tr("Its address")}, known)) {
    notices_.dismiss();
    notices_.attempt([&] {
      const std::string site = typed->empty() ? "" : site_address(*typed);
      preferences_.edit([&](Preferences& preferences) { preferences.site = site; });
    });
  }
  return known.empty() ? own : known;
}

void ShareDialog::draw_code(const std::string& link) {
  const auto own = host_.site();
  const float rows = (gui_.is_compact() ? 6.0F : 5.5F) + (own && !is_loopback(*own) ? 0 : 2);
  const float spare = ImGui::GetIO().DisplaySize.y - rows * ImGui::GetFrameHeightWithSpacing() - gui_.px(36);
  const int room = static_cast<int>(std::min(std::max(spare, gui_.px(150)), ImGui::GetContentRegionAvail().x));
  if (link != encoded_ || room != room_) {
    const auto image = qr_code(link, room);
    code_ = image ? std::make_unique<Texture>(image->width, image->height) : nullptr;
    if (image) code_->put(*image);
    encoded_ = link;
    room_ = room;
  }
  if (code_) return picture(gui_, *code_, tr("A QR code of the link"));
  words(gui_, tr("This link is too long for a QR code. Copy it and send it instead."), gui_.theme().ink);
}

void ShareDialog::draw() {
  if (!dialogs_.is(Dialog::share)) offer_.reset();
  const std::string title = offer_ ? offer_->title : tr("Share");
  if (!begin_dialog(gui_, "share", title, dialogs_.is(Dialog::share), 640)) return;
  std::optional<std::string> link = draw_site();
  if (link) {
    *link += '#' + (offer_ ? offer_->link : link_text(links_.shared(shows_answers_, keeps_seed_)));
    draw_code(*link);
    draw_copyable(gui_, {"link", tr("Link")}, *link);
  }
  if (offer_) {
    words(gui_, offer_->remark, gui_.theme().muted);
  } else if (link) {
    checkbox(gui_, "show-the-answers", tr("Show the answers"), shows_answers_);
    if (!gui_.is_compact()) ImGui::SameLine(0, gui_.px(24));
    checkbox(gui_, "same-seed", tr("The same seed for everyone"), keeps_seed_);
    hint(gui_, tr("Otherwise each student gets games of their own"));
  }
  if (draw_copy_buttons(gui_, host_, notices_, {tr("Copy link"), link, tr("Copied the link")})) dialogs_.go_back();
  ImGui::EndPopup();
}

}  // namespace monty::ui
