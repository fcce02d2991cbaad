// What people do in a conquest between two months. Nothing changes when one of these refuses.
#pragma once

#include "server/rooms/conquest/realm.hpp"
#include "server/runtime/refusal.hpp"
#include "shared/base/result.hpp"

namespace guandu::server {

MaybeError obey(Realm& realm, const v1::Account& sender, const v1::Command& command);

// Its nation goes back to the computer.
void give_up_seat(Realm& realm, SeatId seat);

Result<v1::Offers, v1::Error> offers_for(const Realm& realm, const v1::Account& asker,
                                         const v1::OffersQuery& query);

}  // namespace guandu::server
