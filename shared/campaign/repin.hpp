#pragma once

#include <string>
#include <vector>

#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

// What the save uses and `pack` lacks, each as a phrase such as "item `bean` is gone". When there
// is nothing, the save can move to that pack.
std::vector<std::string> obstacles_to(const Pack& pack, const Progress& progress);

}  // namespace guandu::campaign
