#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "clients/sdk/connection.hpp"
#include "clients/sdk/result.hpp"

namespace guandu::test {

// Every socket in a test runs here, so all of them make progress while the test waits for one.
boost::asio::io_context& loop();

// Runs the loop until `condition` holds. Throws, naming `what`, if it never does.
void await(const std::string& what, const std::function<bool()>& condition);

// The outcome of one SDK call.
template <typename Value>
class Pending {
 public:
  sdk::Callback<Value> callback() {
    return [this](const sdk::Result<Value>& result) { result_ = result; };
  }

  const sdk::Result<Value>& result() {
    await("an answer", [this] { return result_.has_value(); });
    return *result_;
  }
  const Value& value() {
    if (!result()) throw std::runtime_error("refused: " + result_->error().ShortDebugString());
    return **result_;
  }
  // Empty on success.
  std::string error_code() { return result() ? "" : result_->error().code(); }

 private:
  std::optional<sdk::Result<Value>> result_;
};

}  // namespace guandu::test
