#include "server/rooms/battle/sieges.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"

namespace guandu::server {
namespace {

constexpr int last_turn_of_a_siege = 60;

}  // namespace

void hasten_siege(Proceedings& game) {
  if (game.stage() == battle::Stage::finished) return;
  if (game.state().flow.turn > last_turn_of_a_siege) {
    game.play_for(first_seat_of(Team::player), battle::Draw{});
  } else if (game.bots_at_ms() <= game.now() && first_person(game.seating()) != nullptr) {
    for (v1::Seat& seat : *game.edit_seating().mutable_taken()) seat.set_computer(true);
    game.note();
  }
}

void relieve_the_departed(Proceedings& game, const v1::Seating& people) {
  if (game.stage() == battle::Stage::finished) return;
  for (v1::Seat& seat : *game.edit_seating().mutable_taken()) {
    if (seat_of(people, seat.account().id())) continue;
    seat.clear_account();
    seat.set_computer(true);
  }
  game.note();
}

MaybeError change_command(Proceedings& game, const v1::Account& sender, bool to_computer) {
  const std::optional<SeatId> seat = seat_of(game.seating(), sender.id());
  if (!seat) return error_for(to_computer ? Refusal::not_seated : Refusal::no_free_seat);
  if (game.stage() == battle::Stage::finished || game.bots_at_ms() <= game.now()) {
    return codec::to_proto(Rejection::wrong_stage);
  }
  if (find_seat(game.seating(), *seat)->computer() == to_computer) {
    return error_for(to_computer ? Refusal::stood_in_for : Refusal::already_seated);
  }
  find_seat(game.edit_seating(), *seat)->set_computer(to_computer);
  return std::nullopt;
}

}  // namespace guandu::server
