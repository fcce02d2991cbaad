#include "server/admin/api/gate.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>
#include <strings.h>

#include "server/admin/upkeep/upkeep.hpp"
#include "shared/base/digest.hpp"

namespace guandu::admin {
namespace {

constexpr server::Allowance wrong_tokens{20, std::chrono::minutes(1)};

std::string bearer_token_in(const std::string& authorization) {
  constexpr std::string_view scheme = "bearer ";
  const std::size_t start = authorization.find_first_not_of(' ', scheme.size());
  if (start == std::string::npos ||
      strncasecmp(authorization.c_str(), scheme.data(), scheme.size()) != 0)
    return "";
  return authorization.substr(start);
}

}  // namespace

Gate::Gate(Context context, const std::string& token, server::Executor& threads)
    : context_(std::move(context)),
      token_digest_(token.empty() ? "" : digest_of(token)),
      threads_(threads) {}

std::optional<server::HttpAnswer> Gate::check(const server::HttpCall& call) const {
  if (call.path == server::metrics_path && call.loopback) return std::nullopt;
  if (token_digest_.empty()) return error_answer(401, "admin_closed", how_to_open);
  const std::string token = bearer_token_in(call.authorization);
  if (token.empty())
    return error_answer(401, "bad_token",
                        "Send the admin token, as `Authorization: Bearer TOKEN`.");

  // Once the tries are used up even the right token is refused, or guessing could go on.
  const server::Services& services = *context_.services;
  const std::string tries = "admin token from " + call.peer.address;
  if (!services.throttle.try_take(tries, wrong_tokens, services.clock.now())) {
    return error_answer(429, "throttled",
                        "Too many wrong tokens have come from your address; wait a minute.");
  }
  // Digests are all of one length, so the time taken tells nothing of the token.
  if (sodium_memcmp(digest_of(token).data(), token_digest_.data(), token_digest_.size()) != 0) {
    spdlog::warn("a wrong admin token came from {}", call.peer.address);
    return error_answer(401, "bad_token", "That is not the admin token.");
  }
  services.throttle.give_back(tries, wrong_tokens);
  return std::nullopt;
}

void Gate::serve(server::HttpCall call, std::function<void(server::HttpAnswer)> respond) {
  if (call.path == server::metrics_path) {
    respond({200, context_.services->metrics.exposition(context_.upkeep->levels()),
             "text/plain; version=0.0.4; charset=utf-8"});
    return;
  }
  auto ticket = calls_waiting_.try_enter();
  if (!ticket) {
    respond(error_answer(503, "unavailable", "Too many admin requests are waiting."));
    return;
  }
  threads_.post([this, ticket, call = std::move(call), respond = std::move(respond)] {
    respond(context_.upkeep->is_stopping()
                ? error_answer(503, "unavailable", "The server is stopping.")
                : answer(context_, call, "api " + call.peer.address));
  });
}

}  // namespace guandu::admin
