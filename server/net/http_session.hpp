#pragma once

#include "server/net/site.hpp"

namespace guandu::net {

// Answers requests on a new socket until it closes or becomes a WebSocket. Call on `lane`'s thread.
void serve_http(Site& site, Lane& lane, Socket socket);

}  // namespace guandu::net
