// A setting is described once. Options, panel widgets, recipes and error messages all come from that description.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace monty {

struct Choice {
  std::string_view key;    ///< What is typed and stored
  std::string_view label;  ///< What the window shows
};

class Choices {
 public:
  constexpr Choices() = default;
  /// Keys with commas between, which serve as their own labels.
  constexpr Choices(std::string_view keys) : keys_(keys) {}
  constexpr Choices(const char* keys) : keys_(keys) {}
  template <std::size_t size>
  constexpr Choices(const std::array<Choice, size>& labelled) : labelled_(labelled) {}

  bool empty() const { return keys_.empty() && labelled_.empty(); }
  std::vector<Choice> all() const;
  std::vector<std::string> keys() const;
  std::string key(std::size_t position) const { return keys().at(position); }

 private:
  std::string_view keys_;
  std::span<const Choice> labelled_;
};

struct Setting {
  enum class Kind {
    count,          ///< A whole number from `least` to `most`
    chance,         ///< A fraction or decimal from 0 to 1
    quantity,       ///< Any fraction or decimal. Its owner refuses what it cannot use
    choice,         ///< One of `choices`
    several,        ///< One or more of `choices`, with commas between
    text,           ///< Read by its owner. `choices` may suggest values
    flag,           ///< On when present
    input_file,     ///< The path of a file that is read
    output_file,    ///< The path of a file that is written
    output_folder,  ///< The path of a folder that files are written in
  };

  enum class Widget {
    field,    ///< Typed, with a button for each of `choices`
    stepper,  ///< Typed, or stepped with − and +
    slider,   ///< Typed, or dragged along `track`
    shares,   ///< A slider for each of as many chances as `shared_among` counts. They add up to 1
    menu,     ///< One of `choices`
    menus,    ///< One of `choices` for each value in `fallback`, such as the two players
    toggles,  ///< Any of `choices`
    tick_box,
    editor,  ///< Many lines
  };

  /// A slider may cover less than can be typed.
  struct Track {
    double low = 0;
    double high = 1;
    bool is_logarithmic = false;
  };

  std::string_view name;   ///< `--name` on the command line, and the key in a recipe
  std::string_view label;  ///< In the window
  Kind kind = Kind::text;
  std::string_view fallback;  ///< The default. Empty where there is none, or it depends on other settings
  std::string_view help;
  std::uint64_t least = 0;
  std::uint64_t most = 0;
  Choices choices;

  std::optional<Widget> widget;  ///< Where the kind's usual one will not do
  Track track;
  const Setting* shared_among = nullptr;
  bool in_sight = false;  ///< The others wait behind the settings button

  std::string_view placeholder;  ///< In the help, where the kind's usual one will not do: "X,Y,W,H"
  bool repeats = false;          ///< The option may be given many times, and each counts
  /// For text that can be typed in several ways: the one way in which it is kept. It is given unreadable text too.
  std::string (*canonical)(std::string_view text) = nullptr;
  /// For a value that is allowed but probably not what was meant. It is given only values that can be read.
  std::optional<Complaint> (*warning)(std::string_view text) = nullptr;

  Widget control() const;
  bool is_path() const { return kind == Kind::input_file || kind == Kind::output_file || kind == Kind::output_folder; }
};

using SettingList = std::vector<const Setting*>;

/// Where both have a setting of one name, the first list's stays.
SettingList operator+(SettingList first, const SettingList& second);
const Setting* find_setting(const SettingList& list, std::string_view name);

/// Settings that exist only once others have been read, such as the constants in an experiment's source.
/// `--set NAME=VALUE` gives one, and a recipe holds it under `parameter_key(NAME)`.
class Parameters {
 public:
  Parameters() = default;
  Parameters(const Parameters&) = delete;
  Parameters& operator=(const Parameters&) = delete;

  /// Takes the parameter's own name, and keeps its own copy of the name, label, fallback and help.
  const Setting& add(Setting setting);
  SettingList list() const;

 private:
  std::deque<std::string> texts_;
  std::deque<Setting> settings_;
};

std::string parameter_key(std::string_view name);
/// The other way. Nothing for the name of any other setting.
std::optional<std::string_view> parameter_name(std::string_view key);
/// How the command line spells the setting of this name: "--doors", "--set ILL".
std::string as_option(std::string_view name);

}  // namespace monty
