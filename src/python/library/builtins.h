// The functions and methods that Monty provides, each described once in a table beside its code.
#pragma once

#include <optional>

#include "python/runtime/chance.h"
#include "python/runtime/collections.h"

namespace monty::python {

/// What a built-in may use and change.
struct Context {
  Heap heap;
  Chance chance;
  std::uint32_t place = 0;       ///< Of the draw being made
  std::uint32_t swaps_left = 0;  ///< Of a shuffle that is part done
  bool is_top_level = false;
};

/// One that was left out is unbound, even past the end.
struct Arguments {
  std::span<const Value> all;

  Value operator[](std::size_t at) const { return at < all.size() ? all[at] : Value{}; }
};

struct Builtin {
  static constexpr std::uint8_t any = 255;

  /// "len", "math.sqrt", ".append" for a method, whose owner is its first argument, or "(slice)" for the compiler's.
  std::string_view name;
  std::uint8_t least, most;  ///< Arguments by position
  Value (*run)(Context&, Arguments);
  /// Each parameter's keyword, or "-" where it has none.
  std::string_view keywords = {};
  /// Of a method, the kinds that have it.
  std::uint32_t owners = 0;

  bool draws() const { return name.starts_with("random.") && name != "random.seed"; }
  /// Whether it makes a draw of a `random()` that the solver has put off.
  bool settles_uniform() const {
    return name == "int" || name == "round" || name == "abs" || name == "math.floor" || name == "math.ceil";
  }
};

template <class... Kinds>
constexpr std::uint32_t owned_by(Kinds... kinds) {
  return ((1U << static_cast<unsigned>(kinds)) | ...);
}

std::span<const Builtin> general_builtins();
std::span<const Builtin> number_builtins();
std::span<const Builtin> random_builtins();
std::span<const Builtin> collection_methods();
std::span<const Builtin> string_methods();

/// All of them. A built-in's number is its place here.
const std::vector<Builtin>& builtins();
std::optional<std::uint32_t> find_builtin(std::string_view name);
/// As the user writes it: "sqrt", "append".
std::string_view short_name(const Builtin& builtin);
void check_count(const Builtin& builtin, std::size_t given, std::uint32_t at = nowhere);
[[noreturn]] void not_an_owner(const Builtin& method, Value value);

/// A stable sort of a list by `keys`, or by its own items.
void sort_list(Heap& heap, Value list, Value keys, Value reverse);
/// `dict.update`, or for a Counter the counting of what `source` holds.
void update_dict(Heap& heap, Value dict, Value source);

}  // namespace monty::python
