#include "classroom/tallies/tally_search.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "classroom/hand_in.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::tallies {
namespace {

/// How many rows that are not blank may come above the headings.
constexpr std::size_t deepest_headings = 50;

std::size_t width_of(const Row& row) { return row.size() - std::ranges::count_if(row, is_blank); }

/// The first rows of a file, as one separator splits them.
struct Top {
  const TableKind* kind = nullptr;
  char separator = ',';
  Table rows;
  std::vector<std::size_t> row_numbers;
  /// Why reading stopped early. With the wrong separator that is no fault of the file's.
  std::string problem;

  std::span<const Row> below(std::size_t row_number) const {
    return std::span(rows).subspan(std::ranges::upper_bound(row_numbers, row_number) - row_numbers.begin());
  }
};

Top read_top(const TableText& table, char separator) {
  Top top{&table.kind, separator};
  try {
    for (CsvReader reader(table.text, separator); top.rows.size() <= deepest_headings && reader.next();) {
      if (table.has_lines && is_hand_in_row(reader.row())) continue;
      top.rows.push_back(reader.row());
      top.row_numbers.push_back(reader.row_number());
    }
  } catch (const InputError& error) {
    top.problem = error.what();
  }
  return top;
}

Column column_of(const Row& headings, std::string_view heading) {
  const std::string wanted = folded(bare(heading));
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (folded(cell_at(headings, i)) == wanted) return i;
  }
  const auto number = heading.starts_with('#') ? parse_count(heading.substr(1)) : std::nullopt;
  return number >= 1U && number <= headings.size() ? Column(*number - 1) : Column();
}

/// A column that is given a role takes it from any that only seemed to have it.
void give_roles(Layout& layout, const std::vector<NamedColumn>& named) {
  for (const auto& [role, heading] : named) {
    const Column column = column_of(layout.headings, heading);
    if (!column) {
      throw InputError(tr("there is no column {heading}; the headings are {headings}", quote(heading),
                          quote(join(layout.headings, ", "))));
    }
    Heading given = heading_for(role);
    if (role == Role{Meaning::choice}) given.event = choice_in(Words(layout.headings[*column]));
    for (Heading& other : layout.meanings) {
      const bool is_rival =
          other.meaning == given.meaning && (other.event == given.event || given.meaning == Meaning::choice);
      if (is_rival && !other.named && role.meaning != Meaning::ignored) other = {Meaning::ignored};
    }
    layout.meanings[*column] = given;
  }
}

Layout layout_under(const Top& top, Row headings, std::size_t row_number, const std::vector<NamedColumn>& named = {}) {
  Layout layout{top.kind, top.separator, row_number, std::move(headings)};
  for (const auto& cell : layout.headings) layout.meanings.push_back(understand(*top.kind, cell));
  // Before the table's own headings stand the names, whatever they are called.
  const Row own = top.kind->headings();
  if (layout.headings.size() == own.size() && !top.kind->has_strategies &&
      std::ranges::equal(std::span(layout.headings).subspan(1), std::span(own).subspan(1), {}, letters_of,
                         letters_of)) {
    layout.meanings.front() = {Meaning::name};
  }
  layout.names_kind = std::ranges::any_of(
      layout.meanings, [](const Heading& heading) { return heading.event || heading.meaning == Meaning::choice; });
  give_roles(layout, named);
  // Most of the rows that are tried are no headings at all, and not worth a look at those below.
  const auto is_known = [](const Heading& heading) { return heading.is_used() || heading.as_door != Meaning::unknown; };
  if (std::ranges::count_if(layout.meanings, is_known) > 1)
    weigh_cells(layout, Sample(layout.headings, top.below(row_number)));
  lay_out(layout);
  return layout;
}

/// One row taken as the headings, and how well that works.
class Candidate {
 public:
  /// A title can pass for headings, and so can a game such as "Switch,Win". The row below tells.
  Candidate(Layout layout, const Row& below) : layout_(std::move(layout)) {
    understood_ = std::ranges::count_if(layout_.meanings, &Heading::is_used);
    const auto has_wins = [&](const CountColumns& counts) { return stands_for_count(cell_at(below, counts.wins)); };
    const auto choice = cell_at(below, layout_.choice);
    layout_.is_borne_out = std::ranges::any_of(layout_.tallies, has_wins) || choice_in(Words(choice)) ||
                           yes_or_no(choice) || layout_.first_door || layout_.shape == Shape::both_outcomes;
    if (is_game(layout_.headings) && (below.empty() || is_game(below))) understood_ = 0;
  }

  const Layout& layout() const { return layout_; }
  bool is_plausible() const { return understood_ >= 2; }
  bool is_sound() const { return is_plausible() && layout_.problem.empty(); }
  bool is_certain() const { return is_sound() && layout_.is_borne_out; }

  /// Of two that are certain the higher wins, since the other can only be text within a cell.
  auto merit() const {
    const auto height = is_certain() ? -static_cast<std::ptrdiff_t>(layout_.heading_row) : 0;
    return std::tuple(is_certain(), height, layout_.is_borne_out, understood_, is_sound());
  }

 private:
  bool is_game(const Row& row) const {
    const auto choice = cell_at(row, layout_.choice);
    const bool asks = choice.ends_with('?') || Words(choice).has("you");
    return !asks && choice_in(Words(choice)) && win_in(Words(cell_at(row, layout_.result)));
  }

  Layout layout_;
  std::ptrdiff_t understood_ = 0;
};

/// Joins headings of two rows, where "Switch" and "Stay" are merged cells above "Wins" and "Games".
Row under(const TableKind& kind, const Row& above, Row headings) {
  std::string_view event;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const auto upper = cell_at(above, i);
    if (!upper.empty()) event = event_in(kind, Words(upper)) ? upper.substr(0, 100) : "";
    headings[i] = trim(fmt::format("{} {}", event.empty() ? upper : event, headings[i]));
  }
  return headings;
}

/// The row below must hold headings too, or a first row of results with a slip in it would pass for them.
bool spans_events(const TableKind& kind, const Row& row, const Row& below) {
  const auto is_event = [&](const std::string& cell) { return event_in(kind, Words(cell)).has_value(); };
  const auto is_heading = [&](const std::string& cell) { return understand(kind, cell).is_used(); };
  return width_of(row) > 1 && std::ranges::count_if(row, is_event) == std::ssize(kind.columns) &&
         std::ranges::count_if(below, is_heading) > 1;
}

void consider(const Top& top, std::optional<Candidate>& best) {
  for (std::size_t i = 0; i < top.rows.size(); ++i) {
    const auto weigh = [&](Row headings) {
      Candidate candidate(layout_under(top, std::move(headings), top.row_numbers[i]),
                          i + 1 < top.rows.size() ? top.rows[i + 1] : Row());
      if (candidate.is_plausible() && (!best || candidate.merit() > best->merit())) best = std::move(candidate);
    };
    if (best && best->is_certain() && best->layout().heading_row < top.row_numbers[i]) return;
    if (std::ranges::count_if(top.rows[i], [](const std::string& cell) { return is_digits(cell); }) > 1) continue;
    weigh(top.rows[i]);
    if (i > 0 && spans_events(*top.kind, top.rows[i - 1], top.rows[i]))
      weigh(under(*top.kind, top.rows[i - 1], top.rows[i]));
  }
}

/// A lone cell above the results is a title, or a group that was absent.
std::optional<Layout> without_headings(const Top& top) {
  const auto is_count = [&](std::string_view cell) { return count_in(cell, top.separator).has_value(); };
  const std::size_t counts = top.kind->cell_count() - 1;
  const auto first = std::ranges::find_if(top.rows, [&](const Row& row) {
    return width_of(row) > 1 || (row.size() > 1 && std::ranges::any_of(row, is_count));
  });
  if (first == top.rows.end() || std::ranges::none_of(*first, is_count)) return {};
  const std::span rows(first, top.rows.end());
  if (std::ranges::max(rows, {}, &Row::size).size() < counts) return {};
  const bool named = std::ranges::any_of(rows, [&](const Row& row) {
    return !cell_at(row, counts).empty() || (row.size() > counts && !is_count(row[0]));
  });
  Row headings = top.kind->headings();
  if (!named) headings.erase(headings.begin());
  Layout layout = layout_under(top, headings, top.row_numbers[first - top.rows.begin()] - 1);
  layout.is_bare = true;
  layout.names_kind = false;
  return layout;
}

bool has_counts(const Top& top) {
  return std::ranges::any_of(top.rows, [&](const Row& row) {
    return std::ranges::count_if(row, is_digits) >= 2 * std::ssize(top.kind->columns);
  });
}

/// Excel's `sep=;` line, if there is one, settles the matter.
std::string_view likely_separators(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  return text.size() > 4 && lower(text.substr(0, 4)) == "sep=" ? text.substr(4, 1) : "\t;,|";
}

std::size_t widest(const Top& top) { return top.rows.empty() ? 0 : width_of(std::ranges::max(top.rows, {}, width_of)); }

/// For headings in words that we do not know: the first row as wide as a table's, unless it looks like those below.
Layout guess_at_headings(const Top& top) {
  if (top.rows.empty()) return {top.kind, top.separator};
  const auto row =
      std::ranges::find_if(top.rows, [most = widest(top)](const Row& each) { return 2 * width_of(each) > most; });
  if (row == top.rows.end()) return {top.kind, top.separator};
  const std::size_t row_number = top.row_numbers[row - top.rows.begin()];
  bool is_data = std::ranges::count_if(*row, is_digits) > 1;
  for (const Row& other : top.below(row_number)) {
    for (std::size_t i = 0; i < row->size() && other != *row; ++i) {
      is_data = is_data || (!cell_at(*row, i).empty() && cell_at(*row, i) == cell_at(other, i));
    }
  }
  return layout_under(top, is_data ? Row(row->size()) : *row, is_data ? 0 : row_number);
}

/// The first row with every heading that was named, where they were named by their words.
std::optional<Layout> with_all_named(const Top& top, const std::vector<NamedColumn>& named) {
  if (std::ranges::all_of(named, [](const NamedColumn& each) { return each.heading.starts_with('#'); })) return {};
  for (std::size_t i = 0; i < top.rows.size(); ++i) {
    const auto is_there = [&](const NamedColumn& each) { return column_of(top.rows[i], each.heading).has_value(); };
    if (width_of(top.rows[i]) > 1 && std::ranges::all_of(named, is_there)) {
      return layout_under(top, top.rows[i], top.row_numbers[i], named);
    }
  }
  return {};
}

Layout best_layout(const std::vector<Top>& tops, const TableText& table) {
  // The doors' files need headings, since nothing else says whether switching or staying comes first.
  const bool may_be_bare = table.is_pasted || !table.kind.has_strategies;
  std::optional<Candidate> best;
  std::optional<Layout> bare_cells;
  for (const Top& top : tops) {
    consider(top, best);
    if (may_be_bare && !bare_cells) bare_cells = without_headings(top);
  }
  if (bare_cells && !(best && best->is_sound())) return *bare_cells;
  if (best) return best->layout();
  for (const Top& top : tops) {
    if (!top.problem.empty()) throw InputError(top.problem);
  }
  Layout guess = guess_at_headings(*std::ranges::max_element(tops, {}, widest));
  std::vector<std::string> known{"'" + join(table.kind.headings(), ",") + "'"};
  if (table.kind.has_strategies) known.emplace_back("'group,strategy,result'");
  guess.problem = tr("there is no row of headings that Monty knows; start with {headings}", or_list(known));
  guess.names_kind = false;
  return guess;
}

}  // namespace

bool is_hand_in_row(const Row& row) {
  const std::string text = join(row, " ");
  if (width_of(row) == 1)
    return !count_in(text, ',') && !Words(text).only(switch_words) && !Words(text).only(stay_words);
  return has_hand_ins(text);
}

Layout find_layout(const TableText& table) {
  std::vector<Top> tops;
  for (const char separator : likely_separators(table.text)) {
    if (auto layout = with_all_named(tops.emplace_back(read_top(table, separator)), table.columns))
      return std::move(*layout);
  }
  Layout layout = best_layout(tops, table);
  if (!table.columns.empty()) {
    layout = layout_under(*std::ranges::find(tops, layout.separator, &Top::separator), layout.headings,
                          layout.heading_row, table.columns);
  }
  layout.has_counts = std::ranges::any_of(tops, has_counts);
  return layout;
}

}  // namespace monty::tallies
