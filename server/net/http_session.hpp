#pragma once

#include "server/net/site.hpp"

namespace guandu::net {

// A connection that has just been accepted.
struct Arrival {
  Socket socket;
  Address remote;
  // Unset for a trusted proxy, whose requests each say whom they are from.
  std::optional<server::Peer> peer;
  Quota::Place place;
};

// Answers requests on a new socket until it closes or becomes a WebSocket. Call on `lane`'s thread.
void serve_http(Site& site, Lane& lane, Arrival arrival);

enum class TurnedAway : std::uint8_t { too_many, server_full };

// Says why without waiting for anything, since it is the waiting that is limited.
void turn_away(Socket& socket, TurnedAway why);

}  // namespace guandu::net
