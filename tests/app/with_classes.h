// The app on a known date, and a class's work in a line or two.
#pragma once

#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"

namespace monty::testing {

class WithClasses : public Driven {
 protected:
  WithClasses() {
    desktop.today = other_machine.today = [this] { return date; };
  }

  /// A vote on the doors and a row of their table.
  static void work(Session& window, const std::string& hands, const std::string& row) {
    window.stage.apply("go doors-vote");
    window.stage.apply("votes " + hands);
    window.tables.take({{}, row});
    window.recovery.keep();
  }

  /// The same as text: "5,8,15 Red".
  static std::string shown(Session& window) {
    window.stage.apply("go doors-class");
    std::string text = window.lab.view().votes.text();
    for (const SheetRow& row : window.tables.sheet().rows()) text += " " + row[0];
    return text;
  }

  static std::string label(const Session& window) { return window.classes.label(window.classes.in_use()); }
  static ClassDay day_of(const Session& window, std::size_t place, const std::string& day) {
    return {window.classes.kept().all().at(place).id, day};
  }

  static std::map<std::string, std::string> files_in(const Scratch& place) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(place.path()))
      files[entry.path().filename().string()] = read_file(entry.path(), 10 * megabyte);
    return files;
  }

  /// Of the dialog that is open.
  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const Section& section : app->outline().sections) {
      for (const Control& control : section.controls) all.push_back(control.name);
    }
    return all;
  }

  void write(std::string_view name, const std::string& text) {
    app->take(ControlEvent{find(name).value().id, ControlEvent::Kind::write, text});
    frame();
    frame();
  }

  std::string date = "2027-03-01";
  Scratch other_home;
  Desktop other_machine{window.handle(), other_home.path()};
};

}  // namespace monty::testing
