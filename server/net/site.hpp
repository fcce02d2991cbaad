// What the parts of the network layer share. Private to it.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <atomic>
#include <list>

#include "server/net/listener.hpp"
#include "server/net/quota.hpp"

namespace guandu::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = boost::beast::http;

// With the concrete executor: the type-erased default costs time on every operation.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Request = http::request<http::string_body>;
using Response = http::response<http::string_body>;
using ErrorCode = boost::system::error_code;

// A connection with deadlines. Its lane checks them, so it has no timer that could outlive it.
class Watched {
 public:
  virtual ~Watched() = default;
  virtual void check(server::Milliseconds uptime) = 0;
};

// One I/O thread and the connections that live on it.
struct Lane {
  EventLoop& loop;
  std::list<std::weak_ptr<Watched>> watched;
  std::list<std::weak_ptr<server::Connection>> sockets;
};

struct Site {
  Settings settings;
  Gateway gateway;
  std::vector<Lane> lanes;
  // By path, as in Settings::files.
  ById<std::string> etags;
  Quota socket_quota;
  Quota http_quota;
  std::atomic<bool> draining = false;
  std::atomic<int> open_sockets = 0;
};

}  // namespace guandu::net
