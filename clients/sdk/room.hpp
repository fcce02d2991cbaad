#pragma once

#include <functional>
#include <memory>
#include <string>

#include "clients/sdk/connection.hpp"
#include "clients/sdk/result.hpp"
#include "guandu/v1/wire.pb.h"

namespace guandu::sdk {

// One open battle, save or conquest: keeps its view current, and carries commands and queries to
// it. Those made while there is no connection wait for one.
class Room {
 public:
  struct Settings {
    Connection connection;
    std::string room_id;
    // Lets in someone who has no seat.
    std::string invitation;
    // The view was replaced: on joining, after an interruption, or on changing sides.
    std::function<void(const v1::Snapshot&)> on_snapshot;
    // The view already holds the diff's outcome; its cues say what to animate.
    std::function<void(const v1::Diff&)> on_diff;
    std::function<void(const v1::Presence&)> on_presence;
    // Whatever else comes unasked: `chat`, `pointed`, and `welcome` with the time that clocks count
    // in. After each snapshot the latest lines of chat come again.
    std::function<void(const v1::ServerMessage&)> on_message;
  };

  Room(boost::asio::io_context& io, Settings settings);
  ~Room();
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // The last snapshot with every diff since. Empty before the first.
  const v1::Snapshot& view() const;

  // Commands act in the order given, each at most once whatever happens to the connection. The
  // room sets `sequence`, and takes a `decision` left at 0 from the view as it is now, so wait for
  // the first snapshot. When `done` hears of success, the view shows the outcome; a rejection
  // arrives as the error.
  void send(v1::Command command, Callback<v1::CommandResult> done);

  // Any request of a room. `request_id` and the empty `key` of a `say` are filled in, and a
  // `command` goes by way of `send`.
  void request(v1::ClientMessage message, Callback<v1::ServerMessage> done);

  // Queries do not wait behind queued commands.
  void options(v1::OptionsQuery query, Callback<v1::Options> done);
  void forecast(v1::ForecastQuery query, Callback<v1::Forecast> done);
  void danger(v1::DangerQuery query, Callback<v1::Danger> done);
  void export_save(v1::ExportQuery query, Callback<v1::Export> done);
  void offers(v1::OffersQuery query, Callback<v1::Offers> done);
  void chronicle(v1::ChronicleQuery query, Callback<v1::Chronicle> done);

 private:
  class Session;
  std::shared_ptr<Session> session_;
};

}  // namespace guandu::sdk
