// The way to the page. `Page` in page/program.ts lists what it can be asked.
#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace monty::web {

using emscripten::val;

inline val page() { return val::module_property("page"); }

/// A view of our own memory, which the page must copy if it wants it after the call.
inline val lent(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

/// Copies a Uint8Array, which must fit, to `place`.
inline void copy_bytes(const val& array, void* place) {
  val(emscripten::typed_memory_view(array["length"].as<std::size_t>(), static_cast<unsigned char*>(place)))
      .call<void>("set", array);
}

inline std::string bytes_of(const val& array) {
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  copy_bytes(array, bytes.data());
  return bytes;
}

}  // namespace monty::web
