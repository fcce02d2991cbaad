#include "server/net/web_socket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <google/protobuf/util/json_util.h>

#include "server/net/decoding.hpp"
#include "server/net/eager_stream.hpp"
#include "server/runtime/refusal.hpp"
#include "storage/scratch.hpp"

namespace guandu::net {
namespace {

namespace websocket = beast::websocket;

// The opening one or the closing one.
constexpr std::chrono::seconds time_for_a_handshake{10};
constexpr server::Milliseconds time_to_rest{100};
// More than the answer takes, since one read can bring hundreds and Beast answers them all.
constexpr std::chrono::microseconds cost_of_a_ping{100};
// About the most; it only decides how soon the lane counts.
constexpr std::size_t json_bytes_to_a_byte = 8;
// A larger buffer is given back after its message.
constexpr std::size_t usual_message = 128;

std::string as_json(const std::string& frame_bytes) {
  v1::ServerFrame frame;
  std::string json;
  if (!frame.ParseFromString(frame_bytes) ||
      !google::protobuf::util::MessageToJsonString(frame, &json).ok()) {
    throw std::logic_error("a frame cannot be written as JSON");
  }
  return json;
}

class WebSocket final : public server::Connection,
                        public Watched,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Site& site, Lane& lane, Socket socket, bool json, Admission admission)
      : site_(site),
        lane_(lane),
        stream_(PacedSocket(std::move(socket), lane.share_of(admission.peer))),
        json_(json),
        admission_(std::move(admission)) {}

  void accept(const Request& request, const Upgrade& upgrade) {
    lane_.watched.push_back(weak_from_this());
    deadline_ = lane_.loop.uptime() + time_for_a_handshake;
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view) {
      if (kind == websocket::frame_type::pong) note_life();
      if (kind != websocket::frame_type::close) charge(cost_of_a_ping);
    });
    stream_.set_option(websocket::stream_base::decorator(
        [subprotocol = upgrade.subprotocol](websocket::response_type& response) {
          response.set(http::field::server, "guandu");
          if (!subprotocol.empty()) response.set(http::field::sec_websocket_protocol, subprotocol);
        }));
    stream_.read_message_max(site_.settings.max_message_bytes);
    stream_.async_accept(request,
                         [self = shared_from_this(), room_id = upgrade.room_id](ErrorCode error) {
                           if (!error) self->begin(room_id);
                         });
  }

  const server::Peer& peer() const override { return admission_.peer; }

  void send(std::string frame) override {
    if (closing_) return;
    if (queued_.size() > site_.settings.max_queued_bytes) {
      drop();
      return;
    }
    const std::size_t bytes = frame.size();
    if (queued_.empty()) {
      queued_ = std::move(frame);
    } else {
      queued_ += frame;
    }
    write();
    if (unsent_bytes() > 0) lane_.note_unsent(json_ ? bytes * json_bytes_to_a_byte : bytes);
  }

  void close(server::Closing why) override {
    if (closing_) return;
    closing_ = why;
    deadline_ = lane_.loop.uptime() + time_for_a_handshake;
    write();
  }

  void charge(std::chrono::microseconds work) override {
    if (Share* const share = stream_.next_layer().share()) share->charge(work);
  }

  void rest() override { resting_ = true; }

  std::size_t unsent_bytes() const override {
    return queued_.size() + stream_.next_layer().unsent_bytes();
  }

  void drop() override {
    closing_ = server::Closing::try_again;
    std::string().swap(queued_);
    stream_.next_layer().close();
  }

  void check(server::Milliseconds uptime) override {
    if (uptime < deadline_) return;
    if (closing_ || !std::exchange(ping_at_deadline_, false)) {
      drop();
      return;
    }
    // Counted from now, so that a server that has itself stood still drops nobody for it.
    deadline_ = uptime + site_.settings.heartbeat;
    ping();
  }

 private:
  void begin(const std::optional<std::string>& room_id) {
    listing_ = lane_.sockets.insert(lane_.sockets.end(), weak_from_this());
    ++site_.open_sockets;
    note_life();
    read();
    if (admission_.refused) {
      refuse(server::error_for(server::Refusal::too_many_connections), server::Closing::try_again);
      return;
    }
    endpoint_ = site_.gateway.open(room_id, lane_.loop, weak_from_this());
    endpoint_->on_open();
  }

  void read() {
    // Left to choose, Beast would set 1.5 KiB aside for a socket that has nothing to say.
    const std::size_t most = buffer_.size() == 0 ? usual_message : 0;
    stream_.async_read_some(buffer_, most,
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                              if (error) {
                                self->end();
                              } else if (!self->stream_.is_message_done()) {
                                self->read();
                              } else {
                                self->after_the_others(&WebSocket::await_turn);
                              }
                            });
  }

  // All the sockets that are ready take one step before any takes the next. With no system call
  // between them, the rules run from a warm cache.
  void after_the_others(void (WebSocket::*step)()) {
    asio::post(stream_.get_executor(), [self = shared_from_this(), step] { ((*self).*step)(); });
  }

  // Meanwhile nothing is read, so it is the sender's own buffers that fill.
  void await_turn() {
    if (std::exchange(resting_, false)) {
      lane_.loop.after(time_to_rest, [self = shared_from_this()] { self->await_turn(); });
    } else if (Share* const share = stream_.next_layer().share()) {
      share->run([self = shared_from_this()] { self->on_read(); });
    } else {
      on_read();
    }
  }

  void on_read() {
    // Beast may hold many more messages of a peer that a write has found gone.
    if (!beast::get_lowest_layer(stream_).is_open()) drop();
    note_life();
    storage::Scratch scratch;
    auto& message = scratch.make<v1::ClientMessage>();
    const std::string_view bytes(static_cast<const char*>(buffer_.data().data()), buffer_.size());
    const bool worth_reading = !closing_ && stream_.got_text() == json_;
    const Decoded decoded = worth_reading ? decode(bytes, json_, message) : Decoded::garbage;
    buffer_.clear();
    if (buffer_.capacity() > usual_message) buffer_.shrink_to_fit();
    // Reading goes on whatever the endpoint throws, so that the socket's end is always noticed.
    after_the_others(&WebSocket::read);
    if (closing_ || !endpoint_) return;
    switch (decoded) {
      case Decoded::message: endpoint_->on_message(message); break;
      case Decoded::garbage: endpoint_->on_garbage(); break;
      case Decoded::not_utf8:
        refuse(server::error_for(server::Refusal::bad_frame, "Text must be valid UTF-8."),
               server::Closing::bad_frame);
        break;
    }
  }

  void refuse(v1::Error error, server::Closing why) {
    send(server::frame_of(std::move(error)));
    close(why);
  }

  void note_life() {
    if (closing_) return;
    deadline_ = lane_.loop.uptime() + site_.settings.heartbeat;
    ping_at_deadline_ = true;
  }

  void ping() {
    // Beast allows one at a time, and the last may still be stuck behind a write.
    if (std::exchange(pinging_, true)) return;
    stream_.async_ping({}, [self = shared_from_this()](ErrorCode) { self->pinging_ = false; });
  }

  // Whatever queues up while the kernel is full leaves as a single message.
  void write() {
    if (writing_ || !stream_.is_open()) return;
    if (!queued_.empty()) {
      const std::string frames = std::exchange(queued_, {});
      stream_.next_layer().send_message(json_ ? std::string_view(as_json(frames)) : frames, json_);
    }
    if (stream_.next_layer().unsent_bytes() > 0) {
      writing_ = true;
      stream_.next_layer().async_flush([self = shared_from_this()](ErrorCode error) {
        self->writing_ = error.failed();
        self->write();
      });
    } else if (closing_) {
      writing_ = true;
      stream_.async_close(static_cast<std::uint16_t>(*closing_),
                          [self = shared_from_this()](ErrorCode) {});
    }
  }

  void end() {
    admission_.place.reset();
    // Also ends a write that a peer who has stopped reading would hold up for ever.
    drop();
    writing_ = true;
    lane_.sockets.erase(listing_);
    --site_.open_sockets;
    if (endpoint_) std::exchange(endpoint_, nullptr)->on_closed();
  }

  Site& site_;
  Lane& lane_;
  // Without compression, which would cost about 170 KiB a socket.
  websocket::stream<EagerStream, false> stream_;
  bool json_;
  Admission admission_;
  // When it passes, the socket is either pinged or dropped.
  server::Milliseconds deadline_{};
  bool ping_at_deadline_ = false;
  bool pinging_ = false;
  bool resting_ = false;
  beast::flat_buffer buffer_;
  std::shared_ptr<server::Endpoint> endpoint_;
  std::list<std::weak_ptr<server::Connection>>::iterator listing_;
  std::string queued_;
  // Stays set once nothing more may be written.
  bool writing_ = false;
  std::optional<server::Closing> closing_;
};

}  // namespace

void serve_web_socket(Site& site, Lane& lane, Socket socket, const Request& request,
                      const Upgrade& upgrade, Admission admission) {
  const bool json = upgrade.subprotocol == json_subprotocol;
  std::make_shared<WebSocket>(site, lane, std::move(socket), json, std::move(admission))
      ->accept(request, upgrade);
}

}  // namespace guandu::net
