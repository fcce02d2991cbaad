#include "server/rooms/battle_room.hpp"

#include <utility>

#include "proto/codec/answers.hpp"
#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/orders.hpp"
#include "server/rooms/seating.hpp"
#include "shared/ai/planner.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {
namespace {

constexpr ViewIndex onlookers = battle_view_count - 1;

}  // namespace

BattleRoom::BattleRoom(const Lodging& lodging, const storage::StoredRoom& room,
                       const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack)
    : Room(lodging, room, stored.record.receipts()),
      state_(codec::from_record(stored.record, std::move(pack))),
      save_id_(stored.record.origin().save_id()),
      replay_(stored.record.origin().replay()),
      seating_(stored.record.seating()),
      entries_(stored.entries) {
  const auto& versions = stored.record.versions();
  if (versions.size() != battle_view_count) throw std::runtime_error("its versions are missing");
  std::copy(versions.begin(), versions.end(), versions_.begin());
}

ViewIndex BattleRoom::view_for(const v1::Account& account) const {
  const auto seat = seat_of(seating_, account.id());
  return seat ? index_of(team_of(*seat)) : onlookers;
}

battle::View BattleRoom::view_at(ViewIndex view) const {
  return {state_, view == onlookers ? std::nullopt : std::optional(both_teams.at(view))};
}

v1::Seating BattleRoom::shown_seating() const {
  return save_id_.empty() ? with_free_seats(seating_, skirmish_seats) : seating_;
}

v1::Snapshot BattleRoom::snapshot(ViewIndex view) const {
  v1::Snapshot snapshot;
  snapshot.set_version(version_of(view));
  v1::BattleView& battle = *snapshot.mutable_battle() = codec::snapshot_of(view_at(view));
  battle.mutable_info()->set_save_id(save_id_);
  battle.mutable_info()->set_replay(replay_);
  battle.mutable_info()->set_invitation(invitation());
  *battle.mutable_seating() = shown_seating();
  return snapshot;
}

MaybeError BattleRoom::execute(const Viewer& sender, const v1::Command& command) {
  if (command.has_take_seat() || command.has_leave_seat())
    return change_seat(sender.account, command);
  const auto order = codec::decode_order(view_at(sender.view), command.battle());
  if (!order) return error_for(Refusal::bad_request, "That is no complete battle command.");
  const auto seat = seat_of(seating_, sender.account.id());
  if (!seat) return error_for(Refusal::not_seated);
  if (MaybeError error = check_authority(*seat, *order)) return error;
  if (const Verdict rejection = play({*seat, command.decision(), *order})) {
    return codec::to_proto(*rejection);
  }
  return std::nullopt;
}

MaybeError BattleRoom::check_authority(SeatId seat, const battle::Order& order) const {
  const auto* hand_over = std::get_if<battle::HandOver>(&order);
  if (hand_over == nullptr && !std::holds_alternative<battle::Resign>(order)) return std::nullopt;
  if (!is_host(seating_, seat)) return error_for(Refusal::host_only);
  if (hand_over != nullptr && !contains(seats_on(seating_, team_of(seat)), hand_over->to)) {
    return codec::to_proto(Rejection::wrong_seat);
  }
  return std::nullopt;
}

MaybeError BattleRoom::change_seat(const v1::Account& account, const v1::Command& command) {
  if (!save_id_.empty()) return error_for(Refusal::seated_by_party);
  // The way out of a fight is to resign, and nobody takes over a result.
  const auto too_late = command.has_take_seat() ? battle::Stage::finished : battle::Stage::fighting;
  if (state_.flow.stage == too_late) return codec::to_proto(Rejection::wrong_stage);
  MaybeError error = command.has_take_seat()
                         ? take_seat(seating_, skirmish_seats, account, command.take_seat())
                         : leave_seat(seating_, account);
  if (error) return error;
  v1::JournalEntry entry;
  *entry.mutable_command() = command;
  entry.mutable_command()->DiscardUnknownFields();
  record_seating(std::move(entry));
  return std::nullopt;
}

Verdict BattleRoom::play(const battle::Command& command) {
  const auto step = battle::play(state_, command);
  if (!step) return step.error();

  v1::JournalEntry entry = codec::to_entry(command, *step);
  for (ViewIndex view = 0; view < battle_view_count; ++view) {
    std::optional<v1::Diff> diff = codec::diff_of(view_at(view), *step);
    if (!diff) continue;
    diff->set_version(++versions_.at(view));
    codec::add_telling(entry, view_at(view).vantage(), *diff);
    if (is_watched(view)) publish(view, std::move(*diff));
  }
  record(std::move(entry));

  if (state_.flow.stage == battle::Stage::finished && !save_id_.empty()) {
    v1::Letter letter;
    *letter.mutable_battle_result() = codec::to_record(campaign::result_of(state_));
    letter.mutable_battle_result()->set_battle_id(lease().room_id);
    post_letter(save_id_, std::move(letter));
  }
  return allowed;
}

void BattleRoom::record_seating(v1::JournalEntry entry) {
  for (ViewIndex view = 0; view < battle_view_count; ++view) {
    v1::Diff diff;
    diff.set_version(++versions_.at(view));
    *diff.mutable_battle()->mutable_seating() = shown_seating();
    publish(view, std::move(diff));
  }
  *entry.mutable_changes()->mutable_seating() = seating_;
  record(std::move(entry));
}

void BattleRoom::record(v1::JournalEntry entry) {
  entry.set_number(++entries_);
  entry.set_unix_ms(now().count());
  entry.mutable_changes()->mutable_versions()->Add(versions_.begin(), versions_.end());
  unwritten_.push_back(std::move(entry));
  changed();
}

void BattleRoom::store_receipt(const v1::Receipt& receipt) {
  *unwritten_.back().mutable_changes()->add_receipts() = receipt;
}

void BattleRoom::answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) {
  const auto seat = seat_of(seating_, asker->account.id());
  std::optional<v1::ServerMessage> reply = codec::answer_query(view_at(asker->view), seat, query);
  if (!reply) *reply.emplace().mutable_error() = error_for(Refusal::unknown_message);
  Audience::tell(*asker, frame_of(std::move(*reply), query.request_id()));
}

// The party has changed: seat it, and see that every unit has a leader who is there.
void BattleRoom::receive(const v1::Letter& letter) {
  if (!letter.has_party() || state_.flow.stage == battle::Stage::finished) return;
  seating_ = letter.party();
  seat_computer(seating_, first_seat_of(Team::enemy));
  record_seating({});

  const std::vector<SeatId> party = seats_on(seating_, Team::player);
  if (party.empty()) return;
  const bool evenly = state_.flow.stage == battle::Stage::deployment;
  for (const battle::HandOver& order : battle::share_out({state_, Team::player}, party, evenly)) {
    play({party.front(), state_.flow.decision_of(Team::player), order});
  }
}

void BattleRoom::proceed() {
  // Here rather than with the command, whose result would otherwise tell what came after it.
  while (const std::optional<battle::Command> tick = battle::due_tick(state_)) {
    if (play(*tick)) throw std::logic_error("a tick that was due was refused");
  }
  if (computer_thinking_) return;
  for (const v1::Seat& taken : seating_.taken()) {
    const auto seat = static_cast<SeatId>(taken.number());
    if (!taken.computer() || !battle::is_awaited({state_, team_of(seat)}, seat)) continue;

    computer_thinking_ = true;
    auto carry_out = later([this](const Result<std::vector<battle::Command>, std::string>& plan) {
      if (!plan) throw std::runtime_error("the computer failed: " + plan.error());
      computer_thinking_ = false;
      // If a person has upset the plan meanwhile, the rest is planned anew.
      for (const battle::Command& command : *plan) {
        if (play(command)) break;
      }
    });
    services().workers.post([state = state_, seat, carry_out = std::move(carry_out)]() mutable {
      using Plan = Result<std::vector<battle::Command>, std::string>;
      try {
        carry_out(Plan(ai::plan_turn(std::move(state), seat)));
      } catch (const std::exception& error) {
        carry_out(Plan(std::string(error.what())));
      }
    });
    return;
  }
}

void BattleRoom::write(storage::Mail mail, storage::Done<storage::Committed> done) {
  services().stores.battles.append(lease(), std::exchange(unwritten_, {}), std::move(mail),
                                   std::move(done));
}

// Nothing depends on this fold: if it fails, the rows stay in the tail.
void BattleRoom::on_unloading() {
  services().stores.battles.fold(lease().room_id, [](const auto&) {});
}

}  // namespace guandu::server
