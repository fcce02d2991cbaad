// What has to hold of every world. The ranges are written out, so as not to lean on the rules' own.
#include "realm.hpp"

namespace guandu::world::test {
namespace {

class Audit {
 public:
  explicit Audit(const World& world) : world_(world) {}

  void inspect(const City& city) {
    subject_ = city.name;
    range("pop", city.pop.value, 0, city.pop.max);
    range("trust", city.trust.value, 0, 100);
    for (const Gauge& work : city.works) range("a work", work.value, 0, work.max);
    range("trade", city.trade.value_or(100), 95, 105);
    range("dead", city.dead, 0, max_holding);
    require("owner", city.nation == nobody || world_.find(city.nation) != nullptr);
  }

  void inspect(const Nation& nation) {
    subject_ = nation.name;
    range("level", nation.level, 0, 7);
    range("tax", nation.tax, 5, 30);
    range("bill", nation.bill, 20, 200);
    inspect(nation.treasury);
    require("capital", nation.capital == CityId::none
                           ? std::ranges::count(world_.cities, nation.id, &City::nation) == 0
                           : world_.city(nation.capital).nation == nation.id);
    require("one ruler at most", std::ranges::count_if(world_.officers, [&](const Officer& one) {
                                   return one.nation == nation.id && one.rank == 12;
                                 }) <= 1);
  }

  void inspect(const Officer& officer) {
    subject_ = officer.name;
    for (const int stat : {officer.leadership, officer.strength, officer.intel}) {
      range("a stat", stat, 1, 150);
    }
    range("crew", officer.crew, 0, 17'000);
    range("train", officer.train, 0, 100);
    range("morale", officer.morale, 0, 100);
    range("injury", officer.injury, 0, 80);
    range("betray", officer.betray, 0, 9);
    range("unique items", officer.unique_items, 0, 4);
    inspect(officer.purse);
    const bool free = officer.nation == nobody;
    range("rank", officer.rank, free ? 0 : 1, free ? 0 : 12);
    require("master", free || world_.find(officer.nation) != nullptr);
    require("city", world_.has(officer.city));
    require("post", officer.rank >= 2 && officer.rank <= 4
                        ? world_.has(officer.post_city) &&
                              world_.city(officer.post_city).nation == officer.nation
                        : officer.post_city == CityId::none);
    const Officer* leader = world_.find(officer.troop);
    require("troop", leader == nullptr
                         ? officer.troop == OfficerId::none
                         : !free && leader->leads_troop() && leader->nation == officer.nation);
  }

  template <typename Entity>
  void inspect_all(const std::vector<Entity>& list) {
    int last_id = 0;
    for (const Entity& entity : list) {
      inspect(entity);
      require("ascending id", number_of(entity.id) > last_id);
      last_id = number_of(entity.id);
    }
  }

  std::vector<std::string> found;

 private:
  void inspect(const Purse& purse) {
    range("gold", purse.gold, 0, max_holding);
    range("rice", purse.rice, 0, max_holding);
  }
  void require(const char* what, bool holds) {
    if (!holds) found.push_back(subject_ + ": " + what);
  }
  void range(const char* what, int value, int least, int most) {
    if (value < least || value > most) {
      found.push_back(subject_ + ": " + what + " is " + std::to_string(value));
    }
  }

  const World& world_;
  std::string subject_;
};

}  // namespace

std::vector<std::string> Realm::faults() const {
  Audit audit(world);
  audit.inspect_all(world.cities);
  audit.inspect_all(world.nations);
  audit.inspect_all(world.officers);
  return audit.found;
}

}  // namespace guandu::world::test
