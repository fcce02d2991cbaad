#pragma once

#include <string>

#include "tests/process/harness/child.hpp"

namespace guandu::test {

// The words as one line for `sh`, each taken literally.
std::string shell_line(const Words& words);
// Runs any program to its end. All that it prints is in `out`.
Finished run_program(const Words& words);
// Throws, with what it printed, unless it succeeds.
std::string output_of(const Words& words);

}  // namespace guandu::test
