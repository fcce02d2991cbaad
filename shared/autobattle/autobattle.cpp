#include "shared/autobattle/autobattle.hpp"

#include <tuple>

namespace guandu::autobattle {
namespace {

struct Combatant {
  const Fighter* fighter;
  FighterId id;
  int hp;
};

int damage_of(const Fighter& striker, const Fighter& target, int roll, int power) {
  const int twice =
      std::max(2, (2 * (striker.figure.level + 25)) + striker.attack - target.defense);
  return static_cast<int>(std::max<std::int64_t>(1, std::int64_t{twice} * roll / 200) * power /
                          100);
}

class Melee {
 public:
  Melee(const LineUps& sides, const Dice& dice, std::vector<Action>& script)
      : dice_(dice), script_(script) {
    for (const Team side : both_teams) {
      for (const Fighter& fighter : sides[index_of(side)]) {
        all_.push_back({&fighter, {side, fighter.figure.slot}, fighter.figure.hp});
      }
    }
    std::ranges::sort(all_, {}, [](const Combatant& one) {
      return std::tuple(-one.fighter->morale, one.id.side, one.id.slot);
    });
  }

  bool stands(Team side) const {
    return std::ranges::any_of(
        all_, [&](const Combatant& one) { return one.id.side == side && one.hp > 0; });
  }
  bool is_decided() const { return !stands(Team::player) || !stands(Team::enemy); }

  void play_round() {
    for (const Combatant& one : all_) {
      if (one.hp > 0 && !is_decided()) take_turn(one);
    }
  }

 private:
  std::vector<Combatant*> pick(Team side, int count) {
    std::vector<Combatant*> living;
    for (Combatant& one : all_) {
      if (one.id.side == side && one.hp > 0) living.push_back(&one);
    }
    std::ranges::sort(living, {}, [](const Combatant* one) { return one->id.slot; });
    const int size = static_cast<int>(living.size());
    const int picked = std::min(count, size);
    for (int index = 0; index < picked; ++index) {
      std::swap(living[index], living[index + dice_(size - index)]);
    }
    living.resize(picked);
    return living;
  }

  void take_turn(const Combatant& actor) {
    const std::optional<AutoSkill>& skill = actor.fighter->skill;
    const bool triggered = skill && dice_(100) < skill->chance;
    if (triggered) script_.emplace_back(Effect{actor.id, skill->kind});
    if (triggered && skill->kind == AutoSkill::Kind::strike) {
      strike(actor, skill->count, skill->percent);
      return;
    }
    if (triggered) heal(actor.id.side, *skill);
    strike(actor, 1, 100);
  }

  void heal(Team side, const AutoSkill& skill) {
    AddHp healed;
    for (Combatant* ally : pick(side, skill.count)) {
      const int restored = std::min(skill.amount, ally->fighter->figure.hp - ally->hp);
      ally->hp += restored;
      healed.targets.push_back({ally->id, restored, ally->hp});
    }
    script_.emplace_back(std::move(healed));
  }

  void strike(const Combatant& actor, int count, int power) {
    Hurt hurt;
    Die fallen;
    for (Combatant* foe : pick(opponent_of(actor.id.side), count)) {
      const int damage = damage_of(*actor.fighter, *foe->fighter, 90 + dice_(21), power);
      foe->hp = std::max(0, foe->hp - damage);
      hurt.targets.push_back({foe->id, damage, foe->hp});
      if (foe->hp == 0) fallen.fighters.push_back(foe->id);
    }
    script_.emplace_back(Attack{actor.id});
    script_.emplace_back(std::move(hurt));
    if (!fallen.fighters.empty()) script_.emplace_back(std::move(fallen));
  }

  const Dice& dice_;
  std::vector<Action>& script_;
  // In the order in which they act.
  std::vector<Combatant> all_;
};

}  // namespace

Fighter fighter_of(Figure figure, const Stats& stats, std::optional<AutoSkill> skill) {
  figure.hp = 5 * stats[Stat::hp];
  return {.figure = std::move(figure),
          .attack = 4 * stats[Stat::attack],
          .defense = 4 * stats[Stat::defense],
          .morale = (2 * stats[Stat::agility]) + stats[Stat::intellect],
          .skill = skill};
}

Record fight(const LineUps& sides, Prize prize, const Dice& dice) {
  Record record;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    for (const Fighter& fighter : sides[side]) record.figures[side].push_back(fighter.figure);
  }
  Melee melee(sides, dice, record.script);
  for (; record.rounds < last_round && !melee.is_decided(); ++record.rounds) melee.play_round();
  if (melee.is_decided())
    record.outcome = melee.stands(Team::player) ? Outcome::win : Outcome::loss;
  if (record.outcome == Outcome::win) record.prize = prize;
  return record;
}

Record fight(const LineUps& sides, Prize prize, Stream stream) {
  return fight(sides, prize, Dice([&](int count) { return stream.between(0, count - 1); }));
}

int hp_at_the_end(const Record& record, Team side, const Figure& figure) {
  int hp = figure.hp;
  const auto follow = [&](const std::vector<Target>& targets) {
    for (const Target& target : targets) {
      if (target.fighter == FighterId{side, figure.slot}) hp = target.hp_left;
    }
  };
  for (const Action& action : record.script) {
    if (const auto* hurt = std::get_if<Hurt>(&action)) follow(hurt->targets);
    if (const auto* healed = std::get_if<AddHp>(&action)) follow(healed->targets);
  }
  return hp;
}

}  // namespace guandu::autobattle
