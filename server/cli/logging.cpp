#include "server/cli/logging.hpp"

#include <fmt/chrono.h>
#include <spdlog/formatter.h>
#include <spdlog/spdlog.h>

#include "server/cli/json_output.hpp"

namespace guandu::cli {
namespace {

class JsonLines final : public spdlog::formatter {
 public:
  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const std::int64_t unix_ms = entry.time.time_since_epoch() / std::chrono::milliseconds(1);
    const auto level = spdlog::level::to_string_view(entry.level);
    const JsonOutput fields{
        {"time",
         fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z",
                     fmt::gmtime(static_cast<std::time_t>(unix_ms / 1000)), unix_ms % 1000)},
        {"level", std::string(level.data(), level.size())},
        {"message", std::string(entry.payload.data(), entry.payload.size())}};
    const std::string line =
        fields.dump(-1, ' ', false, JsonOutput::error_handler_t::replace) + '\n';
    out.append(line.data(), line.data() + line.size());
  }

  std::unique_ptr<formatter> clone() const override { return std::make_unique<JsonLines>(); }
};

}  // namespace

void configure_log(const LogSettings& settings) {
  if (settings.format == "json") spdlog::set_formatter(std::make_unique<JsonLines>());
  spdlog::set_level(spdlog::level::from_str(settings.level));
}

}  // namespace guandu::cli
