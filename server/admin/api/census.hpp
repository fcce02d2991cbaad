// What the nodes hold in memory. They are asked through the database, and answer through it.
#pragma once

#include "server/admin/api/api.hpp"

namespace guandu::admin {

// For a bulletin of the kind `census`. Blocks for as long as the I/O threads take.
void answer_census(const Context& context, const std::string& question);

}  // namespace guandu::admin
