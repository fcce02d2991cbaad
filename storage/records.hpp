// What goes into the stores and comes out of them.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "guandu/v1/records.pb.h"
#include "shared/base/result.hpp"
#include "shared/content/event_row.hpp"
#include "shared/world/ledger.hpp"

namespace guandu::storage {

struct Failure {
  std::string message;
  // What is stored cannot be read; otherwise trying again later may work.
  bool damage = false;
  // The room has had another owner since, or is gone.
  bool lease_ended = false;
};

struct Committed {};

// Called on the writer's thread, after the transaction has been synced to disk or given up.
template <typename Value>
using Done = std::function<void(Result<Value, Failure>)>;

// The right to write a room, until somebody loads it again.
struct Lease {
  std::string room_id;
  std::int64_t epoch = 0;
};

struct OutgoingLetter {
  std::string room_id;
  v1::Letter letter;
};

struct IncomingLetter {
  std::int64_t id = 0;
  v1::Letter letter;
};

// A change by an admin or by the server's upkeep.
struct AuditEntry {
  std::string actor;
  std::string action;
  std::string subject;
  // JSON.
  std::string detail = "{}";
};

// The letters that a room's transaction sends and consumes, and what else it does beside its game.
struct Mail {
  std::vector<OutgoingLetter> sent;
  std::vector<std::int64_t> consumed;
  std::vector<AuditEntry> audit;
  // The room has made up for the time in which nobody served it.
  bool resumed = false;
};

struct NewBattle {
  std::string id;
  std::string title;
  std::string pack_hash;
  v1::BattleRecord opening;
  // Empty for a save's battle, which goes by the save's.
  std::string invitation;
};

inline constexpr int playtests_kept_per_account = 5;

struct NewPlaytest {
  NewBattle battle;
  // Of the pack that the battle pins.
  std::string content;
  // Accounts cost nothing, so it is this that bounds what playtests take of the disk.
  int kept_in_all = 1000;
};

struct StoredBattle {
  v1::BattleRecord record;
  // How many journal entries `record` includes.
  std::uint32_t entries = 0;
};

// A journal entry as it is stored, and what the store has to know of it.
struct PackedEntry {
  struct Summary {
    std::uint32_t awaited_seats = 0;
    std::int64_t wake_at_ms = 0;
    // 0 if the entry does not tell.
    int turn = 0;
  };

  // NOLINTNEXTLINE(*-explicit-*): it is the same entry in another form.
  PackedEntry(const v1::JournalEntry& entry);
  void add_receipt(const v1::Receipt& receipt);

  std::string bytes;
  // These two are set only if they have changed.
  std::shared_ptr<const v1::Seating> seating;
  std::optional<Summary> summary;
  // In service time, if the entry sets a deadline.
  std::optional<std::int64_t> deadline_set_at_ms;
  // In Unix time, if the entry has the battle as finished.
  std::optional<std::int64_t> finished_at_ms;
};

struct BattleChanges {
  std::vector<PackedEntry> entries;
  // The battle after them, with no names. It is then folded without reading a single entry.
  std::shared_ptr<const StoredBattle> snapshot;
  std::optional<NewBattle> rematch;
};

struct BattleHistory {
  v1::BattleRecord opening;
  std::vector<v1::JournalEntry> entries;
};

struct SaveRow {
  std::string name;
  bool imported = false;
  bool purse_locked = false;
  v1::Difficulty difficulty = v1::DIFFICULTY_NORMAL;
  std::string pack_hash;
  std::string content_note;
  bool months_due = false;
  std::string calendar_error;
  std::string battle_id;
  std::uint32_t decision = 1;
  std::uint32_t version = 1;
  std::uint32_t awaited_seats = 0;
  // A campaign's, as JSON; or else a conquest's record.
  std::string progress;
  std::optional<v1::ConquestRecord> conquest;
};

inline constexpr int history_page = 200;

struct HistoryPage {
  // How many entries come before these.
  std::size_t skipped = 0;
  std::vector<world::Notice> notices;
};

struct StoredSave {
  SaveRow row;
  // JSON.
  std::string world;
  v1::Seating seating;
  google::protobuf::RepeatedPtrField<v1::Receipt> receipts;
  std::vector<EventRow> events;
  // Of a conquest's, only the last page is read.
  std::vector<world::Notice> history;
  std::size_t history_skipped = 0;
  // Those of a new save's founding. They are never read back.
  std::vector<world::Firing> firings;
};

struct SaveChanges {
  SaveRow row;
  std::optional<v1::Seating> seating;
  std::vector<v1::Receipt> receipts;
  std::optional<std::string> world;
  world::Ledger ledger;
  // When a deadline was set. After a crash, service time resumes no earlier.
  std::chrono::milliseconds service_time{};
  // Nobody owns a room that does not exist yet, so it can be made in its cause's transaction.
  std::vector<NewBattle> opened;
  // An admin's: rows to add or replace, and the label of a checkpoint to take before anything else.
  std::vector<EventRow> amended_rows;
  std::string checkpoint_first;
};

struct StoredRoom {
  Lease lease;
  std::string invitation;
  std::string pack_hash;
  std::variant<StoredSave, StoredBattle> game;
  std::vector<IncomingLetter> inbox;
  std::vector<v1::ChatLine> chat;
  // In service time, if its last owner died or handed it over.
  std::optional<std::chrono::milliseconds> unserved_since;
};

// Whether a room that another node owns is left to it.
enum class Claiming : std::uint8_t { politely, by_force };

// Neither is set if there is no such room.
struct Claim {
  std::optional<StoredRoom> room;
  // The name of the node that has it; empty while it is passing from one to another.
  std::optional<std::string> route;
};

// A lobby request that makes a room.
struct Founding {
  std::string account_id;
  std::string request_key;
  std::string room_id;
  std::string invitation;
  // With seats in this many unfinished games the account is refused; 0 for no limit.
  int most_rooms = 0;
};

// Unset if the account has too many games.
using Founded = std::optional<v1::RoomFound>;

// Per channel of a room, when it is loaded or joined.
inline constexpr int chat_lines_kept = 100;

inline constexpr std::string_view deleted_name = "Deleted player";

// Per account and room. Beyond this the receipt of the instance longest silent is forgotten.
inline constexpr int receipts_kept = 64;

// The one kept latest goes last.
void keep_receipt(google::protobuf::RepeatedPtrField<v1::Receipt>& receipts,
                  const v1::Receipt& receipt);

// Appends a message as the value of a field. Protobuf reads what is laid end to end as one message.
void append_field(std::string& bytes, int field_number, std::string_view message);
void append_field(std::string& bytes, int field_number,
                  const google::protobuf::MessageLite& message);

// Records hold account ids, so that no name outlives its account.
void forget_names(v1::Seating& seating);

// Brings a battle forward by one journal entry's changes.
void patch(v1::BattleRecord& record, const v1::BattleRecord& changes);

}  // namespace guandu::storage
