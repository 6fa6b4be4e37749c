#include "formats/handed_in.h"

#include <algorithm>
#include <chrono>

#include "formats/versioned_json.h"

namespace monty {

std::uint64_t microseconds_now() {
  // A browser's clock may stand still for a tenth of a second.
  thread_local std::uint64_t last = 0;
  const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
  return last = std::max(last + 1, static_cast<std::uint64_t>(now));
}

std::string handed_in_text(const std::vector<HandedIn>& spells) {
  Json list = Json::array();
  for (const HandedIn& spell : spells) {
    Json& json = list.emplace_back();
    json["game"] = spell.game;
    json["moves"] = spell.moves;
    json["began"] = spell.began;
    json["noted"] = spell.noted;
    for (const HandedIn::Share& share : spell.shares) {
      Json& each = json["shares"].emplace_back();
      each["signer"] = share.signer;
      each["sitting"] = share.sitting;
      for (const Tally tally : share.tallies) each["tallies"].push_back(Json::array({tally.wins, tally.games}));
    }
  }
  Json json;
  json["spells"] = std::move(list);
  return versioned_text(std::move(json), -1, false) + '\n';
}

std::vector<HandedIn> parse_handed_in(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("the list of what was handed in is damaged"),
      translatable(
          "the list of what was handed in is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [](const Json& whole) {
    std::vector<HandedIn> spells;
    for (const Json& json : read_list(whole.at("spells"))) {
      HandedIn& spell =
          spells.emplace_back(HandedIn{json.at("game").get<std::string>(), json.at("moves").get<std::string>(),
                                       read_count(json.at("began")), read_count(json.at("noted"))});
      for (const Json& each : read_list(json.at("shares"))) {
        HandedIn::Share& share = spell.shares.emplace_back(
            HandedIn::Share{each.at("signer").get<std::string>(), each.at("sitting").get<std::string>()});
        for (const Json& tally : read_list(each.at("tallies")))
          share.tallies.push_back({read_count(tally.at(0)), read_count(tally.at(1))});
      }
    }
    return spells;
  });
}

}  // namespace monty
