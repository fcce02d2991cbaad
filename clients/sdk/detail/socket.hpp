#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "clients/sdk/connection.hpp"
#include "clients/sdk/detail/address.hpp"

namespace guandu::sdk::detail {

enum class Loss {
  passing,
  // The server closed over the size of a message.
  too_large,
  bad_certificate,
  bad_ca_file,
};

// One attempt at a WebSocket connection. It ends with its first error.
class Socket {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void socket_opened() = 0;
    virtual void socket_received(std::string_view bytes) = 0;
    virtual void socket_lost(const std::string& reason, Loss loss) = 0;
  };

  virtual ~Socket() = default;
  // Only once opened.
  virtual void send(std::string bytes) = 0;
  // The listener hears no more.
  virtual void close() = 0;
};

std::shared_ptr<Socket> open_socket(boost::asio::io_context& io, Address address,
                                    const Connection& connection,
                                    std::weak_ptr<Socket::Listener> listener);

}  // namespace guandu::sdk::detail
