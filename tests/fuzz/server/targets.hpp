// The targets for what comes over the network.
#pragma once

#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

// A scene's name, and then a Step on each line.
Target messages_target();
// The peer's address on the first line, and then an HTTP request.
Target http_target();

}  // namespace guandu::fuzz
