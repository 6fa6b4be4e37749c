// How a scene is looked at. Nothing here changes a number.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/settings.h"
#include "scenes/pictures.h"

namespace monty {

enum class Part { whole, picture, chart };

/// Hands up for switch, for stay, and for no difference.
using Votes = std::array<int, 3>;
inline constexpr int most_votes = 9999;

struct View {
  const Theme* theme = &light_theme;
  std::optional<std::string> title;
  bool bare = false;
  Part part = Part::whole;
  bool revealed = true;
  Votes votes{};
  Pictures pictures;

  bool is_figure = true;  ///< A figure has a caption where the window has buttons
  bool calm = false;      ///< Reduced motion
  double zoom = 1;
  std::optional<double> speed;  ///< From 0, one trial at a time, to 1, flat out. Nothing to speed up by itself
};

struct FigureSize {
  int width = 0;
  int height = 0;
};

namespace setting {

inline constexpr Setting size{"size", "Size", Setting::Kind::text, "1280x720",
                              "Width and height in pixels, from 320x240 to 8192x8192. A GIF defaults to 960x540"};
inline constexpr Setting theme{.name = "theme",
                               .label = "Theme",
                               .kind = Setting::Kind::choice,
                               .fallback = "light",
                               .help = "The colours; print reads well in grey",
                               .choices = "light,dark,print"};
inline constexpr Setting title{"title", "Title", Setting::Kind::text, "", "Your own headline"};
inline constexpr Setting bare{"bare", "No headline or caption", Setting::Kind::flag, "", "No headline or caption"};
inline constexpr Setting part{.name = "part",
                              .label = "Part",
                              .kind = Setting::Kind::choice,
                              .fallback = "whole",
                              .help = "One part alone",
                              .choices = "whole,picture,chart"};
inline constexpr Setting hide_answers{"hide-answers", "Hide answers", Setting::Kind::flag, "",
                                      "Leave the exact answers out"};
inline constexpr Setting votes{"votes", "Show of hands", Setting::Kind::text, "0,0,0",
                               "The show of hands for switch, stay and no difference: 5,8,15"};

}  // namespace setting

/// The settings above, which every scene takes.
const SettingList& view_settings();

View read_view(const Settings& settings, Pictures pictures = {});
FigureSize read_size(const Settings& settings);
std::string votes_text(const Votes& votes);

}  // namespace monty
