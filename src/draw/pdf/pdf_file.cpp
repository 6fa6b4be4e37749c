#include "draw/pdf/pdf_file.h"

#include <fmt/core.h>
#include <zlib.h>

#include <boost/locale/encoding_utf.hpp>

#include <new>

#include "core/text.h"

namespace monty::pdf {
namespace {

std::string deflated(std::string_view bytes) {
  z_stream stream{};
  if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) throw std::bad_alloc();
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

int File::reserve() {
  offsets_.push_back(0);
  return static_cast<int>(offsets_.size());
}

void File::set(int object, std::string_view value) {
  offsets_[object - 1] = bytes_.size();
  bytes_ += fmt::format("{} 0 obj\n{}\nendobj\n", object, value);
}

int File::add(std::string_view value) {
  const int object = reserve();
  set(object, value);
  return object;
}

int File::add_stream(std::string_view entries, std::string_view bytes, bool is_compressed) {
  const std::string data = is_compressed ? deflated(bytes) : std::string(bytes);
  return add(fmt::format("<<{}{}/Length {}>>\nstream\n{}\nendstream", entries,
                         is_compressed ? "/Filter/FlateDecode" : "", data.size(), data));
}

std::string File::finish(std::string_view trailer) const {
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size() + 1);
  for (const std::size_t offset : offsets_) table += fmt::format("{:010} 00000 n \n", offset);
  return fmt::format("{}{}trailer\n<</Size {}{}>>\nstartxref\n{}\n%%EOF\n", bytes_, table, offsets_.size() + 1, trailer,
                     bytes_.size());
}

std::string numbers(std::initializer_list<double> values) {
  // Readers take no exponents, and nothing that is not a number.
  constexpr double farthest = 1e6;
  std::string text;
  for (const double value : values) {
    const auto thousandths = std::isnan(value) ? 0 : std::llround(std::clamp(value, -farthest, farthest) * 1000);
    if (thousandths < 0) text += '-';
    text += std::to_string(std::abs(thousandths) / 1000);
    auto rest = std::abs(thousandths) % 1000;
    if (rest > 0) text += '.';
    for (; rest > 0; rest = rest % 100 * 10) text += static_cast<char>('0' + rest / 100);
    text += ' ';
  }
  return text;
}

std::string utf16(std::u32string_view letters) {
  std::string digits;
  for (const unsigned unit : boost::locale::conv::utf_to_utf<char16_t>(letters.data(), letters.data() + letters.size()))
    digits += fmt::format("{:04X}", unit);
  return digits;
}

std::string text_value(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += std::max(take_character(text), U' ');
  return "<FEFF" + utf16(letters) + ">";
}

std::string outline(std::span<const PenMove> moves, Point origin, double scale) {
  const auto place = [&](Point point) { return numbers({origin.x + point.x * scale, origin.y + point.y * scale}); };
  std::string text;
  for (const PenMove& move : moves) {
    switch (move.kind) {
      case PenMove::Kind::jump: text += place(move.to) + "m "; break;
      case PenMove::Kind::line: text += place(move.to) + "l "; break;
      case PenMove::Kind::curve: text += place(move.controls[0]) + place(move.controls[1]) + place(move.to) + "c ";
    }
  }
  return text;
}

std::string rounded_box(Rect area, Point radii) {
  radii = {std::min(radii.x, area.width / 2), std::min(radii.y, area.height / 2)};
  if (radii.x <= 0 || radii.y <= 0) return numbers({area.x, area.y, area.width, area.height}) + "re ";
  // Control points this far towards the corner make the cubic that is nearest to a quarter of a circle.
  constexpr double pull = 0.5523;
  const std::array<Point, 4> corners{area.at(1, 0), area.at(1, 1), area.at(0, 1), area.at(0, 0)};
  const std::array<Point, 4> headings{{{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}}};
  std::vector<PenMove> moves;
  for (std::size_t side = 0; side < 4; ++side) {
    const Point corner = corners[side];
    const Point from = corner - headings[side];
    const Point to = corner + headings[(side + 1) % 4];
    if (side == 0) moves.push_back({PenMove::Kind::jump, from});
    if ((moves.back().to - from).length() > 1e-6) moves.push_back({PenMove::Kind::line, from});
    moves.push_back({PenMove::Kind::curve, to, {between(from, corner, pull), between(to, corner, pull)}});
  }
  return outline(moves) + "h ";
}

std::string Inks::use(Colour colour) {
  is_used_[colour.a] = true;
  const std::string levels = numbers({colour.r / 255.0, colour.g / 255.0, colour.b / 255.0});
  return fmt::format("/A{1} gs {0}rg {0}RG\n", levels, colour.a);
}

std::string Inks::dictionary() const {
  std::string entries;
  for (int alpha = 0; alpha < 256; ++alpha) {
    if (is_used_[alpha]) entries += fmt::format("/A{0}<</ca {1}/CA {1}>>", alpha, numbers({alpha / 255.0}));
  }
  return "<<" + entries + ">>";
}

}  // namespace monty::pdf
