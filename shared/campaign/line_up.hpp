#pragma once

#include "shared/autobattle/autobattle.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

// Fields the first five joined officers. A victory pays the purse, and shares its EXP among them.
autobattle::Record fight_with_party(Progress& progress, const Definitions& defs,
                                    const AutoBattlePlan& plan, Stream stream);

}  // namespace guandu::campaign
