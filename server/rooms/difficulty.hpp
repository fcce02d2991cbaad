#pragma once

#include "guandu/v1/common.pb.h"
#include "shared/base/result.hpp"

namespace guandu::server {

// Of a request, in which unspecified means normal.
Result<v1::Difficulty, v1::Error> checked_difficulty(v1::Difficulty difficulty);

}  // namespace guandu::server
