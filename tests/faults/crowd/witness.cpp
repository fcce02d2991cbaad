#include "tests/faults/crowd/witness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "tests/faults/crowd/habits.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

// Without the ids of units, which differ between a view and the journal.
std::string line_for(std::uint32_t sequence, std::uint32_t version, const v1::Command& command) {
  const v1::BattleCommand& order = command.battle();
  return fmt::format("command {} at version {}, of kind {}.{} to ({}, {})", sequence, version,
                     static_cast<int>(command.kind_case()), static_cast<int>(order.kind_case()),
                     order.move().to().x(), order.move().to().y());
}

}  // namespace

Witness::Witness(Company& company, Person person, std::string room_id,
                 const std::string& invitation)
    : company_(company), person_(std::move(person)), room_id_(std::move(room_id)) {
  sdk::Room::Settings settings{
      .connection = {.url = company.url,
                     .token = person_.token,
                     .first_retry = std::chrono::milliseconds(10),
                     .longest_retry = std::chrono::milliseconds(100),
                     .on_interrupted = [this](const v1::Error&) { connected_ = false; },
                     .on_failed = [this](const v1::Error& error) { complain(error.code()); }},
      .room_id = room_id_,
      .invitation = invitation,
      .on_snapshot = [this](const v1::Snapshot& view) { resume(view); },
      .on_diff = [this](const v1::Diff&) { look(); }};
  room_.emplace(loop(), std::move(settings));
}

void Witness::complain(const std::string& text) const {
  company_.complaints.push_back("room " + room_id_ + ": " + text);
}

void Witness::speak_up() {
  if (!room_) return;
  speaking_ = true;
  v1::ClientMessage message;
  message.mutable_say()->set_text("Still here.");
  room_->request(message, [this](const sdk::Result<v1::ServerMessage>& answer) {
    if (!answer) complain("a line of chat was refused: " + answer.error().code());
    speaking_ = false;
  });
}

void Witness::resume(const v1::Snapshot& view) {
  if (!std::exchange(connected_, true)) ++connections_;
  // Each side counts its own versions.
  if (view.battle().info().viewer() == seen_.battle().info().viewer()) {
    if (view.version() < seen_.version()) {
      complain(fmt::format("version {} was seen and is lost", seen_.version()));
    } else if (view.version() == seen_.version()) {
      ++company_.views_compared;
      if (const auto alike = same(seen_, view); !alike) complain(alike.message());
    }
  }
  look();
}

void Witness::look() {
  seen_ = room_->view();
  if (waiting_ || !company_.playing) return;
  if (const auto command = plain_command(seen_, person_.account_id, company_.dice)) {
    send(*command);
  } else if (const std::uint32_t unit = unit_to_move(seen_.battle(), person_.account_id)) {
    waiting_ = true;
    v1::OptionsQuery query;
    query.set_unit_id(unit);
    room_->options(query, [this](const sdk::Result<v1::Options>& options) {
      if (options) {
        send(order_among(*options, seen_.battle(), company_.dice));
      } else {
        complain("no options: " + options.error().code());
      }
    });
  } else {
    follow_the_game();
  }
}

void Witness::follow_the_game() {
  const v1::BattleView& battle = seen_.battle();
  const std::string& next =
      seen_.has_save() ? seen_.save().status().battle_id() : battle.table().rematch_room_id();
  if (!next.empty() && std::exchange(led_on_to_, next) != next) company_.lead_on(person_, next);
  if (battle.flow().stage() != v1::STAGE_FINISHED || (battle.has_table() && next.empty())) return;
  connected_ = false;
  room_.reset();
}

void Witness::send(const v1::Command& command) {
  waiting_ = true;
  const auto take = [this, command, connection = connections_,
                     before = seen_.version()](const sdk::Result<v1::CommandResult>& result) {
    if (!result) {
      complain(command.ShortDebugString() + " was refused: " + result.error().code());
      return;
    }
    // Nothing else changes a camp, so a second purchase would show as a second version.
    const bool trade = command.save().has_buy() || command.save().has_sell();
    if (trade && room_->view().version() != before + 1) complain("a trade was not made once");
    if (room_->view().version() < result->version()) complain("a result is ahead of the view");
    acknowledged_.push_back(line_for(result->sequence(), result->version(), command));
    ++company_.acknowledged;
    if (connection != connections_) ++company_.resent;
    waiting_ = false;
    look();
  };
  room_->send(command, take);
}

void Witness::audit(storage::Archive& archive) const {
  if (seen_.version() == 0) return;
  if (seen_.has_battle()) {
    audit_battle(archive.battle(room_id_));
    return;
  }
  const storage::StoredSave save = archive.save(room_id_);
  const std::size_t stored = save.receipts.empty() ? 0 : save.receipts.rbegin()->sequence();
  if (stored < acknowledged_.size()) complain(acknowledged_.back() + " is lost");
  if (stored > acknowledged_.size() + (waiting_ ? 1 : 0)) complain("it has a receipt too many");
  const std::uint32_t version =
      save.row.conquest ? save.row.conquest->versions(0) : save.row.version;
  if (version < seen_.version()) complain("a version that was seen is lost");
}

void Witness::audit_battle(const storage::ArchivedBattle& battle) const {
  const auto seat = seat_in(seen_.battle(), person_.account_id);
  std::vector<std::string> journalled;
  for (const v1::JournalEntry& entry : battle.entries) {
    const auto& receipts = entry.changes().receipts();
    if (!receipts.empty() && receipts[0].account_id() == person_.account_id) {
      journalled.push_back(
          line_for(receipts[0].sequence(), receipts[0].version(), entry.command()));
    } else if (entry.has_seat() && entry.seat() == seat && entry.command().has_battle()) {
      journalled.emplace_back("an order without a receipt");
    }
  }
  // The answer to the last may not have come.
  if (waiting_ && journalled.size() == acknowledged_.size() + 1) journalled.pop_back();
  const auto [told, kept] = std::ranges::mismatch(acknowledged_, journalled);
  if (told != acknowledged_.end()) {
    complain(*told + " is lost");
  } else if (kept != journalled.end()) {
    complain(*kept + " is in the journal unasked");
  }

  const v1::Team side = seen_.battle().info().viewer();
  const int view = side == v1::TEAM_UNSPECIFIED ? 2 : side - v1::TEAM_PLAYER;
  if (battle.current.record.versions(view) < seen_.version())
    complain("a version that was seen is lost");
}

}  // namespace guandu::test
