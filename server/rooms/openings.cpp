#include "server/rooms/openings.hpp"

#include "proto/codec/battle_records.hpp"
#include "server/rooms/seating.hpp"

namespace guandu::server {

storage::NewBattle new_battle(std::string id, const std::shared_ptr<const Pack>& pack,
                              const battle::Setup& setup, const v1::Seating& seating) {
  const battle::State state = battle::open_battle(pack, setup);
  v1::BattleRecord opening = codec::to_record(state);
  *opening.mutable_seating() = seating;
  opening.mutable_versions()->Resize(battle_view_count, 1);
  return {std::move(id), state.scenario->name, pack->hash, std::move(opening)};
}

storage::StoredSave new_save(pack::SaveFile file, const Pack& pack, const v1::Account& host) {
  storage::StoredSave save{
      .row = {.name = std::move(file.name),
              .pack_hash = pack.hash,
              .months_due = campaign::stage_of(file.progress) == campaign::Stage::calendar,
              .progress = pack::write_progress(file.progress)},
      .events = std::move(file.events),
      .history = std::move(file.history)};
  seat_person(save.seating, party_seats.front(), host);
  return save;
}

}  // namespace guandu::server
