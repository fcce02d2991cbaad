#include "tests/faults/crowd/habits.hpp"

#include <algorithm>
#include <cstdlib>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

bool is_awaited(const v1::BattleView& view, const std::string& account_id) {
  // Each side has one seat.
  if (view.flow().stage() == v1::STAGE_FIGHTING)
    return view.flow().acting() == view.info().viewer();
  const auto& seats = view.flow().awaited_seats();
  const auto seat = seat_in(view, account_id);
  return seat && std::find(seats.begin(), seats.end(), *seat) != seats.end();
}

std::optional<v1::Command> in_battle(const v1::BattleView& view, const std::string& account_id) {
  if (!seat_in(view, account_id)) return proto<v1::Command>("take_seat {}");
  if (view.flow().stage() == v1::STAGE_FINISHED) {
    const auto& asked = view.table().rematch_ids();
    if (!view.has_table() || std::count(asked.begin(), asked.end(), account_id) > 0) return {};
    return proto<v1::Command>("table { rematch {} }");
  }
  if (!is_awaited(view, account_id) || unit_to_move(view, account_id) != 0) return {};
  // Players this aimless can miss each other for ever.
  return proto<v1::Command>(view.flow().turn() > 12 ? "battle { resign {} }" : end_phase);
}

std::optional<v1::Command> in_camp(const v1::SaveView& view, std::mt19937& dice) {
  v1::Command command;
  v1::SaveCommand& order = *command.mutable_save();
  if (view.status().stage() == v1::SAVE_STAGE_CHOICE) {
    order.mutable_choose()->set_choice_id(view.report().choices(0).id());
    return command;
  }
  if (view.status().stage() != v1::SAVE_STAGE_CAMP) return {};

  const auto& wares = view.shop().wares();
  const auto ware = std::find_if(wares.begin(), wares.end(), [&](const v1::Ware& offered) {
    return !offered.locked() && !offered.has_stock() && offered.price() <= view.status().gold();
  });
  const auto whim = dice() % 8;
  if (whim < 3 && ware != wares.end()) {
    order.mutable_buy()->set_item_id(ware->item().id());
  } else if (whim < 6 && !view.shop().bids().empty()) {
    *order.mutable_sell() = view.shop().bids(0).sell();
  } else {
    order.mutable_start_battle()->set_scenario_id(view.briefing().scenario_id());
  }
  return command;
}

// For the only person in it.
std::optional<v1::Command> in_conquest(const v1::ConquestView& view) {
  if (view.status().stage() != v1::CONQUEST_STAGE_ORDERS) return {};
  if (view.desk().nation_id() != 0) {
    if (view.leaders().leaders(0).ready()) return {};
    return proto<v1::Command>("conquest { set_ready { ready: true } }");
  }
  for (const v1::Nation& nation : view.nations().nations()) {
    if (nation.invader()) continue;
    return proto<v1::Command>("conquest { lead { nation_id: " + std::to_string(nation.id()) +
                              " } }");
  }
  return {};
}

}  // namespace

std::optional<std::uint32_t> seat_in(const v1::BattleView& view, const std::string& account_id) {
  for (const v1::Seat& seat : view.seating().taken()) {
    if (seat.account().id() == account_id) return seat.number();
  }
  return {};
}

std::optional<v1::Command> plain_command(const v1::Snapshot& view, const std::string& account_id,
                                         std::mt19937& dice) {
  if (view.has_battle()) return in_battle(view.battle(), account_id);
  return view.has_save() ? in_camp(view.save(), dice) : in_conquest(view.conquest());
}

std::uint32_t unit_to_move(const v1::BattleView& view, const std::string& account_id) {
  if (view.flow().stage() != v1::STAGE_FIGHTING || !is_awaited(view, account_id)) return 0;
  for (const v1::Unit& unit : view.units()) {
    if (unit.identity().team() == view.info().viewer() && unit.identity().controllable() &&
        unit.standing() == v1::STANDING_FIELDED && !unit.done()) {
      return unit.id();
    }
  }
  return 0;
}

v1::Command order_among(const v1::Options& options, const v1::BattleView& view,
                        std::mt19937& dice) {
  v1::Command command;
  v1::BattleCommand& order = *command.mutable_battle();
  if (!options.attack_target_ids().empty()) {
    order.mutable_attack()->set_unit_id(options.unit_id());
    order.mutable_attack()->set_target_id(options.attack_target_ids(0));
    return command;
  }
  if (options.moves().empty()) {
    order.mutable_wait()->set_unit_id(options.unit_id());
    return command;
  }

  v1::Cell goal;
  goal.set_x(static_cast<int>(dice() % view.board().width()));
  goal.set_y(static_cast<int>(dice() % view.board().height()));
  for (const v1::Unit& unit : view.units()) {
    if (unit.identity().team() != view.info().viewer() && unit.standing() == v1::STANDING_FIELDED)
      goal = unit.position();
  }
  const auto rank = [&](const v1::Destination& move) {
    return std::pair(move.attack_target_ids().empty(),
                     std::abs(move.cell().x() - goal.x()) + std::abs(move.cell().y() - goal.y()));
  };
  const auto best = std::min_element(
      options.moves().begin(), options.moves().end(),
      [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
  order.mutable_move()->set_unit_id(options.unit_id());
  *order.mutable_move()->mutable_to() = best->cell();
  return command;
}

}  // namespace guandu::test
