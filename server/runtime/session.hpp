#pragma once

#include <cstdint>
#include <memory>

#include "server/runtime/connection.hpp"
#include "server/runtime/refusal.hpp"
#include "server/runtime/services.hpp"

namespace guandu::server {

// What lobby and room sockets share: signing in and staying so, pings, and the rate limit.
class Session : public Endpoint, public std::enable_shared_from_this<Session> {
 public:
  Session(const Services& services, Executor& executor, std::weak_ptr<Connection> connection)
      : services_(services), executor_(executor), connection_(std::move(connection)) {}

  void on_open() final;
  void on_message(const v1::ClientMessage& message) final;
  void on_garbage() final;
  void on_closed() override;

  const Services& services() const { return services_; }
  Executor& executor() const { return executor_; }
  const Peer& peer() const { return peer_; }
  // Kept up to date, once signed in.
  const storage::Member& member() const { return member_; }
  const std::string& account_id() const { return member_.account.id(); }
  // Tokens last used before this have expired.
  storage::Moment oldest_token_use() const;

  void send(v1::ServerMessage message, std::uint32_t request_id) const;
  // The same for what the client has made the store read, which it pays for.
  void send_stored(v1::ServerMessage answer, std::uint32_t request_id) const;
  void refuse(v1::Error error, std::uint32_t request_id) const;
  // Sends the error and closes.
  void dismiss(v1::Error error, std::uint32_t request_id, Closing why = Closing::refused);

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

  // For a store call whose result is the answer, such as `&v1::ServerMessage::mutable_games`.
  template <typename Answer>
  auto answer_in(Answer* (v1::ServerMessage::*field)(), std::uint32_t request_id) {
    return once_stored(request_id, [this, field, request_id](Answer answer) {
      send_stored(message_of(field, std::move(answer)), request_id);
    });
  }

  // The same for one that may come to nothing.
  template <typename Answer>
  auto answer_in(Answer* (v1::ServerMessage::*field)(), Refusal otherwise,
                 std::uint32_t request_id) {
    return once_stored(request_id,
                       [this, field, otherwise, request_id](std::optional<Answer> answer) {
                         if (answer) {
                           send_stored(message_of(field, std::move(*answer)), request_id);
                         } else {
                           refuse(error_for(otherwise), request_id);
                         }
                       });
  }

 protected:
  // Both end by calling `admit` or `dismiss`.
  virtual void greet(const v1::Hello& hello, std::uint32_t request_id) = 0;
  virtual void greet_stranger(const v1::Hello& hello, std::uint32_t request_id) = 0;
  virtual void serve(const v1::ClientMessage& message) = 0;
  // `member` has been read again; `before` is what it was.
  virtual void on_member_changed(const storage::Member& before) = 0;

  // Takes the holder of the token for who it is, until the token is revoked.
  void recognise(storage::Member member, std::string token_hash);
  // `room_id` is empty for the lobby.
  void admit(const std::string& room_id = "");
  // Sends the client to another node, and closes.
  void redirect(const std::string& route, std::uint32_t request_id);
  bool dismiss_if_banned(const storage::Member& member, std::uint32_t request_id);
  const std::weak_ptr<Connection>& connection() const { return connection_; }

 private:
  enum class Stage : std::uint8_t { awaiting_hello, signing_in, signed_in, closed };

  void sign_in(const v1::Hello& hello, std::uint32_t request_id);
  void serve_and_charge(const v1::ClientMessage& request);
  void read_member_again();
  void give_up(const storage::Failure& failure, std::uint32_t request_id);
  void charge(std::chrono::microseconds work) const;
  bool within_rate(const v1::ClientMessage& message);

  const Services& services_;
  Executor& executor_;
  std::weak_ptr<Connection> connection_;
  Peer peer_;
  Stage stage_ = Stage::awaiting_hello;
  storage::Member member_;
  std::string token_hash_;
  Switchboard::Line account_line_;
  std::shared_ptr<void> attendance_;
  std::uint64_t rings_at_hello_ = 0;
  // In thousandths of a command; drains at the allowed rate.
  std::int64_t debt_ = 0;
  Milliseconds last_message_{};
};

}  // namespace guandu::server
