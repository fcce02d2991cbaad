// The part of BattleRoom that admins reach.
#include "server/rooms/battle/battle_room.hpp"
#include "server/rooms/table/seats.hpp"

namespace guandu::server {

// Nobody is rated, a party returns to camp, and a besieged city holds.
MaybeError BattleRoom::end_game() {
  if (game_.stage() == battle::Stage::finished)
    return error_for(Refusal::bad_request, "This battle is over already.");
  if (game_.is_skirmish()) {
    end_undecided(game_, v1::ENDING_CALLED_OFF);
  } else {
    game_.play_for(first_seat_of(Team::player), battle::Draw{});
  }
  return std::nullopt;
}

// Without waking a battle that dozes.
RoomSummary BattleRoom::headline() const {
  RoomSummary summary{.kind = "battle", .title = *scenario_name_, .stage = "deployment"};
  if (stage_ == battle::Stage::fighting) summary.stage = "fighting";
  if (stage_ == battle::Stage::finished) summary.stage = "finished";
  return summary;
}

}  // namespace guandu::server
