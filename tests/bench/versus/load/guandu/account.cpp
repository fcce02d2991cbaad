#include "tests/bench/versus/load/guandu/account.hpp"

#include <utility>

namespace guandu::bench {

void Account::sign_in(std::uint16_t port, Then then) {
  then_ = std::move(then);
  v1::Hello hello;
  hello.set_token(token_);
  greet(port, "/ws", hello);
}

void Account::host(std::uint16_t port, const v1::CreateSkirmish& request, Then then) {
  request_.set_request_id(1);
  *request_.mutable_create_skirmish() = request;
  request_.mutable_create_skirmish()->set_request_key(std::to_string(++rooms_made_));
  sign_in(port, std::move(then));
}

void Account::on_frame(const v1::ServerFrame& frame) {
  for (const v1::ServerMessage& message : frame.messages()) {
    if (message.has_error()) throw_refusal(message.error());
    if (message.has_room()) {
      room_ = message.room();
      leave();
    } else if (message.has_welcome()) {
      if (token_.empty()) token_ = message.welcome().token();
      if (request_.has_create_skirmish()) {
        send(request_);
      } else {
        leave();
      }
    }
  }
}

void Account::leave() {
  close();
  request_.Clear();
  std::exchange(then_, {})();
}

}  // namespace guandu::bench
