#pragma once

#include <utility>
#include <variant>

namespace guandu {

// A value, or the reason why there is none. Stands in for C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : held_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return held_.index() == 0; }

  Value& operator*() { return std::get<0>(held_); }
  const Value& operator*() const { return std::get<0>(held_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(held_); }

 private:
  std::variant<Value, Error> held_;
};

}  // namespace guandu
