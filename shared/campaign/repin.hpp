#pragma once

#include <string>
#include <vector>

#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

// The ids that the GrantItem actions of `rows` name.
std::vector<std::string> items_granted_by(const std::vector<EventRow>& rows);

// What the save uses and `pack` lacks, each as a phrase such as "item `bean` is gone". When there
// is nothing, the save can move to that pack.
std::vector<std::string> obstacles_to(const Pack& pack, const Progress& progress,
                                      const std::vector<std::string>& granted_items = {});

}  // namespace guandu::campaign
