#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

void read_growth_table(const Node& node, PerStat<PerGrade>& growth) {
  Object by_stat = node.object(shapes::growth_table);
  for (const Stat stat : all_stats) {
    Object by_grade = by_stat[key_of(stat)].object(shapes::growth_by_grade);
    for (std::size_t grade = 0; grade < growth[stat].size(); ++grade) {
      assign(growth[stat][grade],
             by_grade[shapes::growth_by_grade.keys[grade]].integer(0, limits::growth_by_grade));
    }
  }
}

}  // namespace

void read_rules(const Node& file, Catalog& catalog) {
  Rules& rules = catalog.defs.rules;
  Object object = file.required().object(shapes::rules);
  const SomeStats base = read_base(object["default_base"]);
  for (const Stat stat : all_stats) assign(rules.default_base[stat], base[stat]);
  read_growth_table(object["growth"], rules.growth);
  assign(rules.counter_percent, object["counter_percent"].integer(0, limits::percent));
  assign(rules.exp_hit, object["exp_hit"].integer(0, limits::exp));
  assign(rules.exp_counter_hit, object["exp_counter_hit"].integer(0, limits::exp));
  assign(rules.exp_miss, object["exp_miss"].integer(0, limits::exp));
  assign(rules.exp_skill, object["exp_skill"].integer(0, limits::exp));
  assign(rules.exp_defeat, object["exp_defeat"].integer(0, limits::exp));
  assign(rules.exp_percent_per_level, object["exp_percent_per_level"].integer(0, 100));
  // Above 100, buying and selling back would mint gold.
  assign(rules.sell_percent, object["sell_percent"].integer(0, 100));
  assign(rules.max_enhancement, object["max_enhancement"].integer(0, limits::enhancement));
  assign(rules.enhance_percent, object["enhance_percent"].integer(0, limits::percent));
  assign(rules.repair_percent, object["repair_percent"].integer(0, limits::percent));

  // Other files are measured against these two, so one that is unreadable is taken at its widest.
  const auto read_cap = [&](std::string_view key, int& cap, int widest) {
    if (object[key] || !object) cap = object[key].integer(1, widest).value_or(widest);
  };
  read_cap("exp_per_level", rules.exp_per_level, limits::exp);
  read_cap("max_level", rules.max_level, limits::level);
}

}  // namespace guandu::pack
