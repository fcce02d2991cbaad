#include "shared/base/rejection.hpp"

namespace guandu {

Reason reason_for(Rejection rejection) {
  using enum Rejection;
  switch (rejection) {
    case late_decision: return {"late_decision", "That came too late: the game has moved on."};
    case wrong_stage: return {"wrong_stage", "That cannot be done at this stage of the game."};
    case not_your_phase: return {"not_your_phase", "It is the other side's turn."};
    case phase_ended: return {"phase_ended", "You have already ended this phase."};
    case unknown_unit: return {"unknown_unit", "There is no such unit."};
    case not_your_unit: return {"not_your_unit", "That unit takes its orders from someone else."};
    case uncontrollable: return {"uncontrollable", "That unit takes no orders."};
    case already_moved: return {"already_moved", "That unit has already moved."};
    case already_acted: return {"already_acted", "That unit has already acted."};
    case unreachable: return {"unreachable", "The unit cannot reach that cell."};
    case cell_occupied: return {"cell_occupied", "Someone is standing there."};
    case unknown_target: return {"unknown_target", "There is no such target."};
    case wrong_target: return {"wrong_target", "That cannot be aimed at that unit."};
    case out_of_range: return {"out_of_range", "The target is out of range."};
    case unknown_skill: return {"unknown_skill", "The unit does not know that skill."};
    case not_enough_mp: return {"not_enough_mp", "The unit does not have enough MP."};
    case no_effect: return {"no_effect", "That would do the target no good."};
    case item_not_held: return {"item_not_held", "That item is not in the inventory."};
    case not_consumable:
      return {"not_consumable", "That item is equipment, and cannot be used up."};
    case cannot_wear: return {"cannot_wear", "That class cannot wear that item in that slot."};
    case slot_empty: return {"slot_empty", "Nothing is worn in that slot."};
    case nothing_to_undo: return {"nothing_to_undo", "That move can no longer be taken back."};
    case not_its_turn: return {"not_its_turn", "It is another unit's turn."};
    case counter_too_low: return {"counter_too_low", "The unit's counter is too low for that."};
    case no_clear_line: return {"no_clear_line", "Something is in the way."};
    case wrong_aim: return {"wrong_aim", "That skill is not aimed that way."};
    case already_armed: return {"already_armed", "Your side already has a trap there."};
    case nothing_there: return {"nothing_there", "No such item lies on the unit's cell."};
    case not_an_exit: return {"not_an_exit", "The unit is not standing on an exit."};
    case unit_required: return {"unit_required", "That unit has to fight in this battle."};
    case roster_full: return {"roster_full", "No more units may join this battle."};
    case over_budget: return {"over_budget", "Too few draft points are left for that unit."};
    case roster_empty: return {"roster_empty", "Somebody has to fight."};
    case not_in_formation: return {"not_in_formation", "The unit cannot start on that cell."};
    case no_change: return {"no_change", "That is already so."};
    case wrong_seat: return {"wrong_seat", "Units can only go to a taken seat on their own side."};
    case not_for_sale: return {"not_for_sale", "The shop does not sell that."};
    case locked: return {"locked", "The shop will not sell that yet."};
    case sold_out: return {"sold_out", "The shop has none left."};
    case not_enough_gold: return {"not_enough_gold", "The purse holds too little gold."};
    case inventory_full: return {"inventory_full", "The baggage train can carry no more of that."};
    case not_wanted: return {"not_wanted", "The shop does not buy that."};
    case unknown_officer: return {"unknown_officer", "That officer is not in the coming battle."};
    case cannot_enhance: return {"cannot_enhance", "The smith cannot improve that any further."};
    case not_worn_down: return {"not_worn_down", "That needs no repair."};
    case unknown_choice: return {"unknown_choice", "There is no such choice."};
    case scenario_closed:
      return {"scenario_closed", "Only the current scenario or a completed one can be played."};
    case no_nation: return {"no_nation", "You lead no nation."};
    case nation_taken:
      return {"nation_taken", "That nation is gone, or somebody leads it already."};
    case already_leading: return {"already_leading", "You lead a nation already."};
    case not_your_officer: return {"not_your_officer", "That officer does not serve your nation."};
    case ruler_only: return {"ruler_only", "Only the ruler can do that."};
    case unknown_city: return {"unknown_city", "There is no such city."};
    case not_own_city: return {"not_own_city", "That city is not your nation's."};
    case not_supplied: return {"not_supplied", "That city is cut off from the capital."};
    case not_adjacent: return {"not_adjacent", "No road leads straight there."};
    case cannot_pay:
      return {"cannot_pay", "The officer and the treasury together cannot pay for that."};
    case bad_amount: return {"bad_amount", "That needs an amount above nothing."};
    case fully_developed: return {"fully_developed", "That cannot be developed any further."};
    case crew_full: return {"crew_full", "The officer cannot lead any more soldiers."};
    case no_recruits: return {"no_recruits", "The city has nobody left to spare."};
    case no_market: return {"no_market", "No rice is traded in that city just now."};
    case bet_closed: return {"bet_closed", "That bet takes no more tickets."};
    case bad_ticket:
      return {"bad_ticket", "A ticket names exactly as many candidates as the bet asks for."};
    case stake_limit: return {"stake_limit", "The officer has staked all that one bet allows."};
    case not_for_hire: return {"not_for_hire", "No such free officer is in that city."};
    case hiring_blocked: return {"hiring_blocked", "Your nation is not hiring."};
    case policy_fixed: return {"policy_fixed", "No ruler may change that just now."};
    case bad_office: return {"bad_office", "That officer cannot be given that office."};
    case office_locked:
      return {"office_locked", "Such an office has already been granted this season."};
    case not_in_troop: return {"not_in_troop", "The officer is in no troop."};
    case peace: return {"peace", "The years of peace are not over yet."};
    case not_a_foe: return {"not_a_foe", "Your nation cannot attack that city."};
    case no_crew: return {"no_crew", "An attack needs an officer with at least 500 soldiers."};
    case army_full: return {"army_full", "Five officers are marching on that city already."};
    case city_contested: return {"city_contested", "Another nation's army got there first."};
    case officer_engaged:
      return {"officer_engaged", "The officer marches with an army this month."};
  }
  return {};
}

}  // namespace guandu
