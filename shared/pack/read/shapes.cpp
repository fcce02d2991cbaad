#include "shared/pack/read/shapes.hpp"

namespace guandu::pack::shapes {
namespace {

constexpr Shape::Stray flags_go_in_when{
    "campaign_flags", "to depend on a flag, use an event with `campaign_flags` inside its `when`"};
constexpr Shape::Stray flags_go_in_lines{
    "campaign_flags",
    "lines depend on a flag in the briefing's `conditional_lines`, or in an event"};
constexpr Shape::Stray flags_go_in_items{
    "campaign_flags", "wares depend on a flag in a block of the shop's `conditional_items`"};
constexpr Shape::Stray flags_gate_parts{
    "campaign_flags",
    "only an event's `when`, `conditional_lines` and `conditional_items` depend on flags"};
constexpr Shape::Stray only_conditions_wait{
    "after_event", "only a victory or defeat condition can wait for an event"};

std::vector<Shape::Stray> strays(Keys keys, std::string_view advice) {
  std::vector<Shape::Stray> all;
  for (const std::string_view key : keys) all.push_back({key, advice});
  return all;
}

const std::vector<Shape::Stray> set_by_deployments =
    strays({"perception", "initiative", "stance", "ai"},
           "it is set for each unit, in a scenario's `deployments`");

}  // namespace

const Shape stats{"stats", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape grades{"grades", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape equipment{"equipment", {"weapon", "armor", "accessory"}};
const Shape equipment_slots{"equipment_slots", {"weapon", "armor", "accessory"}};
const Shape auto_skill{"auto_skill", {"kind", "chance", "count", "amount", "percent"}};
const Shape officer{"officer",
                    {"name", "faction", "class_id", "level", "exp", "base", "growth_bonus",
                     "skills", "equipment", "auto_skill"},
                    {{"base", &stats}, {"equipment", &equipment}, {"auto_skill", &auto_skill}},
                    set_by_deployments};
const Shape promotion{"promotion", {"level", "to"}};
const Shape unit_class{"unit_class",
                       {"name", "tier", "move_type", "move", "attack_range", "skills", "growth",
                        "base", "base_bonus", "equipment_slots", "promotion"},
                       {{"base", &stats},
                        {"growth", &grades},
                        {"equipment_slots", &equipment_slots},
                        {"promotion", &promotion}},
                       set_by_deployments};
const Shape skill{"skill",
                  {"name", "description", "kind", "target", "mp_cost", "range", "power", "stat",
                   "shape", "size", "pierce", "walls", "noise", "fixed_damage"}};
const Shape terrain{"terrain",
                    {"id", "name", "color", "defense", "avoid", "blocks_sight", "move_cost"}};
const Shape effect{"effect", {"type", "amount"}};
const Shape item{"item",
                 {"name", "description", "kind", "weapon_type", "armor_type", "accessory_type",
                  "range", "bonuses", "effects", "price", "durability", "max_enhancement",
                  "grants_skills", "noise", "fixed_damage"},
                 {{"bonuses", &stats}},
                 {{"skills", "the key for the skills that gear gives is `grants_skills`"},
                  {"stock", "a stock belongs to an entry of a scenario's `shop.items`"},
                  {"unlock_flag", "a lock belongs to an entry of a scenario's `shop.items`"}}};
const Shape growth_table{"growth_table", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape growth_by_grade{"growth_by_grade", {"E", "D", "C", "B", "A", "S"}};
const Shape rules{
    "rules",
    {"default_base", "growth", "counter_percent", "exp_hit", "exp_counter_hit", "exp_miss",
     "exp_skill", "exp_defeat", "exp_percent_per_level", "exp_per_level", "max_level",
     "sell_percent", "max_enhancement", "enhance_percent", "repair_percent"},
    {{"default_base", &stats}, {"growth", &growth_table}},
    strays({"turn_order", "stealth", "fog", "emergency_turns", "no_random", "awareness_level"},
           "each scenario sets it in its own `rules`")};
const Shape chapter{"chapter",
                    {"id", "title", "path", "city"},
                    {},
                    {flags_gate_parts, {"date", "a chapter's date goes in its scenario's file"}}};
const Shape campaign_world{"campaign_world", {"id", "nation", "income_percent"}};
const Shape campaign{"campaign",
                     {"id", "title", "start_scenario", "start_date", "initial_joined_officers",
                      "scenarios", "events", "world"},
                     {{"world", &campaign_world}}};
const Shape scenario_rules{
    "scenario_rules",
    {"turn_order", "stealth", "fog", "emergency_turns", "no_random", "awareness_level"}};
const Shape room{"room", {"id", "rect", "cells"}};
const Shape spawns{"spawns", {"player", "enemy"}};
const Shape perception{"perception", {"sight", "hearing", "around"}};
const Shape picker{"picker", {"skill", "when", "mode", "pickers"}};
const Shape conduct{
    "conduct", {"patrol", "personality", "mode", "pickers"}, {{"pickers", &picker}}};
const Shape patrol_node{"patrol_node", {"pos", "facing", "reverse_facing"}};
const Shape patrol{"patrol", {"id", "nodes"}, {{"nodes", &patrol_node}}};
const Shape ground_item{"ground_item", {"item_id", "pos", "count"}, {}, {flags_gate_parts}};
const Shape trap{"trap", {"skill_id", "team", "pos"}, {}, {flags_gate_parts}};
const Shape map{"map",
                {"rows", "width", "height", "rooms", "openings", "walls", "spawns", "exits"}};
const Shape deployment{"deployment",
                       {"unit_id",
                        "id",
                        "officer_id",
                        "name",
                        "class_id",
                        "team",
                        "pos",
                        "level",
                        "exp",
                        "base",
                        "hp",
                        "max_hp",
                        "mp",
                        "max_mp",
                        "atk",
                        "def",
                        "int",
                        "agi",
                        "move",
                        "move_type",
                        "min_range",
                        "range",
                        "skills",
                        "equipment",
                        "requires_joined",
                        "controllable",
                        "persist_progression",
                        "ai_target_priority",
                        "cost",
                        "facing",
                        "initiative",
                        "crouching",
                        "invisible",
                        "perception",
                        "stance",
                        "guard_pos",
                        "guard_radius",
                        "ai",
                        "auto_skill"},
                       {{"equipment", &equipment}, {"perception", &perception}, {"ai", &conduct}},
                       {flags_go_in_when,
                        only_conditions_wait,
                        {"when", "a unit that comes later is spawned by an event"},
                        {"turn", "a unit that comes later is spawned by an event"}}};
const Shape auto_enemy{
    "auto_enemy",
    {"unit_id", "id",  "officer_id", "name", "class_id", "team",      "slot",
     "level",   "exp", "base",       "hp",   "max_hp",   "mp",        "max_mp",
     "atk",     "def", "int",        "agi",  "skills",   "equipment", "auto_skill"},
    {{"equipment", &equipment}, {"auto_skill", &auto_skill}},
    {{"pos", "an auto-battle has no map; an enemy may have a `slot`, from 0 to 4"}}};
const Shape auto_rewards{"auto_rewards", {"gold", "exp"}};
const Shape auto_battle{"auto_battle", {"enemies", "rewards"}, {{"rewards", &auto_rewards}}};
const Shape interlude{"interlude", {"script", "entry", "cast", "battles"}, {}, {flags_gate_parts}};
const Shape objectives{"objectives", {"victory", "defeat"}};
const Shape conditions{"conditions",
                       {"victory", "defeat"},
                       {{"victory", &condition}, {"defeat", &condition}},
                       {flags_gate_parts}};
const Shape condition{
    "condition",
    {"type", "team", "unit_ids", "officer_ids", "turn", "pos", "conditions", "after_event",
     "survivors"},
    {},
    {{"campaign_flags",
      "name an event with `campaign_flags` inside its `when` as the `after_event`"}}};
const Shape line{"line", {"speaker", "text"}, {}, {flags_go_in_lines}};
const Shape trigger{"trigger",
                    {"type", "team", "unit_ids", "officer_ids", "turn", "pos", "campaign_flags"},
                    {},
                    {only_conditions_wait}};
const Shape action{
    "action",
    {"type", "text", "lines", "victory", "defeat", "deployment", "deployments", "team", "unit_ids",
     "officer_ids", "stance", "guard_pos", "guard_radius", "name", "percent", "rect", "cells"},
    {{"deployment", &deployment}},
    {flags_go_in_when, only_conditions_wait}};
const Shape event{"event",
                  {"id", "once", "when", "actions"},
                  {{"when", &trigger}, {"actions", &action}},
                  {only_conditions_wait}};
const Shape conditional_lines{"conditional_lines", {"campaign_flags", "lines"}};
const Shape briefing{
    "briefing", {"title", "location", "lines", "conditional_lines"}, {}, {flags_go_in_lines}};
const Shape shop_entry{
    "shop_entry",
    {"item_id", "stock", "unlock_flag"},
    {},
    {flags_go_in_items, {"price", "a price belongs to the item, in `defs/items.json`"}}};
const Shape conditional_items{
    "conditional_items", {"campaign_flags", "items"}, {{"items", &shop_entry}}};
const Shape shop{"shop",
                 {"items", "conditional_items", "sell_percent"},
                 {{"items", &shop_entry}},
                 {flags_go_in_items}};
const Shape roster{"roster",
                   {"max_units", "min_level", "required_officers", "required_units"},
                   {},
                   {flags_gate_parts}};
const Shape formation{"formation", {"cells"}, {}, {flags_gate_parts}};
const Shape rewards{
    "rewards",
    {"gold", "items", "join_officers", "leave_officers", "occupy_cities", "destroy_nations"},
    {},
    {flags_gate_parts, {"set_flags", "only one of the `post_battle_choices` can set flags"}}};
const Shape choice{
    "choice",
    {"id", "label", "description", "set_flags", "gold", "items", "join_officers", "leave_officers",
     "occupy_cities", "destroy_nations"},
    {},
    {flags_gate_parts, {"rewards", "write `gold`, `items` and the officers in the choice itself"}}};
const Shape scenario{"scenario",
                     {"id",
                      "name",
                      "mode",
                      "date",
                      "map",
                      "objectives",
                      "conditions",
                      "briefing",
                      "shop",
                      "roster",
                      "formation",
                      "deployments",
                      "units",
                      "events",
                      "rewards",
                      "post_battle_dialogue",
                      "post_battle_choices",
                      "rules",
                      "patrols",
                      "ground_items",
                      "traps",
                      "interlude"},
                     {{"map", &map},
                      {"rules", &scenario_rules},
                      {"objectives", &objectives},
                      {"conditions", &conditions},
                      {"briefing", &briefing},
                      {"shop", &shop},
                      {"roster", &roster},
                      {"formation", &formation},
                      {"rewards", &rewards},
                      {"interlude", &interlude}},
                     {flags_gate_parts}};
const Shape city{"city", {"name", "level", "province", "position", "neighbours", "battlefield"}};
const Shape landform{"landform", {"kind", "name", "points"}};
const Shape levy_classes{"levy_classes", {"leadership", "strength", "intel", "garrison"}};
const Shape world_map{
    "world_map",
    {"id", "name", "width", "height", "classes", "battlefield", "cities", "landforms"},
    {{"classes", &levy_classes}}};
const Shape world_constants{
    .name = "world_constants", .keys = {"staticEventHandlers"}, .foreign = true};
const Shape world_file{.name = "world_file",
                       .keys = {"id", "title", "description", "map", "conquest", "startYear",
                                "history", "nation", "general", "general_ex", "general_neutral",
                                "events", "initialEvents", "ignoreDefaultEvents", "const"},
                       .nests = {{"const", &world_constants}},
                       .foreign = true};

std::vector<const Shape*> all() {
  return {&stats,
          &grades,
          &equipment,
          &equipment_slots,
          &officer,
          &promotion,
          &unit_class,
          &skill,
          &terrain,
          &effect,
          &item,
          &growth_table,
          &growth_by_grade,
          &rules,
          &chapter,
          &campaign,
          &scenario_rules,
          &room,
          &spawns,
          &perception,
          &picker,
          &conduct,
          &patrol_node,
          &patrol,
          &ground_item,
          &trap,
          &map,
          &deployment,
          &objectives,
          &conditions,
          &condition,
          &line,
          &trigger,
          &action,
          &event,
          &conditional_lines,
          &briefing,
          &shop_entry,
          &conditional_items,
          &shop,
          &roster,
          &formation,
          &rewards,
          &choice,
          &scenario,
          &auto_skill,
          &auto_enemy,
          &auto_rewards,
          &auto_battle,
          &interlude,
          &campaign_world,
          &city,
          &landform,
          &levy_classes,
          &world_map,
          &world_constants,
          &world_file};
}

}  // namespace guandu::pack::shapes
