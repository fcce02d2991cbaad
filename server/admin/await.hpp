// Waiting for another thread. Only for threads that no player waits for.
#pragma once

#include <future>
#include <memory>
#include <stdexcept>
#include <utility>

#include "storage/records.hpp"

namespace guandu::admin {

// It may work when tried again.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What `start` hands to the callback that it is given. If it drops the callback instead, this
// throws std::future_error.
template <typename Value, typename Start>
Value await(Start start) {
  auto promise = std::make_shared<std::promise<Value>>();
  std::future<Value> future = promise->get_future();
  start([promise = std::move(promise)](Value value) { promise->set_value(std::move(value)); });
  return future.get();
}

// The same for a store call. Throws Unavailable if it fails.
template <typename Value = storage::Committed, typename Start>
Value await_store(Start start) {
  auto result = await<Result<Value, storage::Failure>>(std::move(start));
  if (!result) throw Unavailable("the database refused: " + result.error().message);
  return std::move(*result);
}

}  // namespace guandu::admin
