#include "shared/content/event_row.hpp"

#include <algorithm>
#include <array>

namespace guandu {
namespace {

constexpr std::array<std::string_view, 5> target_names{"PRE_MONTH", "MONTH", "OCCUPY_CITY",
                                                       "DESTROY_NATION", "UNITED"};

char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

std::string_view name_of(EventTarget target) {
  return target_names[static_cast<std::size_t>(target)];
}

std::optional<EventTarget> event_target_named(std::string_view name) {
  for (std::size_t index = 0; index < target_names.size(); ++index) {
    if (std::ranges::equal(name, target_names[index], {}, capital)) {
      return static_cast<EventTarget>(index);
    }
  }
  return std::nullopt;
}

}  // namespace guandu
