#include "tests/server/rig/duel.hpp"

#include <gtest/gtest.h>

#include "proto/codec/orders.hpp"
#include "shared/ai/simulate.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::test {

Duel::Duel(Rig& on, const std::string& settings, const std::string& scenario_id)
    : rig(on),
      room(ana.host(settings, scenario_id).room()),
      first(ana.enter(room.room_id())),
      second(bo.sit_down(room)) {}

void Duel::begin() {
  for (Client* player : {first.get(), second.get()}) {
    player->catch_up();
    ASSERT_EQ(player->command("battle { end_phase {} }"), "");
  }
  rig.settle();
}

void Duel::play_until_turn(int turn) const {
  while (flow().stage() != v1::STAGE_FINISHED && flow().turn() < turn) {
    const battle::State state = stored_battle(rig, room.room_id());
    const battle::Command next = ai::next_in_self_play(state);
    Client& player = team_of(next.seat) == Team::player ? *first : *second;
    player.catch_up();
    v1::Command command;
    *command.mutable_battle() = codec::encode_order({state, team_of(next.seat)}, next.order);
    ASSERT_EQ(player.command(command), "");
  }
}

const v1::Table& Duel::table() const {
  first->catch_up();
  return first->table();
}

const v1::Flow& Duel::flow() const {
  first->catch_up();
  return first->battle().flow();
}

std::int64_t Duel::seconds_left(v1::Team team) const {
  for (const v1::Clock& clock : table().clocks()) {
    if (clock.team() != team) continue;
    if (clock.has_left_ms()) return clock.left_ms() / 1000;
    const std::int64_t runs_out_at = clock.runs_out_at_ms();
    return (runs_out_at - first->ask("ping {}").pong().service_time_ms()) / 1000;
  }
  throw std::logic_error("that clock is not shown");
}

std::string match_up(Guest& one, Guest& other, const std::string& queue) {
  for (Guest* seeker : {&one, &other}) {
    EXPECT_TRUE(seeker->ask("join_queue { " + queue + " }").queue().waiting());
  }
  one.catch_up();
  std::string room_id = one.latest(v1::ServerMessage::kQueue).queue().room_id();
  EXPECT_EQ(other.latest(v1::ServerMessage::kQueue).queue().room_id(), room_id);
  return room_id;
}

}  // namespace guandu::test
