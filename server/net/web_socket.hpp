#pragma once

#include "server/net/routes.hpp"
#include "server/net/site.hpp"

namespace guandu::net {

struct Admission {
  server::Peer peer;
  // Held for as long as the socket is open.
  Quota::Place place;
  // Its address has too many sockets, and this one is opened only to say so.
  bool refused = false;
};

// Completes the upgrade and joins the socket to its endpoint. Call on `lane`'s thread.
void serve_web_socket(Site& site, Lane& lane, Socket socket, const Request& request,
                      const Upgrade& upgrade, Admission admission);

}  // namespace guandu::net
