#pragma once

#include <memory>
#include <string>

#include "guandu/v1/table.pb.h"
#include "shared/base/result.hpp"
#include "shared/content/pack.hpp"

namespace guandu::server {

// With the defaults filled in, and nothing that this server does not know.
Result<v1::TableSettings, v1::Error> checked_settings(v1::TableSettings settings,
                                                      const std::shared_ptr<const Pack>& pack,
                                                      const std::string& scenario_id);

// Those of a game that matchmaking makes.
v1::TableSettings ladder_settings(const Scenario& scenario, bool daily);

}  // namespace guandu::server
