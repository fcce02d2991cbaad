#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/sdk/connection.hpp"
#include "clients/sdk/detail/socket.hpp"
#include "clients/sdk/result.hpp"
#include "guandu/v1/wire.pb.h"

namespace guandu::sdk::detail {

// 128 random bits in hex, for instances and request keys.
std::string unique_id();

v1::Error make_error(std::string code, std::string message);

// A callback that puts a value back into its `field` of a message, for `done`.
template <typename Value>
Callback<Value> as_message(Value* (v1::ServerMessage::*field)(), Callback<v1::ServerMessage> done) {
  return [field, done = std::move(done)](const Result<Value>& result) {
    if (!done) return;
    v1::ServerMessage message;
    if (result) *(message.*field)() = *result;
    done(result ? Result<v1::ServerMessage>(message) : result.error());
  };
}

// What the lobby and rooms share: a signed-in connection that outlives its sockets, and keeps
// every request until it is answered.
class Link : public Socket::Listener, public std::enable_shared_from_this<Link> {
 public:
  // `room_id` is empty for the lobby. The hello's token comes from `connection`.
  Link(boost::asio::io_context& io, Connection connection, std::string room_id, v1::Hello hello);

  void start();
  // No callback is called after this.
  void stop();

  const std::string& token() const { return hello_.token(); }

  // Sends `parts` in order, under one request id. `done` gets the `field` of an answer of `kind`.
  template <typename Value>
  void request(std::vector<v1::ClientMessage> parts, v1::ServerMessage::KindCase kind,
               const Value& (v1::ServerMessage::*field)() const, Callback<Value> done) {
    submit(std::move(parts), kind,
           [field, done = std::move(done)](const v1::ServerMessage& answer) {
             if (!done) return;
             done(answer.has_error() ? Result<Value>(answer.error()) : (answer.*field)());
           });
  }

  // The same for an answer of any kind.
  void request(v1::ClientMessage message, Callback<v1::ServerMessage> done);

 protected:
  // A Welcome, or a message that answers no request.
  virtual void heard(const v1::ServerMessage& message) = 0;
  // Gives up this socket, with the rest of its frame, and connects again after a pause.
  void interrupt(const v1::Error& reason);

 private:
  struct Request {
    std::vector<v1::ClientMessage> parts;
    // Unset if any will do.
    std::optional<v1::ServerMessage::KindCase> answer_kind;
    std::function<void(const v1::ServerMessage&)> done;
    // Waiting for the rate limit to ease.
    bool held = false;
  };
  using Requests = std::map<std::uint32_t, Request>;

  void socket_opened() override;
  void socket_received(std::string_view bytes) override;
  void socket_lost(const std::string& reason, Loss loss) override;

  void adopt_token(const std::string& token);
  void connect();
  void hang_up();
  void fail(const v1::Error& error);
  void after(std::chrono::milliseconds delay, void (Link::*step)());
  void time_out();
  std::chrono::milliseconds next_pause();

  void handle(const v1::ServerMessage& message);
  void welcome(const v1::ServerMessage& message);
  void redirect(const std::string& route);
  void answer(Requests::iterator request, const v1::ServerMessage& message);

  void submit(std::vector<v1::ClientMessage> parts,
              std::optional<v1::ServerMessage::KindCase> answer_kind,
              std::function<void(const v1::ServerMessage&)> done);
  void transmit(std::uint32_t id, Request& request);
  void hold(Requests::iterator request);
  void release_held();
  void refuse(Request request, const v1::Error& error);

  boost::asio::io_context& io_;
  Connection connection_;
  std::string room_id_;
  v1::Hello hello_;
  std::string route_;

  std::shared_ptr<Socket> socket_;
  bool welcomed_ = false;
  bool stopped_ = false;
  std::optional<v1::Error> failure_;
  // Since the last Welcome.
  int attempts_ = 0;

  // One wait at a time: for the next attempt, for its Welcome, or for the rate limit.
  boost::asio::steady_timer timer_;
  std::uint64_t timer_generation_ = 0;

  Requests requests_;
  std::uint32_t last_request_id_ = 0;
};

}  // namespace guandu::sdk::detail
