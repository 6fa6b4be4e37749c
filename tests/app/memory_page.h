// A browser's tab with no window, for tests that run many sessions.
#pragma once

#include <map>
#include <optional>

#include "app/export/exporter.h"
#include "app/session/session.h"

namespace monty::testing {

class MemoryPage : public Host {
 public:
  using Files = std::map<std::string, std::string>;

  /// The tabs of one machine share its `files`.
  MemoryPage(Files& files, const std::string& link) : shared_(files) { load({.link = link}); }

  /// After the frame in which the page keeps its state.
  void reload() {
    session->recovery.keep();
    load({.may_resume = true});
  }

  void apply(const std::string& move) {
    session->stage.apply(move);
    for (int frames = 0; frames < 100 && session->lab.scene().animating(); ++frames) session->advance(1);
  }

  std::string saved_csv() {
    Exporter(*this, session->lab, session->notices, session->preferences, {})
        .start(session->lab.recipe(), "class.csv", true);
    return download_;
  }

  std::string notice() const { return session->notices.current() ? session->notices.current()->text : ""; }

  std::optional<std::string> recall(const std::string& name) override {
    return place_of(name).contains(name) ? std::optional(place_of(name).at(name)) : std::nullopt;
  }
  void keep(const std::string& name, std::string_view bytes) override { place_of(name)[name] = bytes; }
  void forget(const std::string& name) override { place_of(name).erase(name); }
  std::vector<std::string> names() override {
    std::vector<std::string> all;
    for (const Files* files : {&shared_, &own_}) {
      for (const auto& [name, bytes] : *files) all.push_back(name);
    }
    return all;
  }
  std::string set_aside(const std::string& name) override { throw std::logic_error(name + " is damaged"); }
  std::optional<std::filesystem::path> export_folder(const std::filesystem::path& /*last*/) const override {
    return {};
  }
  bool would_replace(const std::filesystem::path& /*name*/) const override { return false; }
  Delivery deliver_file(const std::filesystem::path& /*name*/) override {
    return [this](std::string_view bytes) {
      download_ = bytes;
      return "Saved";
    };
  }
  void copy_text(const std::string& /*text*/) override {}
  Delivery copy_picture() override { return {}; }
  std::optional<std::string> paste() override { return {}; }
  void open_notes_window() override {}
  bool is_full_screen() const override { return false; }
  void set_full_screen(bool /*is_full*/) override {}
  std::optional<std::string> site() const override { return {}; }
  bool is_page() const override { return true; }

 private:
  void load(Opening opening) { session.emplace(Lab(), std::move(opening), *this); }
  Files& place_of(const std::string& name) { return name == "session.json" ? own_ : shared_; }

  Files& shared_;
  Files own_;
  std::string download_;

 public:
  std::optional<Session> session;
};

}  // namespace monty::testing
