#include "topics/pi/model/circle.h"

#include "core/error.h"
#include "core/messages.h"

namespace monty::pi {

bool is_point_in_circle(const ExactPoint& point, const ExactPoint& centre, const Fraction& radius) {
  if (radius < 0) throw InputError(tr("the radius {radius} is negative; use 0 or more", radius.value()));
  const Fraction across = point.x - centre.x;
  const Fraction up = point.y - centre.y;
  return across * across + up * up < radius * radius;
}

}  // namespace monty::pi
