// Writes 64 neighbouring streams, a word from each in turn, for a test suite such as `dieharder -g 200`.
// They are eight consecutive stream numbers of eight consecutive seeds: where a weak placing would show.
#include <cstdio>
#include <vector>

#include "core/random.h"

int main() {
  using namespace monty;
  std::vector<Stream> streams;
  for (std::uint64_t key = 0; key < 8; ++key) {
    for (std::uint64_t index = 0; index < 8; ++index) streams.emplace_back(Seed{key}, Purpose::classic_doors, index);
  }
  std::vector<std::uint64_t> words(128 * streams.size());
  do {
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = streams[i % streams.size()].next();
  } while (std::fwrite(words.data(), sizeof words[0], words.size(), stdout) == words.size());
}
