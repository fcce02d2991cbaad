#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

// Once war may begin, each quarter brings a few cities one shared fortune, mostly ill.
void raise_disaster(Draft& draft);

}  // namespace guandu::world
