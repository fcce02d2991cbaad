#pragma once

#include <string_view>

#include "guandu/v1/editor.pb.h"
#include "server/runtime/services.hpp"
#include "shared/pack/lone_scenario.hpp"

namespace guandu::server {

// Too long for an I/O thread.
Result<storage::NewPlaytest, v1::Error> found_playtest(const v1::CreatePlaytest& request,
                                                       std::string_view file,
                                                       const pack::Groundwork& groundwork,
                                                       const v1::Account& host,
                                                       const Services& services);

}  // namespace guandu::server
