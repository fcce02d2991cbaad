#include <charconv>

#include "shared/pack/json/json.hpp"

namespace guandu::pack {
namespace {

bool take_one_of(std::string_view& word, std::string_view characters) {
  if (word.empty() || characters.find(word[0]) == std::string_view::npos) return false;
  word.remove_prefix(1);
  return true;
}

std::string_view take_digits(std::string_view& word) {
  const std::string_view digits = word.substr(0, word.find_first_not_of("0123456789"));
  word.remove_prefix(digits.size());
  return digits;
}

std::optional<std::int64_t> take_exponent(std::string_view& word) {
  if (!take_one_of(word, "eE")) return 0;
  const bool negative = word.starts_with('-');
  take_one_of(word, "+-");
  const std::string_view digits = take_digits(word);
  std::int64_t exponent = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
  if (read.ec != std::errc{} || exponent > 999'999'999) return std::nullopt;
  return negative ? -exponent : exponent;
}

// Spells `digits` times ten to the power of `exponent`.
std::string spell_number(std::string digits, std::int64_t exponent) {
  constexpr std::int64_t most_zeros = 20;
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return "0";
  for (; digits.back() == '0'; ++exponent) digits.pop_back();
  if (exponent > most_zeros || exponent < -most_zeros) {
    return digits + "e" + std::to_string(exponent);
  }
  if (exponent >= 0) return digits.append(static_cast<std::size_t>(exponent), '0');
  const auto decimals = static_cast<std::size_t>(-exponent);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  return digits.insert(digits.size() - decimals, ".");
}

}  // namespace

std::optional<std::string> shortest_number(std::string_view word) {
  const bool negative = take_one_of(word, "-");
  const std::string_view whole = take_digits(word);
  if (whole.empty() || (whole.size() > 1 && whole[0] == '0')) return std::nullopt;
  std::string_view decimals;
  if (take_one_of(word, ".")) {
    decimals = take_digits(word);
    if (decimals.empty()) return std::nullopt;
  }
  const auto exponent = take_exponent(word);
  if (!exponent || !word.empty()) return std::nullopt;
  const std::string size =
      spell_number(std::string(whole).append(decimals), *exponent - std::ssize(decimals));
  return negative && size != "0" ? "-" + size : size;
}

}  // namespace guandu::pack
