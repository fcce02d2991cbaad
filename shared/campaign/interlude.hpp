#pragma once

#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

// Runs the scenario's story script to its end, and leaves the transcript in the report. One that
// passes a limit changes nothing else.
void play_interlude(Progress& progress, const Definitions& defs, const Scenario& scenario);

}  // namespace guandu::campaign
