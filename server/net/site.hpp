// What the parts of the network layer share. Private to it.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <atomic>
#include <deque>

#include "server/net/lane.hpp"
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

struct Site {
  Settings settings;
  Gateway gateway;
  std::deque<Lane> lanes;
  // By path, as in Settings::files.
  ById<std::string> etags;
  Quota socket_quota;
  Quota http_quota;
  std::atomic<bool> draining = false;
  std::atomic<int> open_sockets = 0;
};

}  // namespace guandu::net
