// The SQL for what saves and battles have in common. Private to storage.
#pragma once

#include "guandu/v1/lobby.pb.h"
#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// The room that this request has already made; or else the one that `insert` makes.
Founded found_once(Database& database, const Founding& founding,
                   const std::function<void()>& insert);
std::optional<v1::RoomFound> find_invited(Database& database, const std::string& invitation);

void write_seats(Database& database, const std::string& room_id, const v1::Seating& seating);
// Also counts the free ones, for the lobby's list.
void write_battle_seats(Database& database, const std::string& battle_id,
                        const v1::Seating& seating);

// It never goes back. Among nodes it is their heartbeats that move it, and this does nothing.
void advance_service_clock(Database& database, std::int64_t ms);

void write_audit(Database& database, const AuditEntry& entry);
void exchange_mail(Database& database, const Mail& mail);
// The same for the room's own owner.
void exchange_mail(Database& database, const std::string& room_id, const Mail& mail);
std::vector<IncomingLetter> read_inbox(Database& database, const std::string& room_id);

void insert_pack(Database& database, const std::string& hash, const std::string& content);
std::string read_pack(Database& database, const std::string& hash);

// With the readable columns that follow from it. `record` includes that many `entries`.
void write_snapshot(Database& database, const std::string& battle_id,
                    const v1::BattleRecord& record, std::uint32_t entries);
void insert_battle(Database& database, const NewBattle& battle);

}  // namespace guandu::storage
