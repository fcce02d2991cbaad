#include "server/ladder/glicko.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace guandu::server {
namespace {

using storage::Strength;

// Rating points to one unit of the system's own scale.
constexpr double scale = 173.7178;
// How fast a volatility may change.
constexpr double tau = 0.5;
constexpr double tolerance = 0.000001;

double squared(double value) { return value * value; }

// An uncertain foe's games count for less.
double weight_of(const Strength& foe) {
  return 1 / std::sqrt(1 + (3 * squared(foe.deviation / scale / std::numbers::pi)));
}

// The root is bracketed first, and then found by halving. `gap` falls as its argument rises.
double new_volatility(const Strength& player, double variance, double improvement) {
  const double uncertainty = squared(player.deviation / scale) + variance;
  const double start = std::log(squared(player.volatility));
  const auto gap = [&](double x) {
    const double widened = uncertainty + std::exp(x);
    return (std::exp(x) * (squared(improvement) - widened) / (2 * squared(widened))) -
           ((x - start) / squared(tau));
  };
  double low = start;
  double high = start;
  while (gap(low) < 0) low -= tau;
  while (gap(high) > 0) high += tau;
  while (high - low > tolerance) {
    const double middle = (low + high) / 2;
    (gap(middle) > 0 ? low : high) = middle;
  }
  return std::exp((low + high) / 4);
}

Strength after_idling(const storage::Contender& contender) {
  Strength strength = contender.strength;
  const double drift = squared(strength.volatility * scale) * std::floor(contender.idle_days);
  strength.deviation =
      std::min(Strength{}.deviation, std::sqrt(squared(strength.deviation) + drift));
  return strength;
}

}  // namespace

Strength rated(const Strength& player, std::span<const GameResult> games) {
  double information = 0;
  double surprise = 0;
  for (const auto& [foe, score] : games) {
    const double weight = weight_of(foe);
    const double expected = 1 / (1 + std::exp(weight * (foe.rating - player.rating) / scale));
    information += squared(weight) * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const double volatility = new_volatility(player, 1 / information, surprise / information);
  const double doubt = squared(player.deviation / scale) + squared(volatility);
  const double doubt_left = 1 / ((1 / doubt) + information);
  return {player.rating + (scale * doubt_left * surprise), scale * std::sqrt(doubt_left),
          volatility};
}

Strength rated_after_game(const storage::Contender& player, const storage::Contender& foe,
                          double score) {
  return rated(after_idling(player), std::array{GameResult{after_idling(foe), score}});
}

}  // namespace guandu::server
