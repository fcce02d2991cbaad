#pragma once

#include "guandu/v1/auto_battle.pb.h"
#include "shared/autobattle/autobattle.hpp"

namespace guandu::codec {

v1::AutoBattle describe_auto_battle(const autobattle::Record& record);

}  // namespace guandu::codec
