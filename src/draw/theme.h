// One colour for each idea, everywhere. Pairs that must be told apart differ for colour-blind eyes too.
#pragma once

#include "picture/image.h"

namespace monty {

/// The paint of a set: the place in which a scene is played.
struct Scenery {
  Colour wall;
  Colour stripe;  ///< On the wall
  Colour floor;
  Colour plank;  ///< The lines between the floor's boards, and its front edge
  Colour beam;   ///< Of a spotlight
};

inline constexpr Scenery daytime{.wall = rgb(0xf8cf9a),
                                 .stripe = rgb(0xf5c48a),
                                 .floor = rgb(0xb9794a),
                                 .plank = rgb(0x96592f),
                                 .beam = {255, 252, 235, 130}};

inline constexpr Scenery evening{.wall = rgb(0x3a2140),
                                 .stripe = rgb(0x321b38),
                                 .floor = rgb(0x6b412b),
                                 .plank = rgb(0x4b2b1d),
                                 .beam = {255, 226, 160, 56}};

struct Theme {
  Colour ground;
  Colour panel;  ///< Behind the controls, and tooltips
  Colour ink;
  Colour muted;  ///< Text that matters less
  Colour line;   ///< Axes and borders
  Colour faint;  ///< Grid lines and empty bars
  Colour accent;
  Colour on_accent;
  Colour switching;
  Colour staying;
  Colour third;  ///< The random strategy, and other third things
  Colour inside;
  Colour outside;
  const Scenery* scenery = nullptr;  ///< None where ink is dear
};

inline constexpr Theme light_theme{.ground = rgb(0xfaf8f4),
                                   .panel = rgb(0xffffff),
                                   .ink = rgb(0x20242e),
                                   .muted = rgb(0x5f6573),
                                   .line = rgb(0xc4c0b6),
                                   .faint = rgb(0xebe7de),
                                   .accent = rgb(0x2a63cc),
                                   .on_accent = rgb(0xffffff),
                                   .switching = rgb(0x7440c8),
                                   .staying = rgb(0xc96500),
                                   .third = rgb(0x177e89),
                                   .inside = rgb(0x0f9458),
                                   .outside = rgb(0xe5432e),
                                   .scenery = &daytime};

inline constexpr Theme dark_theme{.ground = rgb(0x1c202a),
                                  .panel = rgb(0x262b38),
                                  .ink = rgb(0xf1efe9),
                                  .muted = rgb(0xa6adbd),
                                  .line = rgb(0x565e72),
                                  .faint = rgb(0x323848),
                                  .accent = rgb(0x74a5ff),
                                  .on_accent = rgb(0x11151d),
                                  .switching = rgb(0xb896ff),
                                  .staying = rgb(0xffa53d),
                                  .third = rgb(0x4fcbd3),
                                  .inside = rgb(0x3fd695),
                                  .outside = rgb(0xf65a48),
                                  .scenery = &evening};

/// Its pairs differ in lightness, so they survive a grey photocopy.
inline constexpr Theme print_theme{.ground = rgb(0xffffff),
                                   .panel = rgb(0xffffff),
                                   .ink = rgb(0x000000),
                                   .muted = rgb(0x444444),
                                   .line = rgb(0x999999),
                                   .faint = rgb(0xe6e6e6),
                                   .accent = rgb(0x16377a),
                                   .on_accent = rgb(0xffffff),
                                   .switching = rgb(0x2e1065),
                                   .staying = rgb(0xc2740a),
                                   .third = rgb(0x2b6068),
                                   .inside = rgb(0x06562f),
                                   .outside = rgb(0xf97c66)};

constexpr Colour faded(Colour colour, double opacity) {
  colour.a = static_cast<std::uint8_t>(colour.a * opacity);
  return colour;
}

constexpr Colour mixed(Colour from, Colour to, double share) {
  const auto mix = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

}  // namespace monty
