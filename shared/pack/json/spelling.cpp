#include "shared/pack/json/spelling.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/limits.hpp"

namespace guandu::pack {
namespace {

// Words that people reach for which are no typing slip, each with the format's word.
constexpr std::array<std::pair<std::string_view, std::string_view>, 27> synonyms{{
    {"attack", "atk"},
    {"defense", "def"},
    {"defence", "def"},
    {"intelligence", "int"},
    {"intellect", "int"},
    {"agility", "agi"},
    {"health", "hp"},
    {"position", "pos"},
    {"class", "class_id"},
    {"officer", "officer_id"},
    {"officers", "officer_ids"},
    {"units", "unit_ids"},
    {"item", "item_id"},
    {"skill", "skill_id"},
    {"skillid", "skill"},
    {"patrolid", "patrol"},
    {"direction", "facing"},
    {"doors", "openings"},
    {"type", "kind"},
    {"kind", "type"},
    {"range", "attack_range"},
    {"attackrange", "range"},
    {"maxrange", "range"},
    {"flags", "campaign_flags"},
    {"flags", "set_flags"},
    {"cost", "price"},
    {"cost", "mp_cost"},
}};

// Without regard to case, width or separators.
std::u32string letters_of(std::string_view word) {
  const std::string lower = folded(word);
  std::u32string letters;
  for (std::string_view rest = lower; !rest.empty();) {
    const CodePoint point = first_code_point(rest);
    if (point.value != '_' && point.value != '-' && !is_blank(point.value)) {
      letters += static_cast<char32_t>(point.value);
    }
    rest.remove_prefix(point.bytes);
  }
  return letters;
}

constexpr std::size_t most_slips = 2;
// Each guess goes over all the known names, and a file may ask for hundreds.
constexpr std::size_t most_bytes_to_guess_from = std::size_t{32} * 1024;

// Letters added, dropped, changed or swapped with a neighbour; exact only up to `most_slips`.
std::size_t slips_between(const std::u32string& one, const std::u32string& other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= one.size(); ++i) {
    std::swap(two_above, above);
    std::swap(above, row);
    const std::size_t first = i > most_slips ? i - most_slips : 1;
    const std::size_t last = std::min(other.size(), i + most_slips);
    row[first - 1] = i;
    if (last < other.size()) row[last + 1] = most_slips + 1;
    for (std::size_t j = first; j <= last; ++j) {
      const std::size_t change = one[i - 1] == other[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::size_t slips_forgiven(std::size_t letters) {
  if (letters < 3) return 0;
  return letters < 8 ? 1 : most_slips;
}

}  // namespace

std::optional<std::string_view> likely_meant(std::string_view word, const Names& known) {
  if (word.empty() || word.size() > limits::id_bytes) return std::nullopt;
  std::size_t bytes = 0;
  for (const std::string_view name : known) bytes += name.size();
  if (bytes > most_bytes_to_guess_from) return std::nullopt;
  const std::u32string letters = letters_of(word);
  std::optional<std::string_view> nearest;
  std::size_t fewest = std::u32string::npos;
  for (const std::string_view name : known) {
    const std::u32string candidate = letters_of(name);
    const std::size_t longer = std::max(letters.size(), candidate.size());
    if (longer - std::min(letters.size(), candidate.size()) > slips_forgiven(longer)) continue;
    const std::size_t slips = slips_between(letters, candidate);
    if (slips <= slips_forgiven(longer) && slips < fewest) {
      nearest = name;
      fewest = slips;
    }
  }
  if (nearest) return nearest;
  for (const auto& [said, meant] : synonyms) {
    if (letters_of(said) == letters && std::ranges::count(known, meant) > 0) return meant;
  }
  return std::nullopt;
}

std::string hint_for(std::string_view word, const Names& known) {
  if (const auto meant = likely_meant(word, known)) {
    const bool looks_the_same = composed(word) == composed(*meant);
    return "; did you mean " + ticked(*meant) +
           (looks_the_same ? ", whose accents are stored another way? Copy it from its definition"
                           : "?");
  }
  if (known.size() > 12) return {};
  std::string hint;
  for (const std::string_view name : known) {
    hint += hint.empty() ? "; known: " : ", ";
    hint += ticked(name);
  }
  return hint;
}

std::string unknown_name(std::string_view what, std::string_view word, const Names& known) {
  return "unknown " + std::string(what) + " " + ticked(word) + hint_for(word, known);
}

}  // namespace guandu::pack
