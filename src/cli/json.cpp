#include "cli/json.h"

#include "cli/json_values.h"

namespace monty::cli {
namespace {

struct ScalarWriter {
  Json operator()(std::monostate /*nothing*/) const { return {}; }
  Json operator()(const auto& scalar) const { return scalar; }
};

Value box_value(const Doorway& doorway) {
  const Box& box = doorway.box;
  return object({{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}});
}

}  // namespace

Json as_json(const Value& value) {
  if (value.shape == Value::Shape::scalar) return std::visit(ScalarWriter{}, value.scalar);
  if (value.shape == Value::Shape::list) return list(value.items, as_json);
  Json json = Json::object();
  for (std::size_t i = 0; i < value.keys.size(); ++i) json[value.keys[i]] = as_json(value.items[i]);
  return json;
}

std::string json_text(const Value& value) { return text(as_json(value)); }

std::string doorways_json(const std::vector<Doorway>& doorways) {
  return json_text(object({{"doors", list_of(doorways, box_value)}}));
}

}  // namespace monty::cli
