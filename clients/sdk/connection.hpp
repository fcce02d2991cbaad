#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "guandu/v1/common.pb.h"

namespace boost::asio {
class io_context;
}

namespace guandu::sdk {

// How a Lobby or a Room reaches its server and stays connected.
//
// Both kinds of client live on the one thread that runs their io_context, and must be destroyed
// before it. Destroying one, which is safe inside its own callbacks, closes its socket and drops
// its outstanding callbacks uncalled.
struct Connection {
  // Such as "ws://127.0.0.1:8080/ws" or "wss://guandu.example/ws".
  std::string url;
  // For wss://: a PEM file of the certificates to trust, instead of the system's.
  std::string ca_file;
  // From Lobby::token(). Empty makes a Lobby use its credentials, or become a new guest.
  std::string token;

  // The pause before connecting again doubles from the first of these to the second.
  std::chrono::milliseconds first_retry{100};
  std::chrono::milliseconds longest_retry{2'000};
  // A server that is silent for this long, even to pings, counts as gone.
  std::chrono::milliseconds timeout{30'000};

  // An attempt failed or the connection was lost. The client keeps trying, and then sends every
  // unanswered request again.
  std::function<void(const v1::Error&)> on_interrupted;
  // The server asked for a slower pace. The request will be sent again shortly.
  std::function<void()> on_throttled;
  // Trying again cannot help, as with `bad_token`, `bad_certificate` or `kicked`. Every request,
  // now or later, gets this error.
  std::function<void(const v1::Error&)> on_failed;
};

// Whether `url` can be a Connection's.
bool is_socket_url(const std::string& url);

}  // namespace guandu::sdk
