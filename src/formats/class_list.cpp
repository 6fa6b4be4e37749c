#include "formats/class_list.h"

#include <algorithm>

#include "formats/versioned_json.h"

namespace monty {
namespace {

bool is_class_id(std::string_view id) {
  return id.size() == 8 && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Json class_day_json(const ClassDay& day) { return {{"class", day.id}, {"date", day.date}}; }

ClassDay read_class_day(const Json& json) {
  ClassDay day{json.at("class").get<std::string>(), json.at("date").get<std::string>()};
  if (day != ClassDay{} && !is_class_day(day)) throw Damage{};
  return day;
}

}  // namespace

bool is_class_day(const ClassDay& day) {
  const auto fits = [](char letter, char mould) { return mould == '-' ? letter == '-' : is_digit(letter); };
  return is_class_id(day.id) && std::ranges::equal(day.date, std::string_view("0000-00-00"), fits);
}

std::string class_list_text(const ClassList& list) {
  Json json;
  json["classes"] = Json::array();
  for (const ClassEntry& entry : list.classes) {
    json["classes"].push_back({{"id", entry.id}, {"number", entry.number}, {"name", entry.name}});
    if (!entry.copy_of.empty()) json["classes"].back()["copy_of"] = entry.copy_of;
  }
  json["first"] = class_day_json(list.first);
  json["last_used"] = class_day_json(list.last_used);
  return versioned_text(std::move(json), 2, false) + '\n';
}

ClassList parse_class_list(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("the list of your classes is damaged"),
      translatable("the list of your classes is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [](const Json& json) {
    ClassList list{.first = read_class_day(json.at("first")), .last_used = read_class_day(json.at("last_used"))};
    for (const Json& each : read_list(json.at("classes"))) {
      const auto id = each.at("id").get<std::string>();
      const std::uint64_t number = read_count(each.at("number"));
      if (!is_class_id(id) || number > 1'000'000 || std::ranges::count(list.classes, id, &ClassEntry::id) > 0)
        throw Damage{};
      list.classes.push_back(
          {id, static_cast<int>(number), each.at("name").get<std::string>(), each.value("copy_of", "")});
    }
    return list;
  });
}

}  // namespace monty
