#include "shared/world/words.hpp"

namespace guandu::world {

std::string_view key_of(Work work) {
  constexpr std::array keys{"agri", "comm", "secu", "def", "wall"};
  return keys.at(static_cast<std::size_t>(work));
}

std::string_view key_of(Resource resource) { return resource == Resource::gold ? "gold" : "rice"; }

std::string_view name_of(Work work) {
  constexpr std::array names{"agriculture", "commerce", "security", "defense", "walls"};
  return names.at(static_cast<std::size_t>(work));
}

std::string_view city_level_name(int level) {
  constexpr std::array names{"port",       "camp",        "pass",       "tribal seat",
                             "small city", "medium city", "large city", "metropolis"};
  return names.at(level - 1);
}

std::string_view nation_level_name(int level) {
  constexpr std::array names{"wandering army", "clan",  "county",  "commandery",
                             "province",       "duchy", "kingdom", "empire"};
  return names.at(level);
}

std::string_view rank_name(int rank) {
  constexpr std::array names{"Free",
                             "Officer",
                             "Magistrate",
                             "Commandant",
                             "Prefect",
                             "Master of Records",
                             "General of the Rear",
                             "Minister of Works",
                             "General of the Van",
                             "Minister of the Masses",
                             "Grand General",
                             "Chancellor",
                             "Ruler"};
  return names.at(rank);
}

std::string marked(const City& city) { return "<G>" + city.name + "</>"; }
std::string marked(const Nation& nation) { return "<D>" + nation.name + "</>"; }
std::string marked(const Officer& officer) { return "<Y>" + officer.name + "</>"; }
std::string marked(std::int64_t number) { return "<C>" + std::to_string(number) + "</>"; }

std::string grouped(int number) {
  std::string digits = std::to_string(number);
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, ",");
  return digits;
}

std::string listed(const std::vector<std::string>& names) {
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) text += index + 1 == names.size() ? " and " : ", ";
    text += names[index];
  }
  return text;
}

}  // namespace guandu::world
