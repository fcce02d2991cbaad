#include "shared/pack/json/misplaced.hpp"

#include <fmt/core.h>

#include "shared/base/lookup.hpp"
#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {

bool MisplacedKeys::take(const Node& member) {
  const std::string advice = advice_for(member.key());
  if (!advice.empty()) by_advice_[advice].push_back(member);
  return !advice.empty();
}

void MisplacedKeys::report() const {
  for (const auto& [advice, members] : by_advice_) {
    std::string keys;
    for (const Node& member : members) keys += (keys.empty() ? "" : ", ") + ticked(member.key());
    members.front().report_key(Finding::mistake,
                               fmt::format("{} would be ignored here; {}", keys, advice));
  }
}

std::string MisplacedKeys::advice_for(std::string_view key) const {
  // People label things with these for their own sake.
  static const Names labels{"id", "name", "title", "description", "location", "faction"};
  if (contains(labels, key)) return {};
  for (const Shape::Stray& stray : shape_->strays) {
    if (stray.key == key) return std::string(stray.advice);
  }
  std::string homes;
  for (const Shape::Nest& nest : shape_->nests) {
    if (contains(nest.shape->keys, key)) homes += (homes.empty() ? "" : " or ") + ticked(nest.key);
  }
  if (!homes.empty()) return "the right place is inside " + homes;
  if (around_ == nullptr || !contains(around_->keys, key)) return {};
  return "the right place is the enclosing object; is a `}` too far down?";
}

}  // namespace guandu::pack
