#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/runtime/session.hpp"

namespace guandu::server {

// A list that a client has asked for, and is sent again whenever news has changed it.
class LiveList {
 public:
  using Fetch = std::function<void(storage::Done<v1::ServerMessage>)>;

  explicit LiveList(Session& session) : session_(session) {}

  // Takes the place of the last request. Without a topic the list is sent once.
  void request(Fetch fetch, const std::optional<std::string>& topic, std::uint32_t request_id);
  void stop() { line_.reset(); }

 private:
  void refresh();
  void send_if_changed(v1::ServerMessage list);
  void rest();

  Session& session_;
  Fetch fetch_;
  Switchboard::Line line_;
  std::string last_sent_;
  // Tells a late refresh from one for the present request.
  std::uint64_t requests_ = 0;
  bool resting_ = false;
  bool stale_ = false;
};

// Makes a store's list into a message, such as by `&v1::ServerMessage::mutable_games`.
template <typename List>
storage::Done<List> as_message(List* (v1::ServerMessage::*field)(),
                               storage::Done<v1::ServerMessage> done) {
  return [field, done = std::move(done)](Result<List, storage::Failure> list) {
    if (list) {
      done(message_of(field, std::move(*list)));
    } else {
      done(list.error());
    }
  };
}

}  // namespace guandu::server
