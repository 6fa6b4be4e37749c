#include "formats/lessons/lesson_link.h"

#include <zlib.h>

#include <cstdint>
#include <stdexcept>

#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"

namespace monty {
namespace {

constexpr std::string_view link_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void point(z_stream& stream, std::string& from, std::string& to) {
  stream.next_in = reinterpret_cast<Bytef*>(from.data());
  stream.avail_in = static_cast<uInt>(from.size());
  stream.next_out = reinterpret_cast<Bytef*>(to.data());
  stream.avail_out = static_cast<uInt>(to.size());
}

}  // namespace

std::string packed_lesson(std::string_view text) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) throw std::runtime_error(tr("there is no memory for the link"));
  std::string plain(text);
  std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
  point(stream, plain, bytes);
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  std::string packed = regrouped(bytes, 8, 6);
  for (char& piece : packed) piece = link_letters[static_cast<std::size_t>(piece)];
  return packed;
}

std::string unpacked_lesson(std::string_view packed) {
  // A letter that does not belong spoils the checksum.
  std::string pieces(packed);
  for (char& piece : pieces) piece = static_cast<char>(link_letters.find(piece) % link_letters.size());
  std::string bytes = regrouped(pieces, 6, 8);
  std::string text(most_lesson_bytes + 1, '\0');
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::runtime_error(tr("there is no memory for the lesson"));
  point(stream, bytes, text);
  const int status = inflate(&stream, Z_FINISH);
  text.resize(stream.total_out);
  inflateEnd(&stream);
  if (text.size() > most_lesson_bytes) throw InputError(tr("its lesson is longer than 200 kB"));
  if (status != Z_STREAM_END) throw InputError(tr("its lesson is cut short or garbled; ask for the whole link again"));
  return text;
}

}  // namespace monty
