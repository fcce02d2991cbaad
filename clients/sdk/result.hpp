#pragma once

#include <functional>
#include <utility>
#include <variant>

#include "guandu/v1/common.pb.h"

namespace guandu::sdk {

// The answer to a request, or the reason why there is none. Besides the server's codes, an error
// can have one of the SDK's own:
//   bad_url          the address is not a ws:// or wss:// URL
//   bad_ca_file      no certificate can be read from `Connection::ca_file`
//   bad_certificate  the server's certificate is untrusted, expired or for another name
//   bad_request      a string in the request is not UTF-8
//   too_large        the request is over the server's size limit
//   bad_answer       the server sent something that the protocol does not allow here
//   disconnected     the connection could not be made, or was lost
template <typename Value>
class Result {
 public:
  Result(Value value) : held_(std::move(value)) {}
  Result(v1::Error error) : held_(std::move(error)) {}

  explicit operator bool() const { return std::holds_alternative<Value>(held_); }

  // These throw std::bad_variant_access when asked for what is not there.
  const Value& operator*() const { return std::get<Value>(held_); }
  const Value* operator->() const { return &**this; }
  const v1::Error& error() const { return std::get<v1::Error>(held_); }

 private:
  std::variant<Value, v1::Error> held_;
};

// Called once, from the io_context and never from within the call that took it. May be empty.
template <typename Value>
using Callback = std::function<void(const Result<Value>&)>;

}  // namespace guandu::sdk
