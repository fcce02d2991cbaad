#pragma once

#include "guandu/v1/save.pb.h"
#include "shared/campaign/progress.hpp"
#include "shared/world/history.hpp"

namespace guandu::codec {

// Leaves history, seating, and the parts of `info` and `status` that only a room knows, to the
// caller.
v1::SaveView describe_save(const campaign::Progress& progress, const Pack& pack);

v1::HistoryEntry describe_notice(std::size_t id, const world::Notice& notice);

// The parts of `after` that differ from `before`. Neither holds history.
v1::SaveView changed_parts(const v1::SaveView& before, const v1::SaveView& after);

}  // namespace guandu::codec
