// How the commands that check files report what they found.
#pragma once

#include <string>
#include <vector>

#include "server/cli/json_output.hpp"
#include "shared/pack/problem.hpp"

namespace guandu::cli {

JsonOutput findings_as_json(const std::vector<pack::Problem>& problems);

// One a line on standard output, and their count on standard error.
void print_findings(const std::string& folder, const std::vector<pack::Problem>& problems);

}  // namespace guandu::cli
