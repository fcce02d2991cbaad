// What a scenario offers before its battle: briefing, shop, roster and formation.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_briefing_lines(const Node& node, const Flags& flags, Briefing& briefing) {
  for (Line& line : read_lines(node)) briefing.lines.push_back({flags, std::move(line)});
}

std::string read_ware(const Node& node, const Catalog& catalog) {
  std::string item_id = catalog.items.read(node);
  if (catalog.items.is_sound(item_id, {"price"}) && catalog.defs.items.at(item_id).price == 0) {
    node.mistake(fmt::format("{} cannot be sold until it has a positive `price`", ticked(item_id)));
  }
  return item_id;
}

ShopEntry read_shop_entry(const Node& node, ScenarioDraft& draft) {
  if (!node.is(Json::Kind::object)) return {read_ware(node, *draft.catalog)};
  Object object = node.object(shapes::shop_entry);
  ShopEntry entry{read_ware(object["item_id"].required(), *draft.catalog),
                  object["stock"].integer(0, limits::stock),
                  object["unlock_flag"].id().value_or("")};
  if (!entry.unlock_flag.empty()) {
    draft.flag_uses.push_back({object["unlock_flag"], entry.unlock_flag});
  }
  return entry;
}

void read_shop_entries(const Node& node, const Flags& flags, ScenarioDraft& draft) {
  for (const Node& entry : node.list()) {
    draft.scenario.shop.entries.push_back({flags, read_shop_entry(entry, draft)});
  }
}

// Each id has to be that of a unit on the player's side; `field` says which kind of id.
std::vector<std::string> read_required(const Node& list,
                                       std::vector<std::string> UnitFilter::* field,
                                       const Register& known, const ScenarioDraft& draft) {
  std::vector<std::string> ids;
  for (const Node& node : list.list()) {
    ids.push_back(known.read(node));
    if (!draft.all_units_read || !known.ids.contains(ids.back())) continue;
    UnitFilter filter{.team = Team::player};
    filter.*field = {ids.back()};
    bool comes = false;
    bool starts = false;
    for (const Placement& placement : draft.placements) {
      if (!placement.may_match(filter)) continue;
      comes = true;
      starts =
          starts || draft.trigger_of(placement) == nullptr || draft.comes_at_opening(placement);
    }
    if (!comes) {
      node.mistake(fmt::format("the {} {} is required, but is not among the player's deployments",
                               known.what, ticked(ids.back())));
    } else if (!starts) {
      node.warn(fmt::format("requiring {} has no effect: it arrives during the battle",
                            ticked(ids.back())));
    }
  }
  return ids;
}

void check_room(const Node& node, int max_units, const Scenario& scenario) {
  const RosterRules& roster = scenario.roster;
  int always = 0;
  int if_joined = 0;
  bool leader_fielded = false;
  for (const Deployment& unit : scenario.deployments) {
    const bool required = !unit.controllable || contains(roster.required_units, unit.unit_id) ||
                          contains(roster.required_officers, unit.officer_id);
    if (unit.team != Team::player || !required) continue;
    ++(unit.requires_joined ? if_joined : always);
    leader_fielded = leader_fielded || unit.controllable;
  }
  if (always > max_units) {
    node.fault(fmt::format("`max_units` is {}, but {} units are required or protected", max_units,
                           always));
  } else if (always == max_units && !leader_fielded) {
    node.fault(fmt::format("`max_units` is {}, which protected units fill by themselves", always));
  } else if (always + if_joined > max_units) {
    node.warn(fmt::format("`max_units` is {}, but up to {} units are required or protected",
                          max_units, always + if_joined));
  }
}

void check_formation_cell(const Node& node, Cell cell, const ScenarioDraft& draft) {
  if (!draft.map_sized || !draft.all_units_read) return;
  bool any_leader = false;
  bool usable = false;
  for (const Placement& placement : draft.placements) {
    const Deployment& unit = placement.deployment;
    if (placement.event) continue;
    if (placement.is_on(Team::enemy) && placement.cell == cell) {
      node.warn(fmt::format("the enemy {} starts on the formation cell {}", ticked(unit.unit_id),
                            spelt(cell)));
    }
    if (!placement.may_lead(Team::player)) continue;
    const auto& move_type = placement.move_type;
    any_leader = true;
    usable = usable || !move_type || can_stand(draft.scenario.map, cell, *move_type);
  }
  if (any_leader && !usable) {
    node.mistake(fmt::format("the formation cell {} is {}, impassable for all the player's units",
                             spelt(cell), ticked(draft.scenario.map.terrain_at(cell).id)));
  }
}

}  // namespace

void read_briefing(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::briefing);
  Briefing& briefing = draft.scenario.briefing;
  assign(briefing.title, object["title"].text());
  assign(briefing.location, object["location"].text());
  read_briefing_lines(object["lines"], {}, briefing);
  for (const Node& entry : object["conditional_lines"].list()) {
    Object block = entry.object(shapes::conditional_lines);
    read_briefing_lines(block["lines"].required(),
                        read_wanted_flags(block["campaign_flags"], draft), briefing);
  }
}

void read_shop(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::shop);
  draft.scenario.shop.sell_percent = object["sell_percent"].integer(0, 100);
  read_shop_entries(object["items"], {}, draft);
  for (const Node& entry : object["conditional_items"].list()) {
    Object block = entry.object(shapes::conditional_items);
    read_shop_entries(block["items"].required(), read_wanted_flags(block["campaign_flags"], draft),
                      draft);
  }
}

void read_roster_rules(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::roster);
  RosterRules& roster = draft.scenario.roster;
  roster.max_units = object["max_units"].integer(1, max_units_in_battle);
  roster.min_level = draft.catalog->read_level(object["min_level"], 1);
  roster.required_officers = read_required(object["required_officers"], &UnitFilter::officer_ids,
                                           draft.catalog->officers, draft);
  roster.required_units =
      read_required(object["required_units"], &UnitFilter::unit_ids, draft.units, draft);
  std::erase(roster.required_officers, "");
  if (roster.max_units) check_room(object["max_units"], *roster.max_units, draft.scenario);
}

void read_formation(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::formation);
  std::set<Cell> seen;
  for (const Node& entry : object["cells"].list()) {
    const auto cell = read_map_cell(entry, draft);
    if (!cell) continue;
    if (!seen.insert(*cell).second) {
      entry.mistake(fmt::format("the formation cell {} is listed twice", spelt(*cell)));
      continue;
    }
    check_formation_cell(entry, *cell, draft);
    draft.scenario.formation.push_back(*cell);
  }
}

}  // namespace guandu::pack
