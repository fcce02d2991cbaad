// What lies on a scenario's map at the start: items and traps.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

std::string read_trap_skill(const Node& node, const Catalog& catalog) {
  std::string id = catalog.skills.read(node);
  if (!catalog.skills.is_sound(id, {"kind"}) ||
      catalog.defs.skills.at(id).kind == SkillKind::trap) {
    return id;
  }
  Names traps;
  for (const auto& [other_id, skill] : catalog.defs.skills) {
    if (skill.kind == SkillKind::trap) traps.emplace_back(other_id);
  }
  node.fault(fmt::format("the skill {} is not of the kind `trap`{}", ticked(id),
                         node.document().is_full() ? "" : hint_for(id, traps)));
  return id;
}

}  // namespace

void read_ground_items(const Node& node, ScenarioDraft& draft) {
  for (const Node& entry : node.at_most(limits::objects).list()) {
    Object object = entry.object(shapes::ground_item);
    PlacedItem item{draft.catalog->items.read(object["item_id"].required())};
    assign(item.count, object["count"].integer(1, limits::pile));
    const auto cell = read_map_cell(object["pos"].required(), draft);
    if (!cell) continue;
    item.cell = *cell;
    draft.scenario.ground_items.push_back(std::move(item));
    draft.objects.push_back({object["pos"], *cell});
  }
}

void read_traps(const Node& node, ScenarioDraft& draft) {
  std::map<std::pair<Team, Cell>, int> lines;
  for (const Node& entry : node.at_most(limits::objects).list()) {
    Object object = entry.object(shapes::trap);
    std::string skill_id = read_trap_skill(object["skill_id"].required(), *draft.catalog);
    const auto team = read_team(object["team"].required());
    const auto cell = read_map_cell(object["pos"].required(), draft);
    if (!team || !cell) continue;
    if (const auto [first, fresh] = lines.try_emplace({*team, *cell}, entry.line()); !fresh) {
      object["pos"].fault(
          fmt::format("this team has a trap on {} already (line {})", spelt(*cell), first->second));
      continue;
    }
    draft.scenario.traps.push_back({std::move(skill_id), *team, *cell});
    draft.objects.push_back({object["pos"], *cell});
  }
}

}  // namespace guandu::pack
