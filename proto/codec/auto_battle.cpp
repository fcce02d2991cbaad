#include "proto/codec/auto_battle.hpp"

#include "proto/codec/values.hpp"

namespace guandu::codec {
namespace {

void set_fighter(v1::FighterId& out, autobattle::FighterId id) {
  out.set_side(to_proto(id.side));
  out.set_slot(id.slot);
}

void set_targets(v1::AutoTargets& out, const std::vector<autobattle::Target>& targets) {
  for (const autobattle::Target& target : targets) {
    v1::AutoTarget& entry = *out.add_targets();
    set_fighter(*entry.mutable_fighter(), target.fighter);
    entry.set_amount(target.amount);
    entry.set_hp_left(target.hp_left);
  }
}

void set_action(v1::AutoAction& out, const autobattle::Action& action) {
  std::visit(
      Overloaded{
          [&](const autobattle::Effect& effect) {
            set_fighter(*out.mutable_effect()->mutable_fighter(), effect.fighter);
            out.mutable_effect()->set_skill(effect.skill == AutoSkill::Kind::heal
                                                ? v1::AUTO_SKILL_KIND_HEAL
                                                : v1::AUTO_SKILL_KIND_STRIKE);
          },
          [&](const autobattle::AddHp& heal) { set_targets(*out.mutable_add_hp(), heal.targets); },
          [&](const autobattle::Attack& blow) { set_fighter(*out.mutable_attack(), blow.fighter); },
          [&](const autobattle::Hurt& hurt) { set_targets(*out.mutable_hurt(), hurt.targets); },
          [&](const autobattle::Die& die) {
            for (const auto id : die.fighters) set_fighter(*out.mutable_die()->add_fighters(), id);
          }},
      action);
}

}  // namespace

v1::AutoBattle describe_auto_battle(const autobattle::Record& record) {
  v1::AutoBattle out;
  for (const Team side : both_teams) {
    for (const autobattle::Figure& figure : record.figures[index_of(side)]) {
      v1::Fighter& fighter = *out.add_fighters();
      set_fighter(*fighter.mutable_id(), {side, figure.slot});
      fighter.set_name(figure.name);
      fighter.set_class_id(figure.class_id);
      fighter.set_officer_id(figure.officer_id);
      fighter.set_level(figure.level);
      fighter.set_hp(figure.hp);
    }
  }
  for (const autobattle::Action& action : record.script) set_action(*out.add_script(), action);
  static constexpr std::array results{v1::AUTO_RESULT_WIN, v1::AUTO_RESULT_LOSS,
                                      v1::AUTO_RESULT_DRAW};
  v1::AutoEnd& over = *out.add_script()->mutable_over();
  over.set_result(results.at(static_cast<std::size_t>(record.outcome)));
  over.set_rounds(record.rounds);
  over.set_gold(record.prize.gold);
  over.set_exp(record.prize.exp);
  return out;
}

}  // namespace guandu::codec
