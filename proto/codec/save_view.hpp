#pragma once

#include "guandu/v1/save.pb.h"
#include "shared/campaign/progress.hpp"

namespace guandu::codec {

// Leaves history, seating, and the parts of `info` and `status` that only a room knows, to the
// caller.
v1::SaveView describe_save(const campaign::Progress& progress, const Pack& pack);

}  // namespace guandu::codec
