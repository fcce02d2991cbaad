#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace guandu {

// Ordered, so that walking it is reproducible.
template <typename Value>
using ById = std::map<std::string, Value, std::less<>>;

template <typename Value>
const Value* find_by_id(const ById<Value>& values, std::string_view id) {
  const auto found = values.find(id);
  return found == values.end() ? nullptr : &found->second;
}

// The first element whose `field` equals `wanted`, or null.
template <typename Range, typename Wanted, typename Field>
auto* find_where(Range& range, Field field, const Wanted& wanted) {
  const auto found = std::ranges::find(range, wanted, field);
  return found == range.end() ? nullptr : &*found;
}

template <typename Range, typename Wanted>
bool contains(const Range& range, const Wanted& wanted) {
  return std::find(range.begin(), range.end(), wanted) != range.end();
}

// Lets std::visit take one lambda per alternative.
template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace guandu
