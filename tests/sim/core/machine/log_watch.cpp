#include "tests/sim/core/machine/log_watch.hpp"

#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

namespace guandu::sim {
namespace {

class ReportSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  explicit ReportSink(Report& report) : report_(report) {}

 private:
  void sink_it_(const spdlog::details::log_msg& entry) override {
    const std::string line(entry.payload.begin(), entry.payload.end());
    report_.trace([&] { return "log: " + line; });
    const auto says = [&](const char* words) { return line.find(words) != std::string::npos; };
    if (entry.level >= spdlog::level::err && !says("disk I/O error") && !says("disk is full"))
      report_.fail(Promise::no_errors, "the server logged: {}", line);
  }
  void flush_() override {}

  Report& report_;
};

}  // namespace

LogWatch::LogWatch(Report& report) : before_(spdlog::default_logger()) {
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("sim", std::make_shared<ReportSink>(report)));
}

LogWatch::~LogWatch() { spdlog::set_default_logger(before_); }

}  // namespace guandu::sim
