// The targets for what designers and players write.
#pragma once

#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

// A path on the first line, then the file that takes its place in a sample pack. With the path
// `editor`, a scenario on its own.
Target pack_target();
// A row on each line: its target, condition and actions, with tabs between them.
Target rows_target();
Target script_target();
Target save_target();

}  // namespace guandu::fuzz
