#include "server/rooms/openings.hpp"

#include "proto/codec/battle_records.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/deadlines.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {

storage::NewBattle new_battle(std::string id, const std::shared_ptr<const Pack>& pack,
                              const battle::Setup& setup, const v1::Seating& seating) {
  const battle::State state = battle::open_battle(pack, setup);
  v1::BattleRecord opening = codec::to_record(state);
  *opening.mutable_seating() = seating;
  opening.mutable_versions()->Resize(battle_view_count, 1);
  opening.mutable_summary()->set_awaited_seats(
      static_cast<std::uint32_t>(battle::all_awaited_seats(state).to_ulong()));
  return {std::move(id), state.scenario->name, pack->hash, std::move(opening)};
}

storage::NewBattle new_skirmish(const Skirmish& skirmish, const std::shared_ptr<const Pack>& pack,
                                const Services& services) {
  battle::Setup setup{
      .origin = {.scenario_id = skirmish.scenario_id,
                 .seed = services.entropy.battle_seed(),
                 .added_fog = skirmish.settings.fog(),
                 .draft_points = static_cast<int>(skirmish.settings.draft_points())},
      .party = {},
      .rivals = {}};
  setup.origin.flags = skirmish.flags;
  setup.origin.joined_officers = skirmish.joined_officers;
  for (const SeatId seat : skirmish_seats(skirmish.settings)) {
    (team_of(seat) == Team::player ? setup.party : setup.rivals).push_back(seat);
  }
  storage::NewBattle battle = new_battle(services.entropy.new_id(), pack, setup, skirmish.seating);

  const Milliseconds now = services.clock.now();
  v1::TableRecord& table = *battle.opening.mutable_table();
  table.mutable_wound_for()->Resize(both_teams.size(), 0);
  table.mutable_missed_turns()->Resize(both_teams.size(), 0);
  *table.mutable_shown()->mutable_settings() = skirmish.settings;
  table.mutable_shown()->set_rated(skirmish.rated);
  set_first_deadlines(*table.mutable_shown(), skirmish.seating, now);
  battle.opening.mutable_summary()->set_wake_at_ms(next_deadline(table.shown()));
  battle.opening.mutable_summary()->set_set_at_ms(now.count());
  return battle;
}

storage::StoredSave new_save(pack::SaveFile file, const Pack& pack, const v1::Account& host) {
  storage::StoredSave save{
      .row = {.name = std::move(file.name),
              .pack_hash = pack.hash,
              .months_due = campaign::stage_of(file.progress) == campaign::Stage::calendar,
              .progress = pack::write_progress(file.progress)},
      .world = pack::write_world(file.progress.world),
      .events = std::move(file.events),
      .history = std::move(file.history)};
  seat_person(save.seating, party_seats.front(), host);
  return save;
}

}  // namespace guandu::server
