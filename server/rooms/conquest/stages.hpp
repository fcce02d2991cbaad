// The stages of a conquest's month. Each is committed whole, before the next begins.
#pragma once

#include <string>
#include <vector>

#include "server/rooms/conquest/realm.hpp"
#include "server/runtime/services.hpp"
#include "shared/conquest/month.hpp"

namespace guandu::server {

// Starts or stops the month's timer, which runs only while somebody leads. True if it did.
bool keep_month_timer(Realm& realm, Milliseconds now);
bool orders_are_due(const Realm& realm, Milliseconds now);

// The first stage: fixes every nation's orders, and opens the battles that people have asked for.
std::vector<storage::NewBattle> lock_orders(Realm& realm, const std::string& room_id,
                                            const Services& services);

// The second. Does nothing unless that battle is awaited.
void take_siege_result(Realm& realm, const v1::SiegeResult& result);
bool month_is_due(const Realm& realm);

struct PlayedMonth {
  world::Draft draft;
  conquest::MonthReport report;
};

// The third, in two parts: the first works on a copy, so that it can be left to a worker.
Result<PlayedMonth, std::string> play_locked_month(const Realm& realm,
                                                   const std::vector<EventRow>& rows);
void begin_next_month(Realm& realm, PlayedMonth& played);

}  // namespace guandu::server
