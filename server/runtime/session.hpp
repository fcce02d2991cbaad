#pragma once

#include <cstdint>
#include <memory>

#include "server/runtime/connection.hpp"
#include "server/runtime/refusal.hpp"
#include "server/runtime/services.hpp"

namespace guandu::server {

// What lobby and room sockets share: signing in, pings, and the rate limit.
class Session : public Endpoint, public std::enable_shared_from_this<Session> {
 public:
  Session(const Services& services, Executor& executor, std::weak_ptr<Connection> connection)
      : services_(services), executor_(executor), connection_(std::move(connection)) {}

  void on_open() final;
  void on_message(const v1::ClientMessage& message) final;
  void on_garbage() final;
  void on_closed() override { stage_ = Stage::closed; }

 protected:
  // Both end by calling `admit` or `dismiss`.
  virtual void greet(v1::Account account, const v1::Hello& hello, std::uint32_t request_id) = 0;
  virtual void greet_stranger(const v1::Hello& hello, std::uint32_t request_id) = 0;
  virtual void serve(const v1::ClientMessage& message) = 0;

  void admit() { stage_ = Stage::signed_in; }
  // Sends the error and closes.
  void dismiss(v1::Error error, std::uint32_t request_id, Closing why = Closing::refused);
  void send(std::string frame) const;

  // A callback that runs `then` on this session's thread, unless the socket has closed.
  template <typename Then>
  auto later(Then then) {
    return resume_on(executor_, weak_from_this(),
                     [this, then = std::move(then)](auto&& value) mutable {
                       if (stage_ != Stage::closed) then(std::forward<decltype(value)>(value));
                     });
  }

  // The same for a store call. If that fails the client is sent away, to come back and ask again.
  template <typename Then>
  auto once_stored(std::uint32_t request_id, Then then) {
    return later([this, request_id, then = std::move(then)](auto result) mutable {
      if (result) {
        then(std::move(*result));
      } else {
        give_up(result.error(), request_id);
      }
    });
  }

  const Services& services() const { return services_; }
  const std::weak_ptr<Connection>& connection() const { return connection_; }

 private:
  enum class Stage : std::uint8_t { awaiting_hello, signing_in, signed_in, closed };

  void sign_in(const v1::Hello& hello, std::uint32_t request_id);
  void give_up(const storage::Failure& failure, std::uint32_t request_id);
  bool within_rate(const v1::ClientMessage& message);

  const Services& services_;
  Executor& executor_;
  std::weak_ptr<Connection> connection_;
  Stage stage_ = Stage::awaiting_hello;
  // In thousandths of a command; drains at the allowed rate.
  std::int64_t debt_ = 0;
  Milliseconds last_message_{};
};

}  // namespace guandu::server
