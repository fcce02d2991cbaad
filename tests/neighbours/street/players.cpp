#include "tests/neighbours/street/players.hpp"

#include "tests/process/harness/client.hpp"

namespace guandu::test {

Players::Players(const Resident& host, const Resident& guest)
    : room_(host.create_skirmish()), west_(host.join(room_)), east_(guest.join(room_)) {
  east_.command("take_seat {}");
  east_.command(end_phase);
  west_.ask("danger {}");
  west_.command(end_phase);
  east_.ask("danger {}");

  const std::uint32_t unit = idle_unit(west_.view());
  const v1::Options options =
      west_.ask("options { unit_id: " + std::to_string(unit) + " }").options();
  v1::Move& move = *there_and_back_[0].mutable_battle()->mutable_move();
  move.set_unit_id(unit);
  *move.mutable_to() = options.moves(0).cell();
  there_and_back_[1].mutable_battle()->mutable_undo()->set_unit_id(unit);
}

void Players::play() {
  west_.command(there_and_back_.at(played_++ % 2));
  while (!east_.next().has_diff()) {
  }
}

}  // namespace guandu::test
