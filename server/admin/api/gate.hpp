#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/admin/api/api.hpp"
#include "server/runtime/turnstile.hpp"

namespace guandu::admin {

inline constexpr const char* how_to_open =
    "The admin API is closed. To open it, start the server with --admin-token-file FILE, "
    "--admin-token TOKEN or GUANDU_ADMIN_TOKEN.";

// Stands between the I/O threads and both the admin API and the metrics.
class Gate {
 public:
  // With an empty token the API is closed. `threads` are blocked by the calls that they run.
  Gate(Context context, const std::string& token, server::Executor& threads);

  // The refusal, unless the caller may come in. It needs no body.
  std::optional<server::HttpAnswer> check(const server::HttpCall& call) const;
  // For a call that has passed. `respond` is called once, on any thread.
  void serve(server::HttpCall call, std::function<void(server::HttpAnswer)> respond);

 private:
  Context context_;
  std::string token_digest_;
  server::Executor& threads_;
  server::Turnstile calls_waiting_{32};
};

}  // namespace guandu::admin
