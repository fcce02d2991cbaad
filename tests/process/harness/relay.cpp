#include "tests/process/harness/relay.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>

#include <array>
#include <utility>

#include "tests/process/harness/loop.hpp"

namespace guandu::test {

class Relay::State : public std::enable_shared_from_this<State> {
  using Tcp = boost::asio::ip::tcp;
  using Error = boost::system::error_code;

 public:
  explicit State(const Server& server) : server_(server) {}

  void accept() {
    const auto client = std::make_shared<End>();
    acceptor_.async_accept(client->socket, [self = shared_from_this(), client](Error error) {
      if (error || !self->acceptor_.is_open()) return;
      self->connect(client);
      self->accept();
    });
  }

  void close() { acceptor_.close(); }
  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }
  void lose_answers() { last_deaf_ = connections_; }
  bool has_lost_an_answer() const { return lost_; }

 private:
  struct End {
    Tcp::socket socket{loop()};
    std::array<char, 16384> buffer{};
    // The connection's number on the server's end, and 0 on the client's.
    int number = 0;
  };

  void connect(const std::shared_ptr<End>& client) {
    // Its last port may be somebody else's by now.
    if (!server_.is_listening()) return;
    const auto upstream = std::make_shared<End>();
    upstream->number = ++connections_;
    Error error;
    upstream->socket.connect({boost::asio::ip::address_v4::loopback(), server_.port()}, error);
    if (error) return;
    upstream->socket.set_option(Tcp::no_delay(true), error);
    client->socket.set_option(Tcp::no_delay(true), error);
    pump(client, upstream);
    pump(upstream, client);
  }

  void pump(const std::shared_ptr<End>& from, const std::shared_ptr<End>& to) {
    from->socket.async_read_some(boost::asio::buffer(from->buffer),
                                 [self = shared_from_this(), from, to](Error error, size_t size) {
                                   if (error) {
                                     from->socket.close(error);
                                     to->socket.close(error);
                                   } else {
                                     self->pass(from, to, size);
                                   }
                                 });
  }

  void pass(const std::shared_ptr<End>& from, const std::shared_ptr<End>& to, std::size_t size) {
    if (from->number != 0 && from->number <= last_deaf_) {
      lost_ = true;
      pump(from, to);
      return;
    }
    boost::asio::async_write(
        to->socket, boost::asio::buffer(from->buffer, size),
        [self = shared_from_this(), from, to](Error, std::size_t) { self->pump(from, to); });
  }

  const Server& server_;
  Tcp::acceptor acceptor_{loop(), {boost::asio::ip::address_v4::loopback(), 0}};
  int connections_ = 0;
  int last_deaf_ = 0;
  bool lost_ = false;
};

Relay::Relay(const Server& server) : state_(std::make_shared<State>(server)) { state_->accept(); }

Relay::~Relay() { state_->close(); }

std::string Relay::url() const { return socket_url(state_->port()); }

void Relay::lose_answers() { state_->lose_answers(); }

bool Relay::has_lost_an_answer() const { return state_->has_lost_an_answer(); }

}  // namespace guandu::test
