#pragma once

#include <string>

namespace guandu::cli {

struct LogSettings {
  // `text` or `json`.
  std::string format = "text";
  std::string level = "info";
};

void configure_log(const LogSettings& settings);

}  // namespace guandu::cli
