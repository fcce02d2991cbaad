#include "shared/pack/read/shapes.hpp"

namespace guandu::pack::shapes {

const Shape stats{"stats", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape grades{"grades", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape equipment{"equipment", {"weapon", "armor", "accessory"}};
const Shape equipment_slots{"equipment_slots", {"weapon", "armor", "accessory"}};
const Shape officer{
    "officer",
    {"name", "faction", "class_id", "level", "exp", "base", "growth_bonus", "skills", "equipment"}};
const Shape promotion{"promotion", {"level", "to"}};
const Shape unit_class{"unit_class",
                       {"name", "tier", "move_type", "move", "attack_range", "skills", "growth",
                        "base", "base_bonus", "equipment_slots", "promotion"}};
const Shape skill{"skill",
                  {"name", "description", "kind", "target", "mp_cost", "range", "power", "stat"}};
const Shape terrain{"terrain", {"id", "name", "color", "defense", "avoid", "move_cost"}};
const Shape effect{"effect", {"type", "amount"}};
const Shape item{"item",
                 {"name", "description", "kind", "weapon_type", "armor_type", "accessory_type",
                  "range", "bonuses", "effects", "price", "durability", "max_enhancement"}};
const Shape growth_table{"growth_table", {"hp", "mp", "atk", "def", "int", "agi"}};
const Shape growth_by_grade{"growth_by_grade", {"E", "D", "C", "B", "A", "S"}};
const Shape rules{
    "rules",
    {"default_base", "growth", "counter_percent", "exp_hit", "exp_counter_hit", "exp_miss",
     "exp_skill", "exp_defeat", "exp_percent_per_level", "exp_per_level", "max_level",
     "sell_percent", "max_enhancement", "enhance_percent", "repair_percent"}};
const Shape chapter{"chapter", {"id", "title", "path"}};
const Shape campaign{"campaign",
                     {"id", "title", "start_scenario", "start_date", "initial_joined_officers",
                      "scenarios", "events"}};
const Shape map{"map", {"rows", "width", "height"}};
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
                        "ai_target_priority"}};
const Shape objectives{"objectives", {"victory", "defeat"}};
const Shape conditions{"conditions", {"victory", "defeat"}};
const Shape condition{
    "condition",
    {"type", "team", "unit_ids", "officer_ids", "turn", "pos", "conditions", "after_event"}};
const Shape line{"line", {"speaker", "text"}};
const Shape trigger{"trigger",
                    {"type", "team", "unit_ids", "officer_ids", "turn", "pos", "campaign_flags"}};
const Shape action{"action",
                   {"type", "text", "lines", "victory", "defeat", "deployment", "deployments"}};
const Shape event{"event", {"id", "once", "when", "actions"}};
const Shape conditional_lines{"conditional_lines", {"campaign_flags", "lines"}};
const Shape briefing{"briefing", {"title", "location", "lines", "conditional_lines"}};
const Shape shop_entry{"shop_entry", {"item_id", "stock", "unlock_flag"}};
const Shape conditional_items{"conditional_items", {"campaign_flags", "items"}};
const Shape shop{"shop", {"items", "conditional_items", "sell_percent"}};
const Shape roster{"roster", {"max_units", "required_officers", "required_units"}};
const Shape formation{"formation", {"cells"}};
const Shape rewards{"rewards", {"gold", "items", "join_officers", "leave_officers"}};
const Shape choice{"choice",
                   {"id", "label", "description", "set_flags", "gold", "items", "join_officers",
                    "leave_officers"}};
const Shape scenario{"scenario",
                     {"id", "name", "mode", "date", "map", "objectives", "conditions", "briefing",
                      "shop", "roster", "formation", "deployments", "units", "events", "rewards",
                      "post_battle_dialogue", "post_battle_choices"}};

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
          &scenario};
}

}  // namespace guandu::pack::shapes
