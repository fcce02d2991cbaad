#pragma once

#include "guandu/v1/records.pb.h"
#include "shared/conquest/month.hpp"
#include "shared/conquest/offers.hpp"

namespace guandu::codec {

v1::SiegeResult to_record(const conquest::SiegeResult& result);
conquest::SiegeResult from_record(const v1::SiegeResult& record);

// The record holds these parts of the world, as a campaign's progress does.
void note_calendar(v1::ConquestRecord& record, const world::World& world, const Flags& flags);
// A world with only its date and last event id.
world::World calendar_of(const v1::ConquestRecord& record);

v1::Clash describe_clash(const conquest::Clash& clash);
v1::Offers describe_offers(const std::vector<conquest::Offer>& offers);

}  // namespace guandu::codec
