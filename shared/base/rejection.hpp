#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace guandu {

// Why the rules refuse a command. Decided before anything changes.
enum class Rejection : std::uint8_t {
  late_decision,
  wrong_stage,
  not_your_phase,
  phase_ended,
  unknown_unit,
  not_your_unit,
  uncontrollable,
  already_moved,
  already_acted,
  unreachable,
  cell_occupied,
  unknown_target,
  wrong_target,
  out_of_range,
  unknown_skill,
  not_enough_mp,
  no_effect,
  item_not_held,
  not_consumable,
  cannot_wear,
  slot_empty,
  nothing_to_undo,
  not_its_turn,
  counter_too_low,
  no_clear_line,
  wrong_aim,
  already_armed,
  nothing_there,
  not_an_exit,
  unit_required,
  roster_full,
  over_budget,
  roster_empty,
  not_in_formation,
  no_change,
  wrong_seat,
  not_for_sale,
  locked,
  sold_out,
  not_enough_gold,
  inventory_full,
  not_wanted,
  unknown_officer,
  cannot_enhance,
  not_worn_down,
  unknown_choice,
  scenario_closed,
  no_nation,
  nation_taken,
  already_leading,
  not_your_officer,
  ruler_only,
  unknown_city,
  not_own_city,
  not_supplied,
  not_adjacent,
  cannot_pay,
  bad_amount,
  fully_developed,
  crew_full,
  no_recruits,
  no_market,
  bet_closed,
  bad_ticket,
  stake_limit,
  not_for_hire,
  hiring_blocked,
  policy_fixed,
  bad_office,
  office_locked,
  not_in_troop,
  peace,
  not_a_foe,
  no_crew,
  army_full,
  city_contested,
  officer_engaged,
};

// Empty when the command is allowed.
using Verdict = std::optional<Rejection>;
inline constexpr Verdict allowed = std::nullopt;

// A stable code for programs and a sentence for people.
struct Reason {
  std::string_view code;
  std::string_view sentence;
};

Reason reason_for(Rejection rejection);

}  // namespace guandu
