#include "server/net/web_socket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <google/protobuf/util/json_util.h>

namespace guandu::net {
namespace {

namespace websocket = beast::websocket;

// A reader this far behind is dropped, and gets a fresh snapshot when it comes back.
constexpr std::size_t max_queued_bytes = std::size_t{16} * 1024 * 1024;
// A ping goes out at half of this, which is well inside the idle limit of common proxies.
constexpr std::chrono::seconds silence_allowed{50};
constexpr std::chrono::seconds time_for_a_handshake{10};

std::string as_json(const std::string& frame_bytes) {
  v1::ServerFrame frame;
  std::string json;
  if (!frame.ParseFromString(frame_bytes) ||
      !google::protobuf::util::MessageToJsonString(frame, &json).ok()) {
    throw std::logic_error("a frame cannot be written as JSON");
  }
  return json;
}

class WebSocket final : public server::Connection, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Site& site, Lane& lane, Socket socket, bool json)
      : site_(site), lane_(lane), stream_(std::move(socket)), json_(json) {}

  void accept(const Request& request, const Upgrade& upgrade) {
    stream_.set_option(
        websocket::stream_base::timeout{time_for_a_handshake, silence_allowed, true});
    stream_.set_option(websocket::stream_base::decorator(
        [subprotocol = upgrade.subprotocol](websocket::response_type& response) {
          response.set(http::field::server, "guandu");
          if (!subprotocol.empty()) response.set(http::field::sec_websocket_protocol, subprotocol);
        }));
    stream_.binary(!json_);
    stream_.auto_fragment(false);
    stream_.read_message_max(site_.settings.max_message_bytes);
    stream_.async_accept(request,
                         [self = shared_from_this(), room_id = upgrade.room_id](ErrorCode error) {
                           if (!error) self->begin(room_id);
                         });
  }

  void send(std::string frame) override {
    if (closing_) return;
    if (queued_.size() > max_queued_bytes) {
      abort();
      return;
    }
    if (queued_.empty()) {
      queued_ = std::move(frame);
    } else {
      queued_ += frame;
    }
    write();
  }

  void close(server::Closing why) override {
    if (closing_) return;
    closing_ = why;
    write();
  }

 private:
  void begin(const std::optional<std::string>& room_id) {
    listing_ = lane_.sockets.insert(lane_.sockets.end(), weak_from_this());
    ++site_.open_sockets;
    endpoint_ = site_.gateway.open(room_id, lane_.loop, weak_from_this());
    endpoint_->on_open();
    read();
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (error) {
        self->end();
      } else {
        self->on_read();
      }
    });
  }

  void on_read() {
    v1::ClientMessage message;
    const bool understood = parse(message);
    buffer_.clear();
    // Reading goes on whatever the endpoint throws, so that the socket's end is always noticed.
    read();
    if (closing_) return;
    if (understood) {
      endpoint_->on_message(message);
    } else {
      endpoint_->on_garbage();
    }
  }

  bool parse(v1::ClientMessage& message) const {
    const auto* bytes = static_cast<const char*>(buffer_.data().data());
    if (stream_.got_text() != json_) return false;
    if (!json_) return message.ParseFromArray(bytes, static_cast<int>(buffer_.size()));
    // As in the binary form, so that a newer client's extra fields do no harm.
    google::protobuf::util::JsonParseOptions options;
    options.ignore_unknown_fields = true;
    return google::protobuf::util::JsonStringToMessage({bytes, buffer_.size()}, &message, options)
        .ok();
  }

  // One write at a time. Whatever queues up behind it leaves as a single message.
  void write() {
    if (writing_) return;
    if (!queued_.empty()) {
      writing_ = true;
      in_flight_ = std::exchange(queued_, {});
      if (json_) in_flight_ = as_json(in_flight_);
      stream_.async_write(asio::buffer(in_flight_),
                          [self = shared_from_this()](ErrorCode error, std::size_t) {
                            self->in_flight_ = std::string();
                            self->writing_ = error.failed();
                            self->write();
                          });
    } else if (closing_) {
      writing_ = true;
      stream_.async_close(static_cast<std::uint16_t>(*closing_),
                          [self = shared_from_this()](ErrorCode) {});
    }
  }

  void abort() {
    closing_ = server::Closing::try_again;
    queued_.clear();
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
  }

  void end() {
    closing_ = server::Closing::going_away;
    writing_ = true;
    lane_.sockets.erase(listing_);
    --site_.open_sockets;
    std::exchange(endpoint_, nullptr)->on_closed();
  }

  Site& site_;
  Lane& lane_;
  // Without compression, which would cost about 170 KiB a socket.
  websocket::stream<Socket, false> stream_;
  bool json_;
  beast::flat_buffer buffer_;
  std::shared_ptr<server::Endpoint> endpoint_;
  std::list<std::weak_ptr<server::Connection>>::iterator listing_;
  std::string queued_;
  std::string in_flight_;
  // Stays set once nothing more may be written.
  bool writing_ = false;
  std::optional<server::Closing> closing_;
};

}  // namespace

void serve_web_socket(Site& site, Lane& lane, Socket socket, const Request& request,
                      const Upgrade& upgrade) {
  const bool json = upgrade.subprotocol == json_subprotocol;
  std::make_shared<WebSocket>(site, lane, std::move(socket), json)->accept(request, upgrade);
}

}  // namespace guandu::net
