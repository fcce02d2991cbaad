#pragma once

#include "guandu/v1/save.pb.h"
#include "server/runtime/refusal.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::server {

// Who in the party may give an order: the host decides the story and the rules of the purse, and
// everybody may spend from it unless it is locked.
MaybeError check_say(const v1::SaveCommand& command, bool from_host, bool purse_locked);

// Hands a shop, armory or story order to its rule.
MaybeError carry_out_in_camp(const v1::SaveCommand& command, campaign::Progress& progress,
                             const Pack& pack);

}  // namespace guandu::server
