#include "generator.hpp"

#include "shared/battle/phases.hpp"

namespace guandu::test {

Deployment Generator::recruit(char letter, Cell position) {
  Deployment unit = soldier(letter, position);
  unit.class_id = one_of(std::array{"soldier", "rider", "archer", "mage", "squire"});
  unit.level = 1 + below(2);
  unit.exp = below(100);
  unit.base = {{8 + below(20), {}, 8 + below(8), below(8), {}, below(40)}};
  unit.equipment[Slot::weapon] = one_of(std::array{"", "sword", "glass_sword", "bow"});
  unit.equipment[Slot::armor] = one_of(std::array{"", "vest", "wicker"});
  unit.controllable = letter != 'D' || below(2) == 0;
  return unit;
}

battle::State Generator::new_battle() {
  Field field("A....w B....x C....y D....z");
  const auto any_cell = [&] { return Cell{1 + below(4), below(4)}; };
  for (Deployment& unit : field.scenario.deployments)
    unit = recruit(unit.unit_id[0], unit.position);
  for (int count = 0; count < 6; ++count) {
    const Cell cell = any_cell();
    field.paint(cell, one_of(std::string_view("^^#~")));
  }
  for (const char* item : {"bean", "bean", "wine", "vest", "axe", "drum"}) field.stock(item);
  field.scenario.roster = {.max_units = 3 + below(2), .required_units = {"A"}};
  field.setup.party = {host_seat, guest_seat};

  const Trigger tile = on_entering(any_cell());
  field.on(tile, SpawnAction{{recruit('u', any_cell()), recruit('E', any_cell())}});
  field.on(at_turn(2, Team::enemy), SpawnAction{{recruit('v', any_cell())}});
  field.on({TriggerKind::turn_start}, LogAction{"A new day."}).once = false;
  field.scenario.victory.after_event = "event2";
  field.scenario.defeat = {
      .kind = ConditionKind::any,
      .parts = {field.scenario.defeat, {.kind = ConditionKind::turn_limit, .turn = 8}}};
  return field.open(engine_()).state;
}

battle::Command Generator::wild_command(const battle::State& state) {
  const auto any_unit = [&] {
    return static_cast<UnitId>(below(static_cast<int>(state.units.size()) + 2));
  };
  const auto any_seat = [&] {
    return one_of(std::array{host_seat, guest_seat, foe_seat, SeatId{7}});
  };
  const UnitId unit = any_unit();
  const UnitId target = any_unit();
  const Cell cell{below(8) - 1, below(6) - 1};
  const std::string id = one_of(std::array{"fire", "mend", "bean", "wine", "vest", ""});
  const std::array<battle::Order, 10> orders{
      battle::Move{unit, cell},
      battle::Attack{unit, target},
      battle::UseSkill{unit, id, target},
      battle::UseItem{unit, id, target},
      battle::Equip{unit, one_of(all_slots), static_cast<Serial>(below(6))},
      battle::Wait{unit},
      battle::Undo{unit},
      battle::SetFielded{unit, below(2) == 0},
      battle::Place{unit, {0, below(4)}},
      battle::HandOver{unit, any_seat()}};
  return {any_seat(), state.flow.decision - (below(10) == 0 ? 1U : 0U), one_of(orders)};
}

battle::Command Generator::likely_command(const battle::State& state) {
  const battle::Seats awaited = battle::awaited_seats({state, state.flow.acting});
  SeatId seat = first_seat_of(state.flow.acting);
  std::vector<UnitId> idle;
  for (const battle::Unit& unit : state.units) {
    if (!awaited[number_of(unit.status.seat)]) continue;
    seat = unit.status.seat;
    if (unit.fielded() && unit.identity.controllable && !unit.status.acted) idle.push_back(unit.id);
  }
  const std::uint32_t decision = state.flow.decision;
  if (idle.empty() || below(15) == 0) return {seat, decision, battle::EndPhase{}};

  const UnitId unit = one_of(idle);
  seat = state.unit(unit).status.seat;
  if (state.flow.stage == battle::Stage::deployment) {
    const std::array<battle::Order, 3> orders{
        battle::SetFielded{unit, false}, battle::Place{unit, {0, below(4)}}, battle::EndPhase{}};
    return {seat, decision, one_of(orders)};
  }
  if (below(8) == 0) return {seat, decision, battle::Undo{unit}};
  const std::vector<battle::Order> orders = listed_orders(state, seat, unit);
  std::vector<battle::Order> deeds = orders;
  std::erase_if(deeds, [](const battle::Order& order) {
    return std::holds_alternative<battle::Move>(order) ||
           std::holds_alternative<battle::Wait>(order) ||
           std::holds_alternative<battle::Equip>(order);
  });
  return {seat, decision, one_of(deeds.empty() || below(4) == 0 ? orders : deeds)};
}

std::vector<battle::Order> listed_orders(const battle::State& state, SeatId seat, UnitId unit) {
  std::vector<battle::Order> orders;
  const auto options = battle::options_of({state, team_of(seat)}, seat, unit);
  if (!options) return orders;
  for (const auto& move : options->moves) orders.emplace_back(battle::Move{unit, move.cell});
  for (const UnitId target : options->attack_targets)
    orders.emplace_back(battle::Attack{unit, target});
  for (const auto& [skill, targets] : options->skills) {
    for (const UnitId target : targets) orders.emplace_back(battle::UseSkill{unit, skill, target});
  }
  for (const auto& [item, targets] : options->items) {
    for (const UnitId target : targets) orders.emplace_back(battle::UseItem{unit, item, target});
  }
  orders.insert(orders.end(), options->equips.begin(), options->equips.end());
  if (options->can_wait) orders.emplace_back(battle::Wait{unit});
  return orders;
}

}  // namespace guandu::test
