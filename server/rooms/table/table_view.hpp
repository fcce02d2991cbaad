#pragma once

#include <optional>

#include "guandu/v1/table.pb.h"
#include "shared/battle/view.hpp"

namespace guandu::server {

// The first person to have sat down. A rated game has no host.
const v1::Seat* table_host(const v1::Table& table, const v1::Seating& seating);

// The table as one view may know it.
v1::Table table_shown(v1::Table table, const v1::Seating& seating, const battle::View& view);

}  // namespace guandu::server
