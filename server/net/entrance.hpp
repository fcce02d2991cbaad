#pragma once

#include "server/net/site.hpp"
#include "server/runtime/breather.hpp"

namespace guandu::net {

// Accepts connections and deals them out to the lanes. It has a background thread of its own, so
// that turning a flood away costs players nothing.
class Entrance {
 public:
  // Throws std::runtime_error if it cannot listen where the settings say.
  explicit Entrance(Site& site);
  ~Entrance();
  Entrance(const Entrance&) = delete;
  Entrance& operator=(const Entrance&) = delete;

  std::uint16_t port() const { return port_; }
  void open();

 private:
  void accept();
  // Whether it counts against the pace.
  bool admit(Lane& lane, Socket socket);
  void accept_in_time();
  void warn_seldom(const std::string& text);

  Site& site_;
  EventLoop loop_{1, Priority::background};
  asio::ip::tcp::acceptor acceptor_{loop_.context()};
  std::shared_ptr<Share> pace_;
  server::Breather breather_;
  std::uint16_t port_ = 0;
  std::size_t accepted_ = 0;
  server::Milliseconds paced_from_{};
  server::Milliseconds quiet_until_{};
};

}  // namespace guandu::net
