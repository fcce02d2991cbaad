#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace guandu::cli {

struct VerifyOptions {
  std::string database;
  bool json = false;
};

// Both give the exit code.
int verify_and_report(const VerifyOptions& options, std::optional<std::int64_t> rows_copied);
int run_admin_verify(const VerifyOptions& options);

}  // namespace guandu::cli
