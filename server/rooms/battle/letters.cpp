#include "server/rooms/battle/letters.hpp"

#include "proto/codec/army_records.hpp"
#include "proto/codec/conquest_records.hpp"
#include "server/rooms/battle/sieges.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/seats.hpp"

namespace guandu::server {
namespace {

// Seats the party, and sees that every unit has a leader who is there.
void follow_party(Proceedings& game, const v1::Seating& party) {
  if (game.stage() == battle::Stage::finished) return;
  const SeatId foe = first_seat_of(Team::enemy);
  const v1::Difficulty difficulty = find_seat(game.seating(), foe)->difficulty();
  seat_computer(game.edit_seating() = party, foe, difficulty);
  game.note();

  const std::vector<SeatId> seats = seats_on(party, Team::player);
  if (seats.empty()) return;
  const bool evenly = game.stage() == battle::Stage::deployment;
  for (const battle::HandOver& order :
       battle::share_out({game.state(), Team::player}, seats, evenly)) {
    game.play_for(seats.front(), order);
  }
}

void see_off(Proceedings& game, const std::string& account_id) {
  const auto id = seat_of(game.seating(), account_id);
  if (!id) return;
  v1::Seat& seat = *find_seat(game.edit_seating(), *id);
  seat.mutable_account()->set_name(std::string(storage::deleted_name));
  seat.mutable_account()->set_registered(false);
  const bool was_playing = !seat.computer() && game.stage() != battle::Stage::finished;
  if (game.is_skirmish() && was_playing) lose_player(game, *id);
  game.note();
}

}  // namespace

void take_letter(Proceedings& game, const v1::Letter& letter) {
  if (letter.has_party())
    (game.is_siege() ? relieve_the_departed : follow_party)(game, letter.party());
  if (letter.has_deleted_account_id()) see_off(game, letter.deleted_account_id());
  if (letter.has_rated()) {
    *game.edit_table().mutable_rating_changes() = letter.rated().changes();
    game.note();
  }
}

v1::Letter result_letter(const Proceedings& game, const std::string& battle_id) {
  v1::Letter letter;
  if (game.is_siege()) {
    (*letter.mutable_siege_result() = codec::to_record(conquest::result_of(game.state())))
        .set_battle_id(battle_id);
  } else {
    (*letter.mutable_battle_result() = codec::to_record(campaign::result_of(game.state())))
        .set_battle_id(battle_id);
  }
  return letter;
}

}  // namespace guandu::server
