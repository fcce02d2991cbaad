#include "server/rooms/battle/battle_room.hpp"

#include <utility>

#include "proto/codec/answers.hpp"
#include "server/rooms/battle/battle_commands.hpp"
#include "server/rooms/battle/letters.hpp"
#include "server/rooms/battle/pointing.hpp"
#include "server/rooms/battle/replays.hpp"
#include "server/rooms/battle/sieges.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/deadlines.hpp"
#include "server/rooms/table/offers.hpp"
#include "server/runtime/news.hpp"
#include "shared/ai/planner.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {
namespace {

constexpr int entries_worth_a_fold = 8;

// From 128 to 255, so that rooms that began together do not all store a snapshot at once.
int entries_to_next_snapshot(const std::string& room_id) {
  constexpr std::size_t fewest = 128;
  return static_cast<int>(fewest + (std::hash<std::string>{}(room_id) % fewest));
}

ai::Level level_of(const v1::Seat& seat) {
  if (seat.difficulty() == v1::DIFFICULTY_EASY) return ai::Level::easy;
  return seat.difficulty() == v1::DIFFICULTY_HARD ? ai::Level::hard : ai::Level::normal;
}

// A plan is played out in one go on the I/O thread, and a playtest's author chooses its length.
void charge_for_plan(const std::vector<std::shared_ptr<Viewer>>& viewers, std::size_t commands) {
  const std::chrono::microseconds work(200 * commands);
  for (const auto& viewer : viewers) {
    if (const auto connection = viewer->connection.lock()) connection->charge(work);
  }
}

}  // namespace

BattleRoom::BattleRoom(const Lodging& lodging, const storage::StoredRoom& room,
                       const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack)
    : Room(lodging, room, stored.record.receipts()),
      game_(stored, std::move(pack), lodging.services.clock,
            {[this](ViewIndex view) { return is_watched(view); },
             [this](ViewIndex view, const v1::ServerMessage& diff) { publish(view, diff); },
             [this](v1::JournalEntry& entry) { keep(entry); }}),
      save_id_(stored.record.origin().save_id()),
      replay_(stored.record.origin().replay()),
      entries_to_snapshot_(entries_to_next_snapshot(id())),
      stage_(game_.stage()),
      seating_(game_.seating()),
      kicked_(game_.record().kicked_ids_size()) {}

MaybeError BattleRoom::check_visitor(const Viewer& visitor, bool invited) const {
  if (contains(game_.record().kicked_ids(), visitor.account.id()))
    return error_for(Refusal::kicked);
  if (game_.table().rated()) return std::nullopt;
  return Room::check_visitor(visitor, invited || game_.table().settings().listed());
}

ViewIndex BattleRoom::view_for(const v1::Account& account) const {
  const auto seat = seat_of(seating(), account.id());
  return seat ? index_of(team_of(*seat)) : onlookers_view;
}

v1::Snapshot BattleRoom::snapshot(ViewIndex view) const {
  v1::Snapshot snapshot;
  snapshot.set_version(version_of(view));
  v1::BattleInfo& info = *(*snapshot.mutable_battle() = game_.snapshot(view)).mutable_info();
  info.set_save_id(save_id_);
  info.set_replay(replay_);
  info.set_invitation(invitation());
  return snapshot;
}

MaybeError BattleRoom::execute(const Viewer& sender, const v1::Command& command) {
  return obey(game_, sender.account, command);
}

void BattleRoom::store_receipt(const v1::Receipt& receipt) {
  unwritten_.entries.back().add_receipt(receipt);
}

void BattleRoom::answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) {
  const std::uint32_t request_id = query.request_id();
  const auto seat = seat_of(seating(), asker->account.id());
  MaybeError error;
  if (query.has_replay()) {
    error = send_replay(*this, game_, asker, query.replay(), request_id);
  } else if (query.has_point()) {
    error = point_out(*this, game_.state().map(), *asker, query.point(), request_id);
  } else if (auto reply = codec::answer_query(game_.view(asker->view), seat, query)) {
    Audience::tell(*asker, frame_of(std::move(*reply), request_id));
  } else {
    error = error_for(Refusal::unknown_message);
  }
  if (error) Audience::tell(*asker, frame_of(std::move(*error), request_id));
}

void BattleRoom::rename_seat(SeatId seat, const v1::Account& account) {
  *find_seat(game_.edit_seating(), seat)->mutable_account() = account;
  game_.note();
}

void BattleRoom::receive(const v1::Letter& letter) { take_letter(game_, letter); }

void BattleRoom::keep(v1::JournalEntry& entry) {
  const bool new_stage = std::exchange(stage_, game_.stage()) != game_.stage();
  tell_the_lobby(entry.changes(), new_stage);
  // The lobby lists a battle by its stage.
  entries_to_snapshot_ = new_stage ? 0 : entries_to_snapshot_ - 1;
  if (new_stage && stage_ == battle::Stage::finished && !save_id_.empty()) {
    post_letter(save_id_, result_letter(game_, id()));
  }
  while (kicked_ < game_.record().kicked_ids_size()) show_out(game_.record().kicked_ids(kicked_++));
  asked_.reset();
  entry.set_unix_ms(now().count());
  unwritten_.entries.emplace_back(entry);
  changed();
}

void BattleRoom::tell_the_lobby(const v1::BattleRecord& changes, bool new_stage) {
  const bool listing_changed = new_stage || changes.has_seating();
  if (listing_changed && game_.table().settings().listed()) spread_news(news::listed_rooms);
  if (new_stage && stage_ == battle::Stage::finished && game_.table().rated()) {
    spread_news(news::rating_due);
  }
  if (!listing_changed && !changes.has_summary()) return;
  // Those who have just left are told too.
  for (const v1::Seating* seats : {&std::as_const(seating_), &seating()}) {
    for (const v1::Seat& seat : seats->taken()) {
      if (seat.has_account()) spread_news(news::games_of(seat.account().id()));
    }
  }
  if (changes.has_seating()) seating_ = seating();
}

// Ticks are played here rather than with a command, whose result would tell what came after it.
void BattleRoom::proceed() {
  const auto play_ticks = [this] {
    while (const std::optional<battle::Command> tick = battle::due_tick(game_.state())) {
      if (game_.play(*tick)) throw std::logic_error("a tick that was due was refused");
    }
  };
  play_ticks();
  if (game_.is_skirmish()) {
    enforce_deadlines(game_,
                      [this](const std::string& account_id) { return is_present(account_id); });
    play_ticks();
    if (auto rematch = open_rematch_if_agreed(game_, services())) {
      tell_the_lobby(rematch->opening, false);
      unwritten_.rematch = std::move(rematch);
    }
  }
  if (game_.is_siege()) hasten_siege(game_);
  const std::int64_t deadline = game_.summary().wake_at_ms();
  const bool is_spent = game_.is_siege() && first_person(seating()) == nullptr;
  wake_at(deadline == 0 || is_spent ? std::nullopt : std::optional(Milliseconds(deadline)));
  let_computer_think();
}

void BattleRoom::let_computer_think() {
  if (computer_thinking_) return;
  for (const v1::Seat& taken : seating().taken()) {
    const auto seat = static_cast<SeatId>(taken.number());
    if (!taken.computer() || asked_[taken.number()]) continue;
    if (!battle::is_awaited({game_.state(), team_of(seat)}, seat)) continue;

    asked_.set(taken.number());
    computer_thinking_ = true;
    using Plan = Result<std::vector<battle::Command>, std::string>;
    auto carry_out = later([this, seat](const Plan& plan) {
      if (!plan) throw std::runtime_error("the computer failed: " + plan.error());
      computer_thinking_ = false;
      const v1::Seat* still = find_seat(seating(), seat);
      if (still == nullptr || !still->computer()) return;
      // If a person has upset the plan meanwhile, the rest is planned anew.
      for (const battle::Command& command : *plan) {
        if (game_.play(command)) break;
      }
      if (game_.is_playtest()) charge_for_plan(viewers(), plan->size());
    });
    Executor& thinker = game_.is_playtest() ? services().trials : services().workers;
    thinker.post([state = game_.state(), seat, level = level_of(taken),
                  carry_out = std::move(carry_out)]() mutable {
      try {
        carry_out(Plan(ai::plan_turn(std::move(state), seat, level)));
      } catch (const std::exception& error) {
        carry_out(Plan(std::string(error.what())));
      }
    });
    return;
  }
}

void BattleRoom::write(storage::Mail mail, storage::Done<storage::Committed> done) {
  if (entries_to_snapshot_ <= 0) {
    storage::StoredBattle snapshot = game_.stored();
    *snapshot.record.mutable_receipts() = receipts();
    unwritten_.snapshot = std::make_shared<const storage::StoredBattle>(std::move(snapshot));
    entries_to_snapshot_ = entries_to_next_snapshot(id());
  }
  services().stores.battles.append(lease(), std::exchange(unwritten_, {}), std::move(mail),
                                   std::move(done));
}

void BattleRoom::put_off_deadlines(Milliseconds by) {
  if (game_.stage() == battle::Stage::finished) return;
  if (game_.is_siege()) game_.put_off_bots(by);
  if (game_.is_skirmish()) put_off_table(game_, by);
}

void BattleRoom::on_idle() {
  game_.doze();
  // Until they are folded, the writer has the entries in memory too.
  if (entries_to_next_snapshot(id()) - entries_to_snapshot_ < entries_worth_a_fold) return;
  entries_to_snapshot_ = entries_to_next_snapshot(id());
  services().stores.battles.fold(lease(), [](const auto&) {});
}

// Only a fold puts the deadline where it is seen while the room is unloaded.
void BattleRoom::on_unloading(const storage::Done<storage::Committed>& done) {
  services().stores.battles.fold(lease(), done);
}

}  // namespace guandu::server
