// Chooses files in the browser's own dialog, which the page opens.
#include "app/ui/dialogs/file_chooser.h"

#include "core/page.h"

namespace monty::ui {
namespace {

class PageChooser : public FileChooser {
 public:
  bool open(FilePurpose purpose, const std::filesystem::path& /*folder*/) override {
    const bool wants_picture = purpose != FilePurpose::open && purpose != FilePurpose::homework;
    web::page().call<void>("chooseFile", static_cast<int>(purpose), wants_picture);
    return true;
  }
};

}  // namespace

std::unique_ptr<FileChooser> make_file_chooser(OpenDialog& /*dialogs*/) { return std::make_unique<PageChooser>(); }

}  // namespace monty::ui
