#include "experiment/program/digest.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <map>

#include "core/messages.h"
#include "core/text.h"

namespace monty::program {
namespace {

using python::Datum;
using Type = Datum::Type;

constexpr std::size_t most_bins = 64;
constexpr char outcome_mark = '=';

std::uint64_t bits_of(double number) { return std::bit_cast<std::uint64_t>(number); }
double number_in(std::uint64_t bits) { return std::bit_cast<double>(bits); }
std::string bin_name(std::size_t index) { return fmt::format("bin {}", index); }
bool is_whole(const Datum& number) { return number.real == std::floor(number.real); }

/// A stored format: see docs/formats.md.
std::string code_of(const Datum& value) {
  switch (value.type) {
    case Type::boolean: return fmt::format("b{};", value.whole);
    case Type::whole: return fmt::format("i{};", value.whole);
    case Type::real: return fmt::format("f{};", std::bit_cast<std::int64_t>(value.real));
    case Type::string: return fmt::format("s{};{}", value.string.size(), value.string);
    case Type::tuple: break;
    default: return "n0;";
  }
  std::string code = fmt::format("t{};", value.items.size());
  for (const Datum& item : value.items) code += code_of(item);
  return code;
}

std::optional<Datum> take_coded(std::string_view& code, int depth = 0) {
  constexpr int deepest = 24;
  const std::size_t end = code.find(';');
  std::int64_t number = 0;
  if (end == std::string_view::npos || end < 2 || depth > deepest) return {};
  if (std::from_chars(&code[1], &code[end], number).ptr != &code[end]) return {};
  const char letter = code.front();
  code.remove_prefix(end + 1);
  if (letter == 'n' && depth > 0) return Datum{};
  if (letter == 'b') return Datum::of_bool(number != 0);
  if (letter == 'i') return Datum::of_whole(number);
  if (const auto real = std::bit_cast<double>(number); letter == 'f' && std::isfinite(real))
    return Datum::of_real(real);
  if ((letter != 's' && letter != 't') || number < 0 || number > std::ssize(code)) return {};
  Datum value{letter == 's' ? Type::string : Type::tuple};
  if (letter == 's') value.string = code.substr(0, static_cast<std::size_t>(number));
  code.remove_prefix(value.string.size());
  while (letter == 't' && std::ssize(value.items) < number) {
    auto item = take_coded(code, depth + 1);
    if (!item) return {};
    value.items.push_back(std::move(*item));
  }
  return value;
}

bool wants_bins(const python::Frequencies& numbers) {
  if (numbers.binned()) return true;
  const auto& outcomes = numbers.outcomes();
  const double span = outcomes.rbegin()->first.real - outcomes.begin()->first.real;
  const bool all_whole = std::ranges::all_of(outcomes, [](const auto& entry) { return is_whole(entry.first); });
  if (all_whole && span < Digest::widest_row) return false;
  // A continuous draw shows from the first trial, in long floats that never come twice.
  const auto is_long = [](const auto& entry) { return entry.first.repr().size() > 12; };
  return outcomes.size() > Digest::most_listed ||
         (!all_whole && outcomes.size() == numbers.counted() && std::ranges::any_of(outcomes, is_long));
}

/// Their width is a power of two, as that of the library's bins is, so each of those lies within one of these.
std::vector<python::Bin> bins_of(const python::Frequencies& numbers) {
  std::vector<python::Bin> fine = numbers.bins();
  for (const auto& [number, count] : numbers.outcomes()) fine.push_back({number.real, number.real, count});
  const double low = fine.front().from;
  const double high = fine.back().from;
  // The edges of such bins could pass the largest float.
  if (std::max(-low, high) > 1e300) return {};
  const double wanted = std::clamp(2 * std::sqrt(static_cast<double>(numbers.counted())), 8.0, double{most_bins});
  const int magnitude = std::ilogb(std::max({-low, high, 1e-280}));
  double width = std::max(fine.front().to - low, std::ldexp(1, magnitude - (low == high ? 3 : 50)));
  const auto place = [&](double number) { return std::floor(number / width); };
  while (place(high) - place(low) >= wanted) width *= 2;

  std::vector<python::Bin> bins;
  for (int at = 0; at <= place(high) - place(low); ++at)
    bins.push_back({(place(low) + at) * width, (place(low) + at + 1) * width});
  for (const python::Bin& bin : fine) bins[static_cast<std::size_t>(place(bin.from) - place(low))].count += bin.count;
  return bins;
}

}  // namespace

std::uint64_t Digest::others() const {
  std::uint64_t rest = counted;
  for (const auto& [outcome, count] : listed) rest -= count;
  for (const python::Bin& bin : bins) rest -= bin.count;
  return rest;
}

bool Digest::is_of_truths() const {
  return !listed.empty() &&
         std::ranges::all_of(listed, [](const auto& entry) { return entry.first.type == Type::boolean; });
}

Digest digest_of(const python::Frequencies& frequencies, const std::set<Datum>& regulars) {
  Digest digest{frequencies.counted(), frequencies.mean(), frequencies.sd()};
  const auto& outcomes = frequencies.outcomes();
  if (digest.mean) {
    wants_bins(frequencies) ? void(digest.bins = bins_of(frequencies)) : void(digest.listed = outcomes);
    return digest;
  }
  for (const Datum& regular : regulars) {
    if (const auto found = outcomes.find(regular); found != outcomes.end()) digest.listed.insert(*found);
  }
  if (digest.listed.size() >= Digest::most_listed) return digest;
  std::vector<const std::pair<const Datum, std::uint64_t>*> commonest;
  commonest.reserve(outcomes.size());
  for (const auto& entry : outcomes) commonest.push_back(&entry);
  std::ranges::stable_sort(commonest, std::greater{}, [](const auto* entry) { return entry->second; });
  for (const auto* entry : commonest) {
    if (digest.listed.size() < Digest::most_listed) digest.listed.insert(*entry);
  }
  return digest;
}

Counts as_counts(const Digest& digest) {
  Counts counts;
  counts["counted"] = digest.counted;
  if (digest.mean) {
    counts["numbers"] = digest.counted;
    counts["mean"] = bits_of(*digest.mean);
    counts["sd"] = bits_of(digest.sd.value_or(0));
  }
  for (const auto& [outcome, count] : digest.listed) counts[outcome_mark + code_of(outcome)] = count;
  if (digest.bins.empty()) return counts;
  counts["bins"] = digest.bins.size();
  counts["bins from"] = bits_of(digest.bins.front().from);
  counts["bin width"] = bits_of(digest.bins.front().to - digest.bins.front().from);
  for (std::size_t at = 0; at < digest.bins.size(); ++at) counts[bin_name(at)] = digest.bins[at].count;
  return counts;
}

std::optional<Digest> read_digest(const Checkpoint& checkpoint) {
  const Counts& counts = checkpoint.counts;
  Digest digest{counts["counted"]};
  if (counts["numbers"] > 0) digest.mean = number_in(counts["mean"]);
  if (counts["numbers"] > 1) digest.sd = number_in(counts["sd"]);
  if (digest.counted > checkpoint.trials || counts["bins"] > most_bins || counts["numbers"] > digest.counted ||
      !std::isfinite(digest.mean.value_or(0)) || !(digest.sd.value_or(0) >= 0)) {
    return {};
  }
  const auto fits = [&](std::uint64_t count) { return count <= digest.others(); };
  for (const auto& [name, count] : counts.all()) {
    if (!name.starts_with(outcome_mark)) continue;
    std::string_view code = std::string_view(name).substr(1);
    const auto outcome = take_coded(code);
    if (!outcome || !code.empty() || !fits(count) || digest.listed.size() >= Digest::widest_row) return {};
    digest.listed[*outcome] += count;
  }
  const double from = number_in(counts["bins from"]);
  const double width = number_in(counts["bin width"]);
  for (std::size_t at = 0; at < counts["bins"]; ++at) {
    const double start = from + static_cast<double>(at) * width;
    if (!fits(counts[bin_name(at)]) || std::isnan(start) || !(width > 0)) return {};
    digest.bins.push_back({start, start + width, counts[bin_name(at)]});
  }
  return digest;
}

std::optional<Datum> followed_in(const Digest& digest) {
  if (digest.is_of_truths()) return Datum::of_bool(true);
  if (digest.mean || digest.listed.empty()) return {};
  return std::ranges::max_element(digest.listed, {}, [](const auto& entry) { return entry.second; })->first;
}

Measure measure_of(const Checkpoint& checkpoint, const std::optional<Datum>& followed) {
  const Counts& counts = checkpoint.counts;
  if (followed) {
    const std::uint64_t count = std::min(counts[outcome_mark + code_of(*followed)], counts["counted"]);
    return share("share", short_text(*followed, 12), {{count, counts["counted"]}});
  }
  Measure measure{"mean", tr("mean")};
  const double mean = number_in(counts["mean"]);
  if (counts["numbers"] > 0) measure.estimate = mean;
  if (counts["numbers"] > 1) {
    const double reach = z_95 * number_in(counts["sd"]) / std::sqrt(static_cast<double>(counts["numbers"]));
    measure.interval = {mean - reach, mean + reach};
  }
  return measure;
}

std::string shortened(std::string text, std::size_t most_characters) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::string_view rest = text;
  for (std::size_t taken = 1; taken < most_characters && !rest.empty(); ++taken) take_character(rest);
  const std::size_t kept = text.size() - rest.size();
  if (!rest.empty()) take_character(rest);
  return rest.empty() ? text : text.substr(0, kept) + "…";
}

std::string short_text(const Datum& value, std::size_t most_characters) {
  const std::string text = value.type == Type::string && !trim(value.string).empty() ? value.string : value.repr();
  if (value.type != Type::real || text.size() <= 7) return shortened(text, most_characters);
  return std::abs(value.real) >= 1000 && std::abs(value.real) < 1e9 ? fmt::format("{:.1f}", value.real)
                                                                    : fmt::format("{:.4g}", value.real);
}

std::vector<std::string> outcome_labels(const std::vector<Datum>& outcomes) {
  std::vector<std::string> labels;
  labels.reserve(outcomes.size());
  for (const Datum& outcome : outcomes) labels.push_back(short_text(outcome, 16));
  for (const bool keeps_middle : {false, true}) {
    std::map<std::string, int> uses;
    for (const std::string& label : labels) ++uses[label];
    for (std::size_t at = 0; at < labels.size(); ++at) {
      if (uses[labels[at]] == 1) continue;
      std::string text = outcomes[at].repr();
      if (!keeps_middle && outcomes[at].type == Type::real && text.size() > 12) text.replace(5, text.size() - 9, "…");
      labels[at] = shortened(text, 40);
    }
  }
  return labels;
}

}  // namespace monty::program
