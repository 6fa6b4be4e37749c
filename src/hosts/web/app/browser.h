// The browser as a host. Each function hands its work to the page.
#pragma once

#include "app/storage/host.h"

namespace monty::web {

class Browser : public Host {
 public:
  std::optional<std::string> recall(const std::string& name) override;
  void keep(const std::string& name, std::string_view bytes) override;
  void forget(const std::string& name) override;
  std::vector<std::string> names() override;
  bool is_storage_persistent() const override { return is_storage_persistent_; }
  std::string set_aside(const std::string& name) override;

  std::optional<std::filesystem::path> export_folder(const std::filesystem::path& /*last*/) const override {
    return {};
  }
  bool would_replace(const std::filesystem::path& /*name*/) const override { return false; }
  Delivery deliver_file(const std::filesystem::path& name) override;

  void copy_text(const std::string& text) override;
  Delivery copy_picture() override;
  std::optional<std::string> paste() override;

  void open_notes_window() override;
  bool is_full_screen() const override;
  void set_full_screen(bool is_full) override;
  std::optional<std::string> site() const override;
  bool is_page() const override { return true; }

 private:
  bool is_storage_persistent_ = true;  ///< As the page said when it last kept something
};

}  // namespace monty::web
