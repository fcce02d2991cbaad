#include <fmt/core.h>

#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// `Shape` alone is that of a JSON object here.
using Area = guandu::Shape;

void take_defaults_of(SkillKind kind, Skill& skill) {
  skill.kind = kind;
  if (kind == SkillKind::heal || kind == SkillKind::shout) skill.target = SkillTarget::ally;
  if (kind != SkillKind::shout) return;
  skill.range = {0, 0};
  skill.shape = Area::radius;
  skill.size = 6;
  skill.walls = WallRule::ignore;
  skill.noise = 5;
}

void read_target(const Node& node, bool kind_known, Skill& skill) {
  const auto target = node.one_of("skill target", {"enemy", "ally", "self"});
  if (!target) return;
  skill.target = static_cast<SkillTarget>(*target);
  if (skill.target == SkillTarget::self) skill.range = {0, 0};
  if (!kind_known) return;
  const bool at_foes = skill.target == SkillTarget::enemy;
  if (skill.kind == SkillKind::damage && !at_foes) {
    node.warn("this skill hurts its own side; did you mean `enemy`?");
  } else if (skill.kind == SkillKind::heal && at_foes) {
    node.warn("this skill heals foes; did you mean `ally`?");
  } else if (skill.kind == SkillKind::shout && skill.target != SkillTarget::ally) {
    node.mistake("a shout alerts allies; did you mean `ally`?");
  }
}

void read_line_or_cone(Object& object, Skill& skill) {
  if (skill.kind == SkillKind::trap) {
    object["shape"].fault("a trap faces no way, so its shape is `single` or `radius`");
  } else if (skill.target == SkillTarget::self) {
    object["shape"].mistake("a line or cone starts in front of its user, so it cannot hit `self`");
  }
  if (skill.shape == Area::line) assign(skill.pierce, object["pierce"].boolean());
  if (skill.size == 0 && object["size"].is_sound()) {
    object["size"].fault("a line or cone needs a `size` of at least 1");
  }
  skill.range = {1, std::max(1, skill.size)};
  skill.walls = WallRule::block;
}

// In the order of Area.
const Names area_names{"single", "radius", "line", "cone"};

void read_area(Object& object, Skill& skill) {
  if (const auto shape = object["shape"].one_of("shape", area_names)) {
    skill.shape = static_cast<Area>(*shape);
  }
  if (skill.shape != Area::single) {
    const bool has_default = skill.kind == SkillKind::shout;
    const Node size = has_default ? object["size"] : object["size"].required();
    assign(skill.size, size.integer(0, limits::area));
  } else {
    skill.size = 0;
  }
  if (skill.takes_a_direction()) {
    read_line_or_cone(object, skill);
    return;
  }
  assign(skill.range, read_range(object["range"]));
  if (skill.target == SkillTarget::self && skill.range.min > skill.size) {
    object["range"].warn("a skill aimed at `self` needs a range that starts at 0");
  }
  if (const auto rule = object["walls"].one_of("wall rule", {"block", "over", "ignore"})) {
    skill.walls = static_cast<WallRule>(*rule);
  }
}

void read_strength(Object& object, Skill& skill) {
  if (skill.kind != SkillKind::heal) {
    skill.fixed_damage = object["fixed_damage"].integer(0, limits::stat);
  }
  assign(skill.power, object["power"].integer(0, limits::stat));
  if (const auto stat = object["stat"].one_of("stat", shapes::stats.keys)) {
    skill.stat = all_stats.at(*stat);
  }
  if (skill.fixed_damage && skill.power > 0) {
    object["power"].warn("`power` has no effect beside `fixed_damage`");
  }
}

Skill read_skill(const Node& entry, Object& object) {
  // In the order of SkillKind.
  static const Names kinds{"damage", "heal", "shout", "trap"};
  Skill skill{.name = entry.key_as_id()};
  assign(skill.name, object["name"].filled_text());
  assign(skill.description, object["description"].text());
  const auto kind = object["kind"].required().one_of("skill kind", kinds);
  take_defaults_of(static_cast<SkillKind>(kind.value_or(0)), skill);
  if (skill.kind != SkillKind::trap) read_target(object["target"], kind.has_value(), skill);
  read_area(object, skill);
  assign(skill.mp_cost, object["mp_cost"].integer(0, limits::stat));
  assign(skill.noise, object["noise"].integer(0, limits::distance));
  if (skill.kind != SkillKind::shout) read_strength(object, skill);
  if (kind && object["shape"].is_sound()) {
    object.warn_of_unread(fmt::format("a `{}` skill of the shape `{}`", kinds[*kind],
                                      area_names[static_cast<std::size_t>(skill.shape)]));
  }
  return skill;
}

}  // namespace

void read_skills(const Node& file, Catalog& catalog) {
  read_table(file, shapes::skill, catalog.skills, catalog.defs.skills, read_skill);
}

}  // namespace guandu::pack
