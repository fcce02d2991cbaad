#pragma once

#include <string>

namespace guandu::cli {

struct VerifyOptions {
  std::string database;
  bool json = false;
};

int run_admin_verify(const VerifyOptions& options);

}  // namespace guandu::cli
