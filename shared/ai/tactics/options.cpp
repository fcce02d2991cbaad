#include "shared/ai/tactics/options.hpp"

#include "shared/battle/items.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/vitals.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;
using Stop = Ground::Stop;

constexpr Worth per_priority_point = 600;
constexpr Worth for_using_an_item = 500;
// After this many turns without a blow, a unit strikes even if the counter would be its end.
constexpr int turns_to_recklessness = 10;
// A deed is tried from this many of the best stops, so that two units need not want the same one.
constexpr int stops_per_deed = 2;

class Surveyor {
 public:
  Surveyor(const Situation& situation, const Unit& unit, Stance stance, const Ground& ground)
      : situation_(situation),
        view_(situation.view),
        scales_(situation.scales),
        unit_(unit),
        stance_(stance),
        ground_(ground) {}

  std::vector<Option> survey() && {
    for (const Unit& target : view_.units()) {
      if (!target.fielded()) continue;
      if (target.team() != unit_.team()) {
        weigh_attacks(target);
      } else {
        weigh_items(target);
      }
    }
    for (const std::string& skill_id : unit_.sheet().skills) {
      const Skill& skill = view_.defs().skills.at(skill_id);
      if (skill.mp_cost > unit_.status.mp) continue;
      if (!skill.does_harm() && skill.kind != SkillKind::heal) continue;
      if (skill.takes_a_direction()) {
        weigh_sweeps(skill_id, skill);
      } else {
        weigh_casts(skill_id, skill);
      }
    }
    std::ranges::stable_sort(options_, std::greater{}, &Option::worth);
    return std::move(options_);
  }

 private:
  // What a deed comes to, apart from where it is done.
  struct Effect {
    Worth worth = 0;
    bool does_harm = false;
    int own_healing = 0;
    const Unit* victim = nullptr;
    int damage = 0;
  };

  bool is_near(Cell cell, int steps) const {
    return distance(unit_.position(), cell) <= unit_.sheet().move + steps;
  }

  // Under fog, a unit that turns its back on a foe may no longer be able to name it.
  bool can_name(const Stop& stop, const Unit& target) const {
    return !view_.rules().fog || stop.cell == unit_.position() ||
           battle::stays_in_view(view_, unit_, ground_.pose_on(stop), target);
  }

  Worth worth_of_wounding(const Unit& foe, int damage) const {
    return scales_.of_hp(foe, battle::hp_lost(foe, damage)) +
           (damage >= foe.status.hp ? scales_.of_defeat(foe) : 0);
  }

  Worth worth_of_picking(const Unit& foe, const Skill* skill) const {
    const auto means = static_cast<std::uint32_t>(skill == nullptr ? 1 : 2 + skill->mp_cost);
    return (per_priority_point * foe.identity.target_priority) +
           ground_.whim_about(foe.position(), means, situation_.temper.misjudgement);
  }

  // Scratches are not worth an action. The closer to falling, the more each point counts.
  Worth worth_of_healing(const Unit& ally, int healing, int at_percent) const {
    const int percent = 100 * ally.status.hp / ally.stat(Stat::hp);
    if (healing == 0 || percent > at_percent) return 0;
    return scales_.of_hp(ally, healing) * (175 - percent) / 100;
  }

  // MP is worth an action only where it brings a caster back into play.
  Worth worth_of_mp(const Unit& ally, int gain) const {
    const auto can_cast_with = [&](int mp) {
      return std::ranges::any_of(ally.sheet().skills, [&](const std::string& skill_id) {
        return view_.defs().skills.at(skill_id).mp_cost <= mp;
      });
    };
    const bool revives = gain > 0 && ally.identity.controllable && !can_cast_with(ally.status.mp) &&
                         can_cast_with(ally.status.mp + gain);
    return revives ? for_using_an_item + scales_.of_mp(ally, gain) : 0;
  }

  void weigh_attacks(const Unit& foe) {
    const Range range = unit_.sheet().range;
    if (!is_near(foe.position(), range.max)) return;
    for (const Stop& stop : ground_.stops()) {
      if (!stop.may_act || !range.covers(distance(stop.cell, foe.position()))) continue;
      if (battle::check_attack_from(view_, unit_, stop.cell, foe) || !can_name(stop, foe)) continue;
      const battle::Exchange exchange = battle::attack_exchange(view_, unit_, stop.cell, foe);
      if (exchange.blow.damage == 0) continue;
      Worth expected = 0;
      for (const battle::Outcome& outcome : battle::outcomes_of(exchange, unit_, foe)) {
        expected += worth_of(outcome, stop, foe) * outcome.chance;
      }
      const battle::Blow counter = exchange.counter.value_or(battle::Blow{});
      options_.push_back(
          {.stop = stop.cell,
           .order = battle::Attack{unit_.id, foe.id},
           .worth =
               (expected / 10'000) + situation_.temper.eagerness + worth_of_picking(foe, nullptr),
           .does_harm = true,
           .victim = &foe,
           .damage = exchange.blow.damage,
           .hit_percent = exchange.blow.hit_percent,
           .counter = scales_.of_hp(unit_, counter.damage) * counter.hit_percent / 100});
    }
  }

  Worth worth_of(const battle::Outcome& outcome, const Stop& stop, const Unit& foe) const {
    const Worth won = worth_of_wounding(foe, foe.status.hp - outcome.target_hp);
    if (stance_ == Stance::charge || situation_.turns_idle >= turns_to_recklessness)
      return won + stop.footing;
    // The longer a stand-off has lasted, the less a counter deters.
    const Worth lost = scales_.of_hp(unit_, unit_.status.hp - outcome.unit_hp) * 75 /
                       (100 + 50 * std::max(0, situation_.turns_idle - 1));
    if (outcome.unit_hp == 0) return won - lost - scales_.of_defeat(unit_) + stop.footing;
    return won - lost +
           ground_.worth_of(stop, outcome.unit_hp, outcome.target_hp == 0 ? foe.id : UnitId::none);
  }

  void weigh_items(const Unit& ally) {
    for (const auto& stack : view_.inventory().consumables) {
      const Item& item = view_.defs().items.at(stack.first);
      const int healing = battle::hp_restored(ally, item.heals_hp);
      const int dire = contains(situation_.goals.precious, ally.id) ? 60 : 45;
      const Worth worth = std::max(worth_of_healing(ally, healing, dire),
                                   worth_of_mp(ally, battle::mp_restored(ally, item.heals_mp)));
      if (worth == 0) continue;
      offer({.worth = worth - for_using_an_item, .own_healing = ally.id == unit_.id ? healing : 0},
            battle::UseItem{unit_.id, stack.first, ally.id}, [&](const Stop& stop) {
              return !battle::check_item_from(view_, unit_, stop.cell, stack.first, ally);
            });
    }
  }

  Effect effect_of(const battle::Casting& casting, std::span<const UnitId> covered) const {
    Effect effect;
    for (const UnitId id : covered) {
      const Unit& target = *view_.find_unit(id);
      const battle::Blow blow = battle::skill_blow(view_, casting, target);
      if (target.team() == unit_.team()) {
        effect.worth += worth_of_healing(target, blow.healing, 70);
        if (id == unit_.id) effect.own_healing = blow.healing;
      } else if (blow.damage > 0) {
        effect.worth +=
            worth_of_wounding(target, blow.damage) + worth_of_picking(target, &casting.skill);
        effect.does_harm = true;
        if (covered.size() == 1)
          std::tie(effect.victim, effect.damage) = std::pair(&target, blow.damage);
      }
    }
    if (effect.worth > 0) effect.worth -= scales_.of_mp(unit_, casting.skill.mp_cost);
    return effect;
  }

  // A skill at a unit or a cell does much the same from wherever it is cast.
  void weigh_casts(const std::string& skill_id, const Skill& skill) {
    const int spread = skill.shape == Shape::radius ? skill.size : 0;
    std::vector<Cell> centres;
    for (const Unit& target : view_.units()) {
      if (!target.fielded() || !battle::suits(skill.target, unit_, target)) continue;
      if (!is_near(target.position(), skill.range.max + spread)) continue;
      if (skill.kind == SkillKind::heal && target.status.hp == target.stat(Stat::hp)) continue;
      weigh_cast(skill_id, skill, target.id, &target);
      if (spread == 0) continue;
      const Grid<std::uint16_t>& map = view_.map().cells;
      for (const Cell cell :
           cells_around(target.position(), {1, spread}, map.width(), map.height())) {
        centres.push_back(cell);
      }
    }
    // An empty cell is worth aiming at only if it has several units around it.
    std::sort(centres.begin(), centres.end());
    for (auto centre = std::ranges::adjacent_find(centres); centre != centres.end();
         centre =
             std::adjacent_find(std::upper_bound(centre, centres.end(), *centre), centres.end())) {
      weigh_cast(skill_id, skill, *centre, nullptr);
    }
  }

  void weigh_cast(const std::string& skill_id, const Skill& skill, const battle::Aim& aim,
                  const Unit* named) {
    const battle::Casting casting = battle::casting_of(view_, unit_, unit_.position(), skill, aim);
    const Effect effect = skill.shape == Shape::single
                              ? effect_of(casting, std::array{named->id})
                              : effect_of(casting, battle::coverage_of(view_, casting).units);
    // A cure for several counts on the user's staying among them.
    const bool roots = effect.own_healing > 0 && skill.shape != Shape::single;
    offer(effect, battle::UseSkill{unit_.id, skill_id, aim}, [&](const Stop& stop) {
      if (roots && stop.cell != unit_.position()) return false;
      if (named != &unit_ && !skill.range.covers(distance(stop.cell, casting.target))) return false;
      return !battle::check_skill_from(view_, unit_, stop.cell, skill_id, aim) &&
             (named == nullptr || can_name(stop, *named));
    });
  }

  void weigh_sweeps(const std::string& skill_id, const Skill& skill) {
    for (const Stop& stop : ground_.stops()) {
      if (!stop.may_act) continue;
      for (const Facing way : all_facings) {
        if (!has_somebody_ahead(skill, {stop.cell, way})) continue;
        const battle::Casting casting = battle::casting_of(view_, unit_, stop.cell, skill, way);
        add(effect_of(casting, battle::coverage_of(view_, casting).units),
            battle::UseSkill{unit_.id, skill_id, way}, stop);
      }
    }
  }

  // A quick test, which spares working out the area for most stops.
  bool has_somebody_ahead(const Skill& skill, Pose pose) const {
    const Cell way = ahead_of({}, pose.facing);
    return std::ranges::any_of(view_.units(), [&](const Unit& other) {
      const int forward = ((other.position().x - pose.cell.x) * way.x) +
                          ((other.position().y - pose.cell.y) * way.y);
      const int aside = distance(other.position(), pose.cell) - forward;
      return forward >= 1 && forward <= skill.size &&
             aside < (skill.shape == Shape::cone ? forward : 1) && other.fielded() &&
             battle::suits(skill.target, unit_, other);
    });
  }

  template <typename Allows>
  void offer(const Effect& effect, const battle::Order& order, Allows allows) {
    int wanted = effect.worth > 0 ? stops_per_deed : 0;
    for (const Stop& stop : ground_.stops()) {
      if (wanted == 0) return;
      if (!stop.may_act || !allows(stop)) continue;
      add(effect, order, stop);
      --wanted;
    }
  }

  void add(const Effect& effect, const battle::Order& order, const Stop& stop) {
    if (effect.worth <= 0) return;
    const bool defeats = effect.victim != nullptr && effect.damage >= effect.victim->status.hp;
    const Worth standing = ground_.worth_of(stop, unit_.status.hp + effect.own_healing,
                                            defeats ? effect.victim->id : UnitId::none);
    options_.push_back({.stop = stop.cell,
                        .order = order,
                        .worth = effect.worth + standing + situation_.temper.eagerness,
                        .does_harm = effect.does_harm,
                        .victim = effect.victim,
                        .damage = effect.damage});
  }

  const Situation& situation_;
  const battle::View& view_;
  const Scales& scales_;
  const Unit& unit_;
  Stance stance_;
  const Ground& ground_;
  std::vector<Option> options_;
};

}  // namespace

std::vector<Option> options_for(const Situation& situation, const Unit& unit, Stance stance,
                                const Ground& ground) {
  std::vector<Option> options = Surveyor(situation, unit, stance, ground).survey();
  // A unit in flight fights only when it is cornered.
  if (stance == Stance::flee && (unit.status.moved || ground.stops()[0].cell != unit.position())) {
    options.clear();
  }
  return options;
}

}  // namespace guandu::ai
