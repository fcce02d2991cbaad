#pragma once

#include <memory>

#include "guandu/v1/lobby.pb.h"
#include "shared/content/pack.hpp"

namespace guandu::server {

v1::Catalog catalog_of(const std::shared_ptr<const Pack>& pack);

}  // namespace guandu::server
