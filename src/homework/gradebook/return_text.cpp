#include "homework/gradebook/return_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view return_format = "1";

/// Words in square brackets, which give a return its shape. Lines mean nothing, since mail and forms move their ends.
struct ReturnTag {
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<std::string> words;

  bool opens_a_return() const { return words.size() > 1 && words[0] == "monty" && words[1] == "return"; }
  std::string word(std::size_t place) const { return place < words.size() ? words[place] : ""; }
};

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char byte : trim(text)) {
    if (static_cast<unsigned char>(byte) > ' ') {
      line += byte;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return std::string(trim(line));
}

/// Whether the bracket at this place is followed by a tag's first word.
bool is_tag_at(std::string_view text, std::size_t bracket) {
  constexpr std::array<std::string_view, 5> keywords{"monty", "name", "question", "answer", "end"};
  const std::string start = lower(text.substr(bracket + 1, 9));
  return std::ranges::count(keywords, start.substr(0, start.find_first_of(" \r\n]"))) > 0;
}

/// With a backslash before whatever would be read as a tag.
std::string with_tags_escaped(std::string_view given) {
  std::string text = on_one_line(given);
  for (auto at = text.find('['); at != nowhere; at = text.find('[', at + 1)) {
    if (is_tag_at(text, at)) text.insert(at++, "\\");
  }
  return text;
}

std::string with_tags_unescaped(std::string_view given) {
  const std::string text = on_one_line(given);
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\\[") != 0 || !is_tag_at(text, at + 1)) result += text[at];
  }
  return result;
}

std::vector<ReturnTag> tags_in(std::string_view text) {
  constexpr std::size_t longest_tag = 160;
  std::vector<ReturnTag> tags;
  for (auto at = text.find('['); at != nowhere; at = text.find('[', at + 1)) {
    if ((at > 0 && text[at - 1] == '\\') || !is_tag_at(text, at)) continue;
    const std::string_view rest = text.substr(at + 1, longest_tag);
    const auto length = rest.find_first_of("[]");
    if (length == nowhere || rest[length] != ']') continue;
    std::string inside = lower(on_one_line(rest.substr(0, length)));
    // A line is often wrapped at an id's hyphen.
    if (const auto gap = inside.find("- "); gap != nowhere && rest.substr(0, length).find("-\n") != nowhere)
      inside.erase(gap + 1, 1);
    tags.push_back({at, at + length + 2, split(inside, ' ')});
  }
  return tags;
}

/// Without mail's marks of quotation and the spaces at each line's ends, and with one kind of space and of line end.
std::string unquoted_lines(std::string_view text) {
  constexpr std::u32string_view unseen = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (unseen.find(character) != nowhere || (character == '\r' && text.starts_with('\n'))) continue;
    if (character == '\r' || character == '\v' || character == U'\u2028') character = '\n';
    if (character == '\t' || character == U'\u00a0' || character == U'\u202f') character = ' ';
    if ((character == ' ' || character == '>') && (result.empty() || result.back() == '\n')) continue;
    while (character == '\n' && result.ends_with(' ')) result.pop_back();
    append_character(result, character);
  }
  return result;
}

/// `tags` are those of this return alone, from its first.
ReadReturn read_tagged(std::string_view text, const std::vector<ReturnTag>& tags) {
  const auto after = [&](std::size_t place) {
    const std::size_t end = place + 1 < tags.size() ? tags[place + 1].start : text.size();
    return with_tags_unescaped(text.substr(tags[place].end, end - tags[place].end));
  };
  const auto is = [&](std::size_t place, std::string_view keyword) {
    return place < tags.size() && tags[place].word(0) == keyword;
  };
  ReadReturn read{{.lesson_id = tags[0].word(3), .title = after(0), .sitting = tags[0].word(4)}};
  Return& content = read.content;
  if (is(1, "name")) content.name = after(1);
  std::size_t place = 2;
  for (; is(place, "question") && is(place + 1, "answer"); place += 2) {
    if (tags[place].word(1) != std::to_string(place / 2)) break;
    content.answers.push_back({tags[place + 1].word(1), after(place), tags[place + 1].word(2), after(place + 1)});
  }
  if (is_digits(tags[0].word(2)) && tags[0].word(2) != return_format) {
    read.trouble = tr("it is from a newer Monty; update Monty to read it");
  } else if (!is(1, "name") || !is(place, "end") || tags[place].word(1) != std::to_string(content.answers.size())) {
    read.trouble = tr("part of it is missing; ask for it again");
  } else {
    content.sent = on_one_line(fmt::format("{} {}", tags[place].word(2), tags[place].word(3)));
  }
  return read;
}

/// Where the next return of release 8f27d20 starts. That has labels in place of tags, and always in English.
std::size_t find_labelled(std::string_view text, std::size_t from) {
  constexpr std::size_t longest_title = 1000;
  for (auto at = text.find("Lesson:", from); at != nowhere; at = text.find("Lesson:", at + 1)) {
    const std::string_view head = text.substr(at + 1, longest_title);
    const auto name = head.find("Name:");
    // A mail's subject may have the same words, but a title may too, and so only a later line displaces this one.
    if (name != nowhere && head.substr(0, name).find("\nLesson:") == nowhere) return at;
  }
  return nowhere;
}

/// Where the question with this number starts, in text that ends with it. An answer before it may have "2." too, so a
/// new paragraph is the surest sign, and then a new line.
std::size_t find_question(std::string_view text, std::size_t number) {
  for (const char* before : {"\n\n", "\n", " "}) {
    const auto at = text.rfind(fmt::format("{}{}. ", before, number));
    if (at != nowhere) return at;
  }
  return text.rfind(fmt::format("{}.\n", number));
}

ReadReturn read_labelled(std::string_view text) {
  constexpr std::string_view label = "Answer:";
  const auto name = text.find("Name:");
  ReadReturn read{{.title = on_one_line(text.substr(0, name).substr(std::string_view("Lesson:").size()))}};
  Return& content = read.content;
  text.remove_prefix(std::min(name, text.size()));
  text.remove_prefix(std::min(std::string_view("Name:").size(), text.size()));
  const auto close = [&](std::string_view words) {
    const std::string line = on_one_line(words);
    (content.answers.empty() ? content.name : content.answers.back().text) = line == "(none)" ? "" : line;
  };
  // A question or an answer may have the label among its own words, but then not at the start of a line.
  const bool has_lines = text.find("\nAnswer:") != nowhere;
  std::size_t from = 0;
  for (auto at = text.find(label); at != nowhere; at = text.find(label, at + 1)) {
    if (content.answers.size() > most_returned_answers) break;
    const std::string_view before = text.substr(from, at - from);
    if (has_lines && !before.ends_with('\n')) continue;
    const auto question = find_question(before, content.answers.size() + 1);
    if (question == nowhere && (has_lines || before.size() > 8 * most_returned_letters)) {
      read.trouble = tr("part of it is missing; ask for it again");
      break;
    }
    if (question == nowhere) continue;
    close(before.substr(0, question));
    content.answers.push_back({.question = on_one_line(before.substr(before.find('.', question) + 1))});
    from = at + label.size();
  }
  // Whatever follows the last answer's paragraph is the mail's own.
  const std::string_view last = text.substr(from);
  close(last.substr(0, std::min(last.find("\n\n"), last.find("\n--"))));
  if (content.answers.empty() || last.find(fmt::format("\n\n{}. ", content.answers.size() + 1)) != nowhere)
    read.trouble = tr("part of it is missing; ask for it again");
  return read;
}

bool is_longer(std::string_view text, std::size_t letters) {
  return text.size() > letters && unicode::graphemes(text).size() > letters;
}

void check_limits(ReadReturn& read) {
  const auto is_too_long = [](const ReturnedAnswer& answer) {
    return is_longer(answer.text, most_returned_letters) || is_longer(answer.question, most_returned_letters);
  };
  if (is_longer(read.content.name, most_name_letters)) {
    read.content.name.clear();
    read.trouble = tr("its name has more than 200 letters");
  } else if (read.content.answers.size() > most_returned_answers) {
    read.trouble = tr("it has more than 200 answers");
  } else if (std::ranges::any_of(read.content.answers, is_too_long)) {
    read.trouble = tr("it has a question or an answer of more than 4,000 letters");
  }
}

}  // namespace

std::string return_text(const Return& given) {
  const auto line = [](const std::string& tag, std::string_view words) {
    return on_one_line(fmt::format("[{}] {}", trim(tag), with_tags_escaped(words))) + '\n';
  };
  std::string text =
      line(fmt::format("Monty return {} {} {}", return_format, given.lesson_id, given.sitting), given.title);
  text += line("Name", given.name);
  std::size_t number = 0;
  for (const ReturnedAnswer& answer : given.answers) {
    text += '\n';
    text += line(fmt::format("Question {}", ++number), answer.question);
    text += line(fmt::format("Answer {} {}", answer.question_id, answer.choice_id), answer.text);
  }
  return text + '\n' + line(fmt::format("End {} {}", number, given.sent), "");
}

std::vector<ReadReturn> read_returns(std::string_view given) {
  const std::string whole = unquoted_lines(given);
  const std::string_view text = whole;
  std::vector<ReadReturn> all;
  const auto read_between = [&](std::string_view part) {
    for (auto at = find_labelled(part, 0); at != nowhere;) {
      const auto next = find_labelled(part, part.find("Name:", at));
      all.push_back(read_labelled(part.substr(at, next - at)));
      at = next;
    }
  };
  const std::vector<ReturnTag> tags = tags_in(text);
  std::size_t read_to = 0;
  for (auto first = tags.begin(); first != tags.end();) {
    const auto bound = std::find_if(first + 1, tags.end(),
                                    [](const ReturnTag& tag) { return tag.opens_a_return() || tag.word(0) == "end"; });
    const bool has_end = bound != tags.end() && !bound->opens_a_return();
    const auto last = has_end ? bound + 1 : bound;
    const std::size_t stop = has_end ? bound->end : bound != tags.end() ? bound->start : text.size();
    const bool has_answers = std::any_of(first, last, [](const ReturnTag& tag) { return tag.word(0) == "answer"; });
    if (first->opens_a_return() || (has_answers && has_end)) {
      read_between(text.substr(read_to, first->start - read_to));
      read_to = stop;
      all.push_back(first->opens_a_return() ? read_tagged(text.substr(0, stop), {first, last})
                                            : ReadReturn{.trouble = tr("part of it is missing; ask for it again")});
    }
    first = last;
  }
  read_between(text.substr(read_to));
  std::ranges::for_each(all, check_limits);
  return all;
}

bool has_return(std::string_view text) {
  if (find_labelled(text, 0) != nowhere && text.find("Answer:") != nowhere) return true;
  return text.find('[') != nowhere && std::ranges::any_of(tags_in(unquoted_lines(text)), &ReturnTag::opens_a_return);
}

std::size_t count_answers(std::string_view text) {
  std::size_t count = 0;
  for (const char* sign : {"Answer:", "[Answer"}) {
    for (auto at = text.find(sign); at != nowhere; at = text.find(sign, at + 1)) ++count;
  }
  return count;
}

std::string plain_words(std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
  const std::string folded = is_ascii ? lower(text) : unicode::case_folded(text);
  std::string result;
  for (std::string_view rest = folded; !rest.empty();) {
    char32_t character = take_character(rest);
    if (std::u32string_view(U"‘’“”„«»\"").find(character) != nowhere) character = '\'';
    if ((character >= U'\u2010' && character <= U'\u2015') || character == U'−') character = '-';
    if (character == U'\u00a0' || character == U'\u202f') character = ' ';
    append_character(result, character);
  }
  result = on_one_line(result);
  if (result.size() > 1 && result.ends_with('.')) result.pop_back();
  return result;
}

}  // namespace monty
