#pragma once

#include "server/net/routes.hpp"
#include "server/net/site.hpp"

namespace guandu::net {

// Completes the upgrade and joins the socket to its endpoint. Call on `lane`'s thread.
void serve_web_socket(Site& site, Lane& lane, Socket socket, const Request& request,
                      const Upgrade& upgrade);

}  // namespace guandu::net
