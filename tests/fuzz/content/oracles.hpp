// What has to hold whatever a file says. Each throws if it does not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/campaign/calendar.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::fuzz {

std::string listed(const std::vector<pack::Problem>& problems);

// A refusal has an error and an acceptance none. Each problem can be read, and those of `file`
// point into its `text`.
void check_problems(bool accepted, const std::vector<pack::Problem>& problems,
                    std::string_view file, std::string_view text);

// It comes back whole from the columns that the database keeps it in.
void check_storable(const campaign::Progress& progress, const Pack& pack);
// Its export is imported as the same save.
void check_exportable(pack::SaveFile save, const Pack& pack);

// Settles its claims and runs `months` months, keeping their notices. The error is that of a row.
Result<campaign::Passage, std::string> after_months(campaign::Passage story, const Pack& pack,
                                                    int months);

}  // namespace guandu::fuzz
