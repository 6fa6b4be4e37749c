// How a scene is looked at. Nothing here changes a number.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "classroom/hands.h"
#include "core/messages.h"
#include "core/settings.h"
#include "draw/canvas.h"

namespace monty {

enum class Part { whole, picture, chart };

/// Pictures that the user has brought, to be shown in place of ours. Only the topic that they are for can read them.
class OwnArt {
 public:
  virtual ~OwnArt() = default;
  /// The command line's options that name them, each with a space before it.
  virtual std::string options(const Settings& settings) const = 0;
};
/// Null where the user has brought none.
using SharedArt = std::shared_ptr<const OwnArt>;

struct View {
  const Theme* theme = &light_theme;
  std::optional<std::string> title;
  bool bare = false;
  Part part = Part::whole;
  bool revealed = true;
  Hands votes;
  SharedArt own_art;

  bool is_figure = true;   ///< A figure has a caption where the window has buttons
  bool calm = false;       ///< Reduced motion
  bool in_lesson = false;  ///< The lesson is on this scene, and has further to go
  double zoom = 1;
  std::optional<double> speed;  ///< From 0, one trial at a time, to 1, flat out. Nothing to speed up by itself
};

struct FigureSize {
  int width = 0;
  int height = 0;
};

inline constexpr std::array<Choice, 3> theme_choices{
    {{"light", translatable("Light")}, {"dark", translatable("Dark")}, {"print", translatable("Print")}}};
inline constexpr std::array<Choice, 3> part_choices{
    {{"whole", translatable("Whole")}, {"picture", translatable("Picture")}, {"chart", translatable("Chart")}}};

namespace setting {

inline constexpr Setting size{
    "size", translatable("Size"), Setting::Kind::text, "1280x720",
    translatable("Width and height in pixels, from 320x240 to 8192x8192. A GIF defaults to 960x540")};
inline constexpr Setting theme{.name = "theme",
                               .label = translatable("Theme"),
                               .kind = Setting::Kind::choice,
                               .fallback = "light",
                               .help = translatable("The colours; print reads well in grey"),
                               .choices = theme_choices};
inline constexpr Setting title{"title", translatable("Title"), Setting::Kind::text, "",
                               translatable("Your own headline")};
inline constexpr Setting bare{"bare", translatable("No headline or caption"), Setting::Kind::flag, "",
                              translatable("No headline or caption")};
inline constexpr Setting part{.name = "part",
                              .label = translatable("Part"),
                              .kind = Setting::Kind::choice,
                              .fallback = "whole",
                              .help = translatable("One part alone"),
                              .choices = part_choices};
inline constexpr Setting hide_answers{"hide-answers", translatable("Hide answers"), Setting::Kind::flag, "",
                                      translatable("Leave the exact answers out")};
inline constexpr Setting votes{"votes", translatable("Show of hands"), Setting::Kind::text, "",
                               translatable("The show of hands, a count for each answer: 5,8,15")};

}  // namespace setting

/// The settings above, which every scene takes.
const SettingList& view_settings();

View read_view(const Settings& settings, SharedArt own_art = {});
/// The other way: sets whatever differs from the defaults.
void write_view(const View& view, Settings& settings);
FigureSize read_size(const Settings& settings);

}  // namespace monty
