#include "clients/sdk/detail/link.hpp"

#include <boost/asio/post.hpp>

#include <algorithm>
#include <array>
#include <random>
#include <utility>

namespace guandu::sdk::detail {
namespace {

constexpr std::chrono::milliseconds throttle_pause{100};

bool is_fatal(const v1::Error& error) {
  // Offering a wrong password again would only use up the tries that the server allows.
  constexpr auto codes = std::to_array<std::string_view>(
      {"bad_token", "bad_name", "bad_credentials", "name_taken", "throttled", "signed_out",
       "banned", "kicked", "unknown_room", "not_invited", "room_damaged", "bad_request"});
  return std::ranges::find(codes, error.code()) != codes.end();
}

// Protobuf writes a string that is not UTF-8, but the server could not read it and would hang up
// on every resend.
bool is_readable(const v1::ClientMessage& message) {
  return v1::ClientMessage().ParseFromString(message.SerializeAsString());
}

v1::Error unreadable() { return make_error("bad_request", "Text must be valid UTF-8."); }

}  // namespace

std::string unique_id() {
  std::random_device entropy;
  std::string id;
  while (id.size() < 32) {
    auto bits = entropy();
    for (int digit = 0; digit < 8; ++digit, bits /= 16) id += "0123456789abcdef"[bits % 16];
  }
  return id;
}

v1::Error make_error(std::string code, std::string message) {
  v1::Error error;
  error.set_code(std::move(code));
  error.set_message(std::move(message));
  return error;
}

Link::Link(boost::asio::io_context& io, Connection connection, std::string room_id, v1::Hello hello)
    : io_(io),
      connection_(std::move(connection)),
      room_id_(std::move(room_id)),
      hello_(std::move(hello)),
      timer_(io) {
  adopt_token(connection_.token);
}

void Link::start() { after({}, &Link::connect); }

void Link::stop() {
  stopped_ = true;
  hang_up();
  requests_.clear();
}

void Link::request(v1::ClientMessage message, Callback<v1::ServerMessage> done) {
  submit({std::move(message)}, std::nullopt,
         [done = std::move(done)](const v1::ServerMessage& answer) {
           if (done) done(answer.has_error() ? Result<v1::ServerMessage>(answer.error()) : answer);
         });
}

// Every sign-in with a password makes a new token, so the password is sent only until one is held.
void Link::adopt_token(const std::string& token) {
  if (token.empty()) return;
  hello_.set_token(token);
  hello_.clear_credentials();
}

void Link::connect() {
  auto address = socket_address(connection_.url, room_id_, route_);
  if (!address) {
    fail(make_error("bad_url", "The address must look like ws://HOST:PORT/ws or wss://HOST/ws."));
    return;
  }
  socket_ = open_socket(io_, std::move(*address), connection_, weak_from_this());
  after(connection_.timeout, &Link::time_out);
}

void Link::hang_up() {
  if (socket_) std::exchange(socket_, nullptr)->close();
  welcomed_ = false;
  ++timer_generation_;
  timer_.cancel();
}

void Link::interrupt(const v1::Error& reason) {
  hang_up();
  // The node that the route named may be the one that died.
  route_.clear();
  after(next_pause(), &Link::connect);
  if (connection_.on_interrupted) connection_.on_interrupted(reason);
}

void Link::fail(const v1::Error& error) {
  hang_up();
  failure_ = error;
  for (auto& [id, request] : std::exchange(requests_, {})) refuse(std::move(request), error);
  if (connection_.on_failed) connection_.on_failed(error);
}

void Link::after(std::chrono::milliseconds delay, void (Link::*step)()) {
  timer_.expires_after(delay);
  // A cancelled wait can still complete as if it had not been.
  timer_.async_wait([self = shared_from_this(), generation = ++timer_generation_,
                     step](boost::system::error_code) {
    if (generation == self->timer_generation_) (*self.*step)();
  });
}

void Link::time_out() { interrupt(make_error("disconnected", "The server did not answer.")); }

// Spread over the upper half, so that a restarted server's clients do not all return at once.
std::chrono::milliseconds Link::next_pause() {
  const auto full = std::min(connection_.first_retry * (1 << attempts_), connection_.longest_retry);
  attempts_ = std::min(attempts_ + 1, 20);
  return full - full * (std::random_device()() % 50) / 100;
}

void Link::socket_opened() {
  v1::ClientMessage message;
  *message.mutable_hello() = hello_;
  if (is_readable(message)) {
    socket_->send(message.SerializeAsString());
  } else {
    fail(unreadable());
  }
}

void Link::socket_received(std::string_view bytes) {
  v1::ServerFrame frame;
  if (!frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    interrupt(make_error("bad_answer", "The server sent a frame that cannot be read."));
    return;
  }
  for (const v1::ServerMessage& message : frame.messages()) {
    if (!socket_) return;
    handle(message);
  }
}

void Link::socket_lost(const std::string& reason, Loss loss) {
  if (loss == Loss::bad_certificate) {
    fail(make_error("bad_certificate", "The server's certificate is refused: " + reason + "."));
    return;
  }
  if (loss == Loss::bad_ca_file) {
    fail(make_error("bad_ca_file", "No certificate can be read from " + connection_.ca_file + ": " +
                                       reason + "."));
    return;
  }
  const bool too_large = loss == Loss::too_large;
  if (too_large && !welcomed_) {
    fail(make_error("too_large", "The name or token is longer than the server accepts."));
    return;
  }
  if (too_large && !requests_.empty()) {
    // Sent again, it would end every later connection as well.
    const auto largest = std::ranges::max_element(
        requests_, {}, [](const auto& entry) { return entry.second.parts.front().ByteSizeLong(); });
    refuse(std::move(requests_.extract(largest).mapped()),
           make_error("too_large", "The request is larger than the server accepts."));
  }
  interrupt(make_error("disconnected", "No connection: " + reason + "."));
}

void Link::handle(const v1::ServerMessage& message) {
  if (message.has_welcome()) {
    welcome(message);
  } else if (message.has_redirect()) {
    redirect(message.redirect().route());
  } else if (const auto found = requests_.find(message.request_id()); found != requests_.end()) {
    answer(found, message);
  } else if (message.request_id() != 0) {
    // About a request that has since been answered or renumbered.
  } else if (!message.has_error()) {
    heard(message);
  } else if (is_fatal(message.error())) {
    fail(message.error());
  } else {
    interrupt(message.error());
  }
}

void Link::welcome(const v1::ServerMessage& message) {
  welcomed_ = true;
  attempts_ = 0;
  ++timer_generation_;
  timer_.cancel();
  adopt_token(message.welcome().token());
  for (auto& [id, request] : requests_) transmit(id, request);
  heard(message);
}

void Link::redirect(const std::string& route) {
  hang_up();
  // Nodes that keep pointing at each other are not chased at full speed.
  const bool leads_on = std::exchange(route_, route).empty() && !route.empty();
  const bool first = attempts_ == 0;
  const auto pause = leads_on ? std::chrono::milliseconds() : next_pause();
  after(first ? std::chrono::milliseconds() : pause, &Link::connect);
}

void Link::answer(Requests::iterator request, const v1::ServerMessage& message) {
  const v1::Error& error = message.has_result() ? message.result().error() : message.error();
  if (error.code() == "rate_limited") {
    hold(request);
    return;
  }
  if (error.code() == "storage_unavailable") {
    interrupt(error);
    return;
  }
  const Request answered = std::move(requests_.extract(request).mapped());
  const bool fits = !answered.answer_kind || message.kind_case() == answered.answer_kind;
  if (error.code().empty() && fits) {
    answered.done(message);
    return;
  }
  v1::ServerMessage refusal;
  *refusal.mutable_error() = error.code().empty()
                                 ? make_error("bad_answer", "The answer does not fit the request.")
                                 : error;
  answered.done(refusal);
}

void Link::submit(std::vector<v1::ClientMessage> parts,
                  std::optional<v1::ServerMessage::KindCase> answer_kind,
                  std::function<void(const v1::ServerMessage&)> done) {
  Request request{std::move(parts), answer_kind, std::move(done)};
  if (failure_) {
    refuse(std::move(request), *failure_);
  } else if (!std::ranges::all_of(request.parts, is_readable)) {
    refuse(std::move(request), unreadable());
  } else {
    auto& [id, kept] = *requests_.emplace(++last_request_id_, std::move(request)).first;
    if (welcomed_) transmit(id, kept);
  }
}

void Link::transmit(std::uint32_t id, Request& request) {
  request.held = false;
  for (v1::ClientMessage& part : request.parts) {
    part.set_request_id(id);
    socket_->send(part.SerializeAsString());
  }
}

void Link::hold(Requests::iterator request) {
  if (std::ranges::none_of(requests_, [](const auto& entry) { return entry.second.held; })) {
    after(throttle_pause, &Link::release_held);
  }
  // A new id, so that complaints about an import's later parts are not taken for its answer.
  auto node = requests_.extract(request);
  node.key() = ++last_request_id_;
  node.mapped().held = true;
  requests_.insert(std::move(node));
  if (connection_.on_throttled) connection_.on_throttled();
}

void Link::release_held() {
  for (auto& [id, request] : requests_) {
    if (request.held) transmit(id, request);
  }
}

void Link::refuse(Request request, const v1::Error& error) {
  v1::ServerMessage refusal;
  *refusal.mutable_error() = error;
  boost::asio::post(io_, [self = shared_from_this(), done = std::move(request.done), refusal] {
    if (!self->stopped_) done(refusal);
  });
}

}  // namespace guandu::sdk::detail
