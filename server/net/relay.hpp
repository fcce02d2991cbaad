// A socket whose `route` names another node is passed on to it, byte for byte. So redirects work
// behind any load balancer, and one that knows the routes merely saves this hop.
#pragma once

#include "server/net/routes.hpp"
#include "server/net/web_socket.hpp"

namespace guandu::net {

inline constexpr const char* relay_header = "Guandu-Relay";

// Whom a request is from, if one of the nodes has relayed it.
std::optional<server::Peer> relayed_peer(const Site& site, const Request& request);

// Call on `lane`'s thread.
void relay_web_socket(Site& site, Lane& lane, Socket socket, Request request, std::string route,
                      OtherNode node, Admission admission);

}  // namespace guandu::net
