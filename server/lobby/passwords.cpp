#include "server/lobby/passwords.hpp"

#include <sodium.h>

#include <array>
#include <utility>
#include <vector>

#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

// A try is charged before it is made, or many at once would all get through.
class Tries {
 public:
  Tries(const Session& session, const std::string& subject)
      : throttle_(session.services().throttle) {
    const int few = session.services().limits.sign_in_failures_per_hour;
    const std::chrono::hours hour(1);
    const std::string& address = session.peer().address;
    allowances_ = {{"password " + address + ' ' + subject, {few, hour}},
                   {"password for " + subject, {6 * few, hour}}};
    if (!session.peer().local) allowances_.push_back({"password from " + address, {6 * few, hour}});
  }

  bool charge(Milliseconds now) {
    for (std::size_t taken = 0; taken < allowances_.size(); ++taken) {
      if (throttle_.try_take(allowances_[taken].first, allowances_[taken].second, now)) continue;
      allowances_.resize(taken);
      refund();
      return false;
    }
    return true;
  }

  void refund() const {
    for (const auto& [name, allowance] : allowances_) throttle_.give_back(name, allowance);
  }

 private:
  Throttle& throttle_;
  std::vector<std::pair<std::string, Allowance>> allowances_;
};

}  // namespace

std::string password_hash(const std::string& password, std::size_t memory) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  const int failed = crypto_pwhash_str_alg(
      hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
      std::max<std::size_t>(memory, crypto_pwhash_MEMLIMIT_MIN), crypto_pwhash_ALG_ARGON2ID13);
  return failed != 0 ? "" : hash.data();
}

void hash_password(Session& session, const std::string& typed, OnError on_error,
                   std::function<void(std::string)> on_hashed) {
  const auto password = checked_password(typed);
  const auto ticket = session.services().passwords_waiting.try_enter(session.peer());
  if (!password || !ticket) {
    on_error(password ? error_for(Refusal::rate_limited) : password.error());
    return;
  }
  auto then = session.later(
      [on_error = std::move(on_error), on_hashed = std::move(on_hashed)](std::string hash) {
        if (hash.empty()) {
          on_error(error_for(Refusal::rate_limited));
        } else {
          on_hashed(std::move(hash));
        }
      });
  session.services().chores.post(
      [password = *password, memory = session.services().limits.password_memory_bytes, ticket,
       then = std::move(then)]() mutable { then(password_hash(password, memory)); });
}

void verify_password(Session& session, const std::string& subject, const std::string& typed,
                     std::optional<storage::Password> stored, OnError on_error,
                     std::function<void(storage::Password)> on_verified) {
  const auto ticket = session.services().passwords_waiting.try_enter(session.peer());
  Tries tries(session, subject);
  if (!ticket || !tries.charge(session.services().clock.now())) {
    on_error(error_for(ticket ? Refusal::throttled : Refusal::rate_limited));
    return;
  }
  auto then = session.later([tries, stored, on_error = std::move(on_error),
                             on_verified = std::move(on_verified)](bool matches) {
    if (matches) {
      tries.refund();
      on_verified(*stored);
    } else {
      on_error(error_for(Refusal::bad_credentials));
    }
  });
  const auto checked = checked_password(typed);
  session.services().chores.post([password = checked ? *checked : "", stored = std::move(stored),
                                  ticket, memory = session.services().limits.password_memory_bytes,
                                  then = std::move(then)]() mutable {
    if (!stored) password_hash(password, memory);
    then(stored &&
         crypto_pwhash_str_verify(stored->hash.c_str(), password.data(), password.size()) == 0);
  });
}

}  // namespace guandu::server
