// The elementary functions from + − × ÷ alone. The system's differ in the last digit from host to host, and one
// different digit could change a seed's counts. These carry about 70 bits and round once, so they nearly always give
// the nearest float, as CPython's on Linux nearly always do.
#pragma once

namespace monty::python::maths {

double exp(double x);
/// Of a finite positive number, as is `base`.
double log(double x);
double log_to_base(double x, double base);
double pow(double base, double exponent);

inline constexpr double largest_angle = 1e8;
double sin(double x);
double cos(double x);
double tan(double x);

double hypot(double x, double y);

}  // namespace monty::python::maths
