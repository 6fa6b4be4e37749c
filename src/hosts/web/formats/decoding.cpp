#include "core/page.h"
#include "formats/encoding.h"

namespace monty {

std::optional<std::string> host_decoded(std::string_view bytes, const std::string& encoding) {
  const web::val text = web::page().call<web::val>("decode", web::lent(bytes), encoding);
  return text.isNull() ? std::nullopt : std::optional(web::bytes_of(text));
}

}  // namespace monty
