#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

Skill read_skill(const Node& entry, Object& object) {
  Skill skill{.name = entry.key_as_id()};
  assign(skill.name, object["name"].filled_text());
  assign(skill.description, object["description"].text());
  const auto kind = object["kind"].required().one_of("skill kind", {"damage", "heal"});
  skill.kind = static_cast<SkillKind>(kind.value_or(0));
  const bool heals = skill.kind == SkillKind::heal;
  skill.target = heals ? SkillTarget::ally : SkillTarget::enemy;
  if (const auto target = object["target"].one_of("skill target", {"enemy", "ally", "self"})) {
    skill.target = static_cast<SkillTarget>(*target);
  }
  if (kind && heals == (skill.target == SkillTarget::enemy)) {
    object["target"].warn(heals ? "this skill heals foes; did you mean `ally`?"
                                : "this skill hurts its own side; did you mean `enemy`?");
  }
  if (skill.target == SkillTarget::self) skill.range = {0, 0};
  assign(skill.range, read_range(object["range"]));
  if (skill.target == SkillTarget::self && skill.range.min > 0) {
    object["range"].warn("a skill aimed at `self` needs a range that starts at 0");
  }
  assign(skill.mp_cost, object["mp_cost"].integer(0, limits::stat));
  assign(skill.power, object["power"].integer(0, limits::stat));
  if (const auto stat = object["stat"].one_of("stat", shapes::stats.keys)) {
    skill.stat = all_stats.at(*stat);
  }
  return skill;
}

}  // namespace

void read_skills(const Node& file, Catalog& catalog) {
  read_table(file, shapes::skill, catalog.skills, catalog.defs.skills, read_skill);
}

}  // namespace guandu::pack
