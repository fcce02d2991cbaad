#pragma once

#include <string>

namespace guandu::cli {

struct ValidateOptions {
  std::string folder;
  bool json = false;
};

int run_validate(const ValidateOptions& options);

}  // namespace guandu::cli
