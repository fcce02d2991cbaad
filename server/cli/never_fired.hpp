// The part of a simulation's output that lists the event rows and triggers that never fired.
#pragma once

#include "server/cli/json_output.hpp"
#include "shared/ai/coverage.hpp"

namespace guandu::cli {

JsonOutput never_fired_as_json(const ai::Coverage& coverage);
void print_silent_rows(const ai::Coverage& coverage);

}  // namespace guandu::cli
