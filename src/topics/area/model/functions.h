// The arithmetic of curves, on numbers and on whole intervals of them. It uses Monty's own elementary functions, so a
// dot falls on the same side of a curve on every host.
#pragma once

#include <limits>
#include <span>
#include <string_view>

namespace monty::area {

inline constexpr double endless = std::numeric_limits<double>::infinity();

/// Holds every value that a formula takes over an interval, and perhaps more.
struct Bounds {
  /// In rising order of gravity.
  enum class Risk {
    none,
    undefined,  ///< There may be a root of a negative number, or the like
    singular,   ///< There may be a division by zero, or the like
  };

  double low = 0;
  double high = 0;
  Risk risk = Risk::none;

  bool is_finite() const { return risk != Risk::singular && low > -endless && high < endless; }
};

Bounds operator+(Bounds a, Bounds b);
Bounds operator-(Bounds a, Bounds b);
Bounds operator*(Bounds a, Bounds b);
Bounds operator/(Bounds a, Bounds b);
Bounds hull(Bounds a, Bounds b);

/// Not a number where it is undefined, as are the functions.
double power(double base, double exponent);
Bounds power(Bounds base, Bounds exponent);

struct Function {
  enum class Shape { one_way, valley, sine, cosine, tangent, cotangent };

  std::string_view name;
  double (*inside)(double);  ///< Asked only within the domain
  Shape shape = Shape::one_way;
  double least = -endless;  ///< Of the domain
  double most = endless;
  bool is_reciprocal = false;  ///< It is 1 over what the rest describes

  double operator()(double x) const;
  Bounds operator()(Bounds x) const;
};

std::span<const Function> functions();

}  // namespace monty::area
