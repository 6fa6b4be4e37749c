#include "topics/area/model/formula.h"

#include <algorithm>
#include <type_traits>

namespace monty::area {
namespace {

template <typename Number>
Number evaluate(const std::vector<Formula::Term>& terms, std::size_t place, Number x) {
  using Kind = Formula::Term::Kind;
  const Formula::Term& term = terms[place];
  if (term.kind == Kind::x) return x;
  if (term.kind == Kind::number) {
    if constexpr (std::is_same_v<Number, Bounds>) {
      return {term.number, term.number};
    } else {
      return term.number;
    }
  }
  const Number first = evaluate(terms, term.first, x);
  if (term.kind == Kind::call) return (*term.function)(first);
  const Number second = evaluate(terms, term.second, x);
  switch (term.kind) {
    case Kind::add: return first + second;
    case Kind::subtract: return first - second;
    case Kind::multiply: return first * second;
    case Kind::divide: return first / second;
    default: return power(first, second);
  }
}

}  // namespace

double Formula::operator()(double x) const { return evaluate(terms, terms.size() - 1, x); }
Bounds Formula::operator()(Bounds x) const { return evaluate(terms, terms.size() - 1, x); }
bool Formula::has_x() const { return std::ranges::count(terms, Term::Kind::x, &Term::kind) > 0; }

}  // namespace monty::area
