// Hands one target to libFuzzer. With `--prepare=FOLDER` it writes the target's seeds and
// dictionary there instead.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <unordered_set>

#include "tests/fuzz/kit/target.hpp"
#include "tests/support/files.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace guandu::fuzz {

Target GUANDU_FUZZ_TARGET();

namespace {

const Target& target() {
  static const Target made = GUANDU_FUZZ_TARGET();
  return made;
}

// Inputs that are refused are many and quick, and would crowd out those that reach the rules.
class Survivors {
 public:
  void add(std::string_view input) { hashes_.insert(std::hash<std::string_view>()(input)); }
  std::size_t count() const { return hashes_.size(); }

  // `input` if it was played, and otherwise mostly the latest parent that was.
  std::string_view parent_for(std::string_view input, Chance& chance) {
    if (hashes_.contains(std::hash<std::string_view>()(input))) latest_ = input;
    return latest_.empty() || chance.one_in(3) ? input : latest_;
  }

 private:
  std::unordered_set<std::size_t> hashes_;
  std::string latest_;
};

Survivors survivors;

std::string dictionary_of(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    text += '"';
    for (const unsigned char byte : word) {
      std::array<char, 5> escape{};
      std::snprintf(escape.data(), escape.size(), "\\x%02x", byte);
      text += escape.data();
    }
    text += "\"\n";
  }
  return text;
}

void prepare(const std::filesystem::path& folder) {
  test::write_file(folder / "dictionary", dictionary_of(target().words));
  int number = 0;
  for (const std::string& seed : target().seeds) {
    test::write_file(folder / "corpus" / ("seed-" + std::to_string(++number)), seed);
  }
}

std::string scrambled(std::string bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + 64);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
  return bytes;
}

std::string_view text_at(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  constexpr std::string_view flag = "--prepare=";
  if (const std::string_view last = (*arguments)[*count - 1]; last.starts_with(flag)) {
    prepare(last.substr(flag.size()));
    std::exit(0);
  }
  target();
  std::atexit([] { std::fprintf(stderr, "stat::inputs_played: %zu\n", survivors.count()); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (target().run(text_at(data, size)) == Reach::played) survivors.add(text_at(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  Chance chance{std::minstd_rand(seed), scrambled};
  const std::string mutant =
      target().mutate(survivors.parent_for(text_at(data, size), chance), chance);
  if (mutant.size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(mutant, data);
  return mutant.size();
}

}  // namespace guandu::fuzz
