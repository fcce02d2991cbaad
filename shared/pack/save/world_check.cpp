// A fault here would send a rule out of bounds. A mistake is a world that no rule makes.
#include <fmt/core.h>

#include <utility>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/save/world_format.hpp"

namespace guandu::pack {
namespace {

// Calls `check` with each of `values` and the element of `list` that it was read from.
template <typename Values, typename Check>
void for_each_read(const Node& list, Values& values, Check check) {
  const std::vector<Node> elements = list.tuple();
  for (std::size_t index = 0; index < std::min(values.size(), elements.size()); ++index) {
    check(values[index], elements[index]);
  }
}

template <typename Value>
void check_numbering(const Node& list, const std::vector<Value>& values, std::string_view what) {
  int expected = 0;
  for_each_read(list, values, [&](const Value& value, const Node& node) {
    if (static_cast<int>(value.id) == ++expected) return;
    node.peek("id").fault(fmt::format("the id of this {} must be {}", what, expected));
  });
}

// Each id lies above the one before it, and has been given out.
class Ascent {
 public:
  Ascent(std::string_view what, int last) : what_(what), last_(last) {}

  template <typename Id>
  void next(Id id, const Node& node) {
    const int number = number_of(id);
    if (number < 1 || number > last_) {
      node.fault(
          fmt::format("there has never been a {} {}; the last id is {}", what_, number, last_));
    } else if (number <= std::exchange(before_, number)) {
      node.fault(fmt::format("{} ids must ascend, and {} does not", what_, number));
    }
  }

 private:
  std::string_view what_;
  int last_;
  int before_ = 0;
};

class LinkChecker {
 public:
  explicit LinkChecker(const world::World& world) : world_(world) {}

  void check(const world::City& city, const Node& node) {
    has_nation(city.nation, node.peek("nation"));
    landed_.insert(city.nation);
    Ascent roads("city", static_cast<int>(world_.cities.size()));
    for_each_read(node.peek("neighbours"), city.neighbours, [&](CityId next, const Node& road) {
      roads.next(next, road);
      if (!world_.has(next)) return;
      if (next == city.id) {
        road.mistake("a city cannot be its own neighbour");
      } else if (!contains(world_.city(next).neighbours, city.id)) {
        road.mistake(fmt::format("city {} has no road back to this one", number_of(next)));
      }
    });
  }

  // After the cities.
  void check(const world::Nation& nation, const Node& node) const {
    const Node capital = node.peek("capital");
    if (nation.capital == CityId::none) {
      if (landed_.contains(nation.id)) capital.mistake("a nation with cities needs a capital");
    } else if (has_city(nation.capital, capital) &&
               world_.city(nation.capital).nation != nation.id) {
      capital.mistake("a capital must be one of its nation's cities");
    }
  }

  void check(const world::Officer& officer, const Node& node) {
    if (officer.city != CityId::none || !world_.cities.empty()) {
      has_city(officer.city, node.peek("city"));
    }
    if (officer.post_city != CityId::none) has_city(officer.post_city, node.peek("post_city"));
    if (!has_nation(officer.nation, node.peek("nation"))) return;
    if ((officer.nation == NationId::none) != (officer.rank == world::free_rank)) {
      node.peek("rank").mistake("the rank is 0 for a free officer, and for no other");
    } else if (officer.rank == world::ruler_rank && !ruled_.insert(officer.nation).second) {
      node.peek("rank").mistake("this nation has a ruler already");
    }
    if (officer.troop == OfficerId::none) return;
    const world::Officer* leader = world_.find(officer.troop);
    if (leader == nullptr) {
      node.peek("troop").fault(fmt::format("there is no officer {}", number_of(officer.troop)));
    } else if (!leader->leads_troop() || leader->nation != officer.nation) {
      node.peek("troop").mistake(
          fmt::format("officer {} leads no troop of this nation", number_of(officer.troop)));
    }
  }

  // A bet outlives the nations and officers that it names.
  void check(const world::Bet& bet, const Node& node) const {
    Ascent candidates("nation", world_.last_nation_id);
    for_each_read(node.peek("candidates"), bet.candidates, [&](const auto& one, const Node& at) {
      candidates.next(one.nation, at.peek("nation"));
    });
    for_each_read(node.peek("tickets"), bet.tickets, [&](const auto& ticket, const Node& at) {
      Ascent("officer", world_.last_officer_id).next(ticket.officer, at.peek("officer"));
      Ascent picks("nation", world_.last_nation_id);
      for_each_read(at.peek("nations"), ticket.nations, [&](NationId nation, const Node& pick) {
        picks.next(nation, pick);
        if (!pick.is_sound() || find_where(bet.candidates, &world::Candidate::nation, nation))
          return;
        pick.fault(fmt::format("nation {} is no candidate of this bet", number_of(nation)));
      });
    });
  }

 private:
  bool has_city(CityId id, const Node& node) const {
    if (!world_.has(id)) node.fault(fmt::format("there is no city {}", number_of(id)));
    return world_.has(id);
  }

  // None will do.
  bool has_nation(NationId id, const Node& node) const {
    if (id == NationId::none || world_.find(id) != nullptr) return true;
    node.fault(fmt::format("there is no nation {}", number_of(id)));
    return false;
  }

  const world::World& world_;
  std::set<NationId> landed_;
  std::set<NationId> ruled_;
};

template <typename Value>
void check_ascent(const Node& list, const std::vector<Value>& values, Ascent ascent) {
  for_each_read(list, values, [&](const Value& value, const Node& node) {
    ascent.next(value.id, node.peek("id"));
  });
}

}  // namespace

void check_world_links(const Node& node, const world::World& world) {
  check_numbering(node.peek("cities"), world.cities, "city");
  check_numbering(node.peek("bets"), world.bets, "bet");
  check_ascent(node.peek("nations"), world.nations, {"nation", world.last_nation_id});
  check_ascent(node.peek("officers"), world.officers, {"officer", world.last_officer_id});
  // Nothing can be looked up in a list that is out of order.
  if (!node.is_sound()) return;

  LinkChecker checker(world);
  const auto check = [&](const auto& value, const Node& element) { checker.check(value, element); };
  for_each_read(node.peek("cities"), world.cities, check);
  for_each_read(node.peek("nations"), world.nations, check);
  for_each_read(node.peek("officers"), world.officers, check);
  for_each_read(node.peek("bets"), world.bets, check);
}

void fit_world_to_pack(const Node& node, world::World& world, const Campaign& campaign,
                       const Pack& pack) {
  const WorldScenario* scenario = find_by_id(pack.worlds, campaign.world_id);
  if (scenario == nullptr && !world.cities.empty()) {
    node.peek("cities").fault(
        fmt::format("the campaign {} has no world for these cities", ticked(campaign.id)));
  } else if (scenario != nullptr) {
    const Register sites = cities_on(pack.maps.at(scenario->map_id));
    IdSet seen;
    for_each_read(node.peek("cities"), world.cities, [&](const world::City& city, const Node& at) {
      if (!sites.check(at.peek("name"), city.name) || seen.insert(city.name).second) return;
      at.peek("name").fault(fmt::format("duplicate city name {}", ticked(city.name)));
    });
  }
  for_each_read(
      node.peek("officers"), world.officers, [&](world::Officer& officer, const Node& at) {
        if (officer.war_speciality.empty() || pack.defs.skills.contains(officer.war_speciality))
          return;
        at.peek("war_speciality")
            .warn(fmt::format("this pack has no skill {}, so the speciality is dropped",
                              ticked(std::exchange(officer.war_speciality, {}))));
      });
}

}  // namespace guandu::pack
