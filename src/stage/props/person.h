// The people of the crowds, cells and parties: a dozen of them, put together from the layers assets/person*.svg.
#pragma once

#include "draw/canvas.h"

namespace monty::staged {

inline constexpr double person_aspect = 60.0 / 110;

struct Person {
  enum class Dress { unknown, healthy, ill, prisoner, guest };
  enum class Face { well, ill, glum, glad };

  int who = 0;  ///< Any number from 0. It decides the skin, the hair and a guest's shirt
  Dress dress = Dress::healthy;
  Face face = Face::well;
  bool holds_positive = false;
  bool is_far = false;  ///< Too small for a face
};

Colour shirt_of(const Person& person);

/// Each `height` is drawn afresh, so someone who grows or shrinks does so by the pose's scale, about the feet.
void draw_person(Canvas& canvas, const Person& person, Point feet, double height, const Pose& pose = {});

/// The head alone, with any hat.
void draw_head(Canvas& canvas, const Person& person, Point centre, double radius, const Pose& pose = {});

}  // namespace monty::staged
