// Every kind of object in a pack, with its keys. A test holds the schemas to this list.
#pragma once

#include <vector>

#include "shared/pack/json/node.hpp"

namespace guandu::pack::shapes {

extern const Shape stats;
extern const Shape grades;
extern const Shape equipment;
extern const Shape equipment_slots;
extern const Shape officer;
extern const Shape promotion;
extern const Shape unit_class;
extern const Shape skill;
extern const Shape terrain;
extern const Shape effect;
extern const Shape item;
extern const Shape growth_table;
extern const Shape growth_by_grade;
extern const Shape rules;
extern const Shape chapter;
extern const Shape campaign;
extern const Shape scenario_rules;
extern const Shape room;
extern const Shape spawns;
extern const Shape perception;
extern const Shape picker;
extern const Shape conduct;
extern const Shape patrol_node;
extern const Shape patrol;
extern const Shape ground_item;
extern const Shape trap;
extern const Shape map;
extern const Shape deployment;
extern const Shape objectives;
extern const Shape conditions;
extern const Shape condition;
extern const Shape line;
extern const Shape trigger;
extern const Shape action;
extern const Shape event;
extern const Shape conditional_lines;
extern const Shape briefing;
extern const Shape shop_entry;
extern const Shape conditional_items;
extern const Shape shop;
extern const Shape roster;
extern const Shape formation;
extern const Shape rewards;
extern const Shape choice;
extern const Shape scenario;
extern const Shape auto_skill;
extern const Shape auto_enemy;
extern const Shape auto_rewards;
extern const Shape auto_battle;
extern const Shape interlude;
extern const Shape campaign_world;
extern const Shape city;
extern const Shape landform;
extern const Shape levy_classes;
extern const Shape world_map;
extern const Shape world_constants;
extern const Shape world_file;

std::vector<const Shape*> all();

}  // namespace guandu::pack::shapes
