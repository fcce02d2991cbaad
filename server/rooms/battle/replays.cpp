#include "server/rooms/battle/replays.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/values.hpp"
#include "proto/codec/view_difference.hpp"
#include "server/rooms/seating.hpp"
#include "server/runtime/breather.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

constexpr int diffs_to_a_replay = 100;
constexpr int most_replays_awaited = 2;
// Each takes a whole view to be worked out.
constexpr std::chrono::microseconds cost_of_a_replayed_diff{100};

struct Excerpt {
  std::shared_ptr<const Pack> pack;
  v1::Seating seating;
  ViewIndex view;
  std::uint32_t from_version;
  // Instead of `from_version`: from where this seat's last turn ended.
  std::optional<SeatId> missed_by;
};

std::uint32_t version_in(const v1::BattleRecord& record, ViewIndex view) {
  if (record.versions_size() != battle_view_count)
    throw std::runtime_error("its versions are missing");
  return record.versions(static_cast<int>(view));
}

std::uint32_t end_of_last_turn(const storage::BattleHistory& history, SeatId seat, ViewIndex view) {
  const auto awaits = [&](const v1::SummaryRecord& summary) {
    return battle::Seats(summary.awaited_seats()).test(number_of(seat));
  };
  std::uint32_t version = 0;
  bool awaited = awaits(history.opening.summary());
  for (const v1::JournalEntry& entry : history.entries) {
    if (!entry.changes().has_summary()) continue;
    const bool was_awaited = std::exchange(awaited, awaits(entry.changes().summary()));
    if (was_awaited && !awaited) version = version_in(entry.changes(), view);
  }
  return version;
}

void mark_turns(v1::Replay& replay, const storage::BattleHistory& history, ViewIndex view) {
  int turn = 0;
  replay.set_last_version(version_in(history.opening, view));
  for (const v1::JournalEntry& entry : history.entries) {
    replay.set_last_version(version_in(entry.changes(), view));
    const v1::FlowRecord& flow = entry.changes().flow();
    if (flow.stage() != v1::STAGE_FIGHTING || flow.turn() == turn) continue;
    turn = flow.turn();
    v1::TurnMark& mark = *replay.add_turns();
    mark.set_turn(turn);
    mark.set_version(replay.last_version());
  }
}

v1::Replay replay_of(storage::BattleHistory history, const Excerpt& excerpt) {
  const ViewIndex view = excerpt.view;
  v1::Replay replay;
  mark_turns(replay, history, view);
  const std::uint32_t from = excerpt.missed_by ? end_of_last_turn(history, *excerpt.missed_by, view)
                                               : excerpt.from_version;

  v1::BattleRecord record = std::move(history.opening);
  const auto view_now = [&] {
    const battle::State state = codec::from_record(record, excerpt.pack);
    return codec::snapshot_of({state, battle::side_of(battle::all_vantages.at(view))});
  };
  auto entry = history.entries.begin();
  for (; entry != history.entries.end() && version_in(entry->changes(), view) <= from; ++entry) {
    storage::patch(record, entry->changes());
  }
  v1::BattleView shown = view_now();
  replay.mutable_start()->set_version(version_in(record, view));
  *(*replay.mutable_start()->mutable_battle() = shown).mutable_seating() = excerpt.seating;

  Breather breather;
  for (; entry != history.entries.end() && replay.diffs_size() < diffs_to_a_replay; ++entry) {
    breather.pause_if_due();
    const std::uint32_t before = version_in(record, view);
    storage::patch(record, entry->changes());
    if (version_in(record, view) == before) continue;
    v1::Diff diff;
    diff.set_version(version_in(record, view));
    const v1::BattleView earlier = std::exchange(shown, view_now());
    *diff.mutable_battle() = codec::difference(earlier, shown);
    for (const v1::Telling& telling : entry->tellings()) {
      if (battle::Vantages(telling.views())[view]) *diff.mutable_cues() = telling.cues();
    }
    if (diff.battle().ByteSizeLong() > 0 || !diff.cues().empty())
      *replay.add_diffs() = std::move(diff);
  }
  replay.set_end_version(version_in(record, view));
  return replay;
}

}  // namespace

MaybeError send_replay(Room& room, const Proceedings& game, const std::shared_ptr<Viewer>& asker,
                       const v1::ReplayQuery& query, std::uint32_t request_id) {
  const std::optional<Team> side = codec::from_proto(query.side());
  Excerpt excerpt{game.state().pack, game.seating(), side ? index_of(*side) : asker->view,
                  query.from_version()};
  if (excerpt.view != asker->view && game.stage() != battle::Stage::finished) {
    return error_for(Refusal::battle_not_over);
  }
  if (query.missed()) {
    excerpt.missed_by = seat_of(game.seating(), asker->account.id());
    if (!excerpt.missed_by) return error_for(Refusal::not_seated);
  }
  const Services& services = room.services();
  const auto connection = asker->connection.lock();
  auto ticket = connection ? services.replays_waiting.try_enter(connection->peer()) : nullptr;
  if (!ticket || asker->replays_awaited == most_replays_awaited)
    return error_for(Refusal::rate_limited);
  ++asker->replays_awaited;

  // By the time that it is ready, the asker may have changed sides.
  using Built = Result<v1::Replay, storage::Failure>;
  auto tell = room.later([asker, request_id, view = asker->view](Built built) {
    if (!built && !built.error().damage) throw std::runtime_error(built.error().message);
    --asker->replays_awaited;
    v1::ServerMessage reply;
    if (!built) {
      spdlog::error("a replay cannot be made: {}", printable(built.error().message));
      *reply.mutable_error() = error_for(Refusal::room_damaged);
    } else if (asker->view != view) {
      *reply.mutable_error() = error_for(Refusal::battle_not_over);
    } else {
      if (const auto line = asker->connection.lock())
        line->charge(cost_of_a_replayed_diff * built->diffs_size());
      *reply.mutable_replay() = std::move(*built);
    }
    Audience::tell(*asker, frame_of(std::move(reply), request_id));
  });
  services.stores.battles.read_history(
      room.id(), [&chores = services.chores, excerpt = std::move(excerpt),
                  ticket = std::move(ticket), tell = std::move(tell)](auto history) mutable {
        chores.post([history = std::move(history), excerpt, ticket = std::move(ticket),
                     tell = std::move(tell)]() mutable {
          try {
            Built built =
                history ? Built(replay_of(std::move(*history), excerpt)) : Built(history.error());
            // The client may ask again as soon as it has the answer.
            ticket.reset();
            tell(std::move(built));
          } catch (const std::exception& error) {
            tell(Built(storage::Failure{error.what(), true}));
          }
        });
      });
  return std::nullopt;
}

}  // namespace guandu::server
