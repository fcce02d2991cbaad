#include "shared/base/stream.hpp"

#include <sodium.h>

#include <bit>
#include <cassert>

#include "shared/base/lookup.hpp"

namespace guandu {
namespace {

constexpr Wide whole_fraction = Wide{1} << 53;

std::string spelling_of(const SeedPart& part) {
  return std::visit(
      Overloaded{[](std::string_view text) {
                   const auto length = std::ranges::count_if(
                       text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
                   return "str(" + std::to_string(length) + ',' + std::string(text) + ')';
                 },
                 [](std::int64_t number) { return "int(" + std::to_string(number) + ')'; },
                 [](Fixed number) { return "float(" + number.text() + ')'; }},
      part);
}

}  // namespace

std::string serialize_seed(std::span<const SeedPart> parts) {
  std::string text;
  for (const SeedPart& part : parts) {
    if (!text.empty()) text += '|';
    text += spelling_of(part);
  }
  return text;
}

std::uint8_t Stream::next_byte() {
  if (used_ == block_.size()) {
    std::string message = seed_;
    for (unsigned shift = 0; shift < 32; shift += 8) message += static_cast<char>(blocks_ >> shift);
    crypto_hash_sha512(block_.data(), reinterpret_cast<const std::uint8_t*>(message.data()),
                       message.size());
    ++blocks_;
    used_ = 0;
  }
  return block_[used_++];
}

std::vector<std::uint8_t> Stream::bytes(std::size_t count) {
  std::vector<std::uint8_t> drawn(count);
  for (std::uint8_t& byte : drawn) byte = next_byte();
  return drawn;
}

std::vector<std::uint8_t> Stream::bits(std::size_t count) {
  std::vector<std::uint8_t> drawn = bytes((count + 7) / 8);
  if (count % 8 != 0) drawn.back() &= static_cast<std::uint8_t>((1U << (count % 8)) - 1);
  return drawn;
}

std::uint64_t Stream::number_of(unsigned bit_count) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < bit_count; shift += 8) {
    number |= std::uint64_t{next_byte()} << shift;
  }
  return number & ((std::uint64_t{1} << bit_count) - 1);
}

std::int64_t Stream::up_to(std::int64_t last) {
  assert(last >= -largest && last <= largest);
  if (last < 0) return -up_to(-last);
  const auto most = static_cast<std::uint64_t>(last);
  for (;;) {
    const std::uint64_t number = number_of(static_cast<unsigned>(std::bit_width(most)));
    if (number <= most) return static_cast<std::int64_t>(number);
  }
}

std::int64_t Stream::fraction() {
  for (;;) {
    const auto number = static_cast<std::int64_t>(number_of(54));
    if (number <= whole_fraction) return number;
  }
}

bool Stream::chance(std::int64_t cases, std::int64_t out_of) {
  if (cases <= 0 || cases >= out_of) return cases > 0;
  if (cases == out_of - cases) return bit();
  return Wide{fraction()} * out_of < cases * whole_fraction;
}

std::size_t Stream::by_weight(std::span<const std::int64_t> weights) {
  Wide total = 0;
  for (const std::int64_t weight : weights) total += std::max<std::int64_t>(0, weight);
  const Wide mark = fraction() * total;
  Wide passed = 0;
  for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
    passed += std::max<std::int64_t>(0, weights[index]);
    if (mark <= passed * whole_fraction) return index;
  }
  return weights.size() - 1;
}

}  // namespace guandu
