#include "shared/world/actions/disasters.hpp"

#include <fmt/core.h>

#include "shared/world/census.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

std::vector<Fortune> fortunes_in(int month, bool good) {
  using enum Fortune;
  if (good) return {month == 4 ? boom : harvest};
  if (month == 1) return {plague, earthquake, cold, bandits};
  if (month == 4) return {flood, earthquake, typhoon};
  if (month == 7) return {famine, earthquake, famine};
  return {cold, earthquake, cold, bandits};
}

std::string news_of(Fortune fortune, const std::string& cities) {
  constexpr std::array news{"",
                            "A rich harvest fills the granaries of {}.",
                            "Trade booms in {}.",
                            "Bitter cold grips {}.",
                            "Plague breaks out in {}.",
                            "An earthquake shakes {}.",
                            "A typhoon batters {}.",
                            "Floods sweep through {}.",
                            "Famine strikes {}.",
                            "Bandits overrun {}."};
  return fmt::format(fmt::runtime(news.at(static_cast<std::size_t>(fortune))), cities);
}

void visit(City& city, bool good) {
  const Fixed order = std::min<Fixed>(1, city[Work::secu].fullness() / percent(80));
  const Fixed factor =
      good ? percent(101) + (percent(4) * order) : percent(80) + (percent(15) * order);
  city.pop.scale(factor);
  city.trust.scale(factor);
  for (Gauge& work : city.works) work.scale(factor);
}

void hurt_officers(World& world, CityId city, Stream& stream) {
  for (Officer& officer : world.officers) {
    if (officer.city != city || !stream.chance(percent(30))) continue;
    officer.injury = std::min(max_injury, officer.injury + stream.between(1, 16));
    wear_down(officer, percent(98));
  }
}

}  // namespace

void raise_disaster(Draft& draft) {
  World& world = draft.world;
  for (City& city : world.cities) city.fortune = Fortune::none;
  const int month = world.date.month;
  if (world.date < world.war_begins() || month % 3 != 1) return;

  // The misspelling is part of the seed.
  Stream stream = stream_for(world, "disater");
  const bool good = (month == 4 || month == 7) && stream.chance(percent(25));
  std::vector<City*> struck;
  std::vector<std::string> names;
  for (City& city : world.cities) {
    const Fixed by_security = percent(5) * city[Work::secu].fullness();
    if (!stream.chance(good ? percent(2) + by_security : percent(6) - by_security)) continue;
    struck.push_back(&city);
    names.push_back(marked(city));
  }
  if (struck.empty()) return;

  const Fortune fortune = stream.choice(fortunes_in(month, good));
  draft.log(news_of(fortune, listed(names)));
  for (City* city : struck) {
    city->fortune = fortune;
    visit(*city, good);
    if (!good) hurt_officers(world, city->id, stream);
  }
}

}  // namespace guandu::world
