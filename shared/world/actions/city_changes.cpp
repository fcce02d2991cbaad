#include "shared/world/actions/city_changes.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

using Selection = std::function<bool(const City&)>;
using Formula = std::function<Fixed(const Gauge&)>;
using CityChange = std::function<void(City&)>;

Selection read_selection(Call& call) {
  const Json& target = call.any("target");
  if (target.is_null() || target == "all") return [](const City&) { return true; };
  if (target == "free" || target == "occupied") {
    return [free = target == "free"](const City& city) {
      return (city.nation == NationId::none) == free;
    };
  }
  if (!target.is_array() || target.empty() || target[0] != "cities") {
    call.expected("target", R"(null, "all", "free", "occupied" or ["cities", ...])", target);
  }
  std::vector<NameOrId> wanted;
  for (std::size_t index = 1; index < target.size(); ++index) {
    wanted.push_back(call.as_name_or_id(target[index], "city"));
    if (target[index].is_string()) call.mention(Mention::Kind::city, target[index]);
  }
  return [wanted](const City& city) {
    return contains(wanted, NameOrId(city.name)) || contains(wanted, NameOrId(number_of(city.id)));
  };
}

std::optional<Fixed> unsigned_decimal(std::string_view text) {
  const bool plain = text.find_first_not_of("0123456789.") == std::string_view::npos;
  return plain ? Fixed::parse(text) : std::nullopt;
}

// Empty if it is none.
Formula formula_in(const Call& call, std::string_view text) {
  if (text.empty()) return nullptr;
  const bool of_max = text.ends_with('%');
  const auto number = unsigned_decimal(of_max ? text.substr(0, text.size() - 1) : text.substr(1));
  if (!number) return nullptr;
  const Fixed by = *number;
  if (of_max) return [by](const Gauge& gauge) { return gauge.max * percent(by.rounded()); };
  switch (text.front()) {
    case '+': return [by](const Gauge& gauge) { return gauge.value + by; };
    case '-': return [by](const Gauge& gauge) { return gauge.value - by; };
    case '*': return [by](const Gauge& gauge) { return gauge.value * by; };
    case '/':
      if (by == 0) call.refuse("it cannot divide by zero");
      return [by](const Gauge& gauge) { return gauge.value / by; };
    default: return nullptr;
  }
}

Formula read_formula(const Call& call, const std::string& key, const Json& value) {
  if (value.is_number_integer()) return [to = *decimal_in(value)](const Gauge&) { return to; };
  if (const std::optional<Fixed> factor = decimal_in(value)) {
    if (*factor < 0) call.expected(key, "a factor of 0 or more", value);
    return [by = *factor](const Gauge& gauge) { return gauge.value * by; };
  }
  Formula formula = value.is_string() ? formula_in(call, value.get<std::string>()) : nullptr;
  if (!formula) call.expected(key, R"(a number, "70%", "+n", "-n", "*n" or "/n")", value);
  return formula;
}

CityChange read_trade(const Call& call, const Json& value) {
  const std::optional<Fixed> rate = decimal_in(value);
  if (!rate && !value.is_null()) call.expected("trade", "a number or null", value);
  return [rate](City& city) {
    city.trade.reset();
    if (rate) city.trade = rate->rounded_into(trade_range.min, trade_range.max);
  };
}

CityChange read_change(const Call& call, const std::string& key, const Json& value) {
  if (key == "trade") return read_trade(call, value);
  std::function<Gauge&(City&)> field;
  if (key == "pop") field = &City::pop;
  if (key == "trust") field = &City::trust;
  for (const Work work : all_works) {
    if (key == key_of(work)) field = [work](City& city) -> Gauge& { return city[work]; };
  }
  if (!field) call.expected("changes", "of pop, trust, agri, comm, secu, def, wall or trade", key);
  return [field, formula = read_formula(call, key, value)](City& city) {
    field(city).set(formula(field(city)));
  };
}

}  // namespace

Effect read_city_changes(Call& call) {
  const Selection selected = read_selection(call);
  const Json& given = call.any("changes");
  // Files written by PHP spell an empty object as an empty list.
  if (!given.is_object() && given != Json::array()) call.expected("changes", "an object", given);
  std::vector<CityChange> changes;
  for (const auto& [key, value] : given.items()) changes.push_back(read_change(call, key, value));
  return [selected, changes](Draft& draft, int) {
    for (City& city : draft.world.cities) {
      if (!selected(city)) continue;
      for (const CityChange& change : changes) change(city);
    }
  };
}

}  // namespace guandu::world
