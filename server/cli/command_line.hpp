#pragma once

namespace guandu::cli {

// Returns the exit code: 0 for success, 1 if the input or the operation failed, 2 for wrong usage.
int run(int argc, const char* const* argv);

}  // namespace guandu::cli
