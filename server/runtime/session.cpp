#include "server/runtime/session.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "shared/base/digest.hpp"

namespace guandu::server {
namespace {

constexpr std::int64_t cost_of_a_command = 1000;

bool is_question(const v1::ClientMessage& message) {
  return message.has_options() || message.has_forecast() || message.has_danger();
}

// A client asks several questions for each thing that it does.
std::int64_t cost_of(const v1::ClientMessage& message) {
  if (message.has_import_save() && !message.import_save().last()) return 0;
  if (message.has_scenario_part()) return 0;
  const bool light = is_question(message) || message.has_ping();
  return light ? cost_of_a_command / 5 : cost_of_a_command;
}

// At the usual share it holds an address up for a fifth of a second.
constexpr std::chrono::microseconds largest_charge{10'000};

// Roughly what a request makes other threads do; the I/O thread's own time is measured.
std::chrono::microseconds work_elsewhere(const v1::ClientMessage& message) {
  using Kind = v1::ClientMessage;
  using std::chrono::microseconds;
  switch (message.kind_case()) {
    case Kind::kReplay:
    case Kind::kExportSave:
    case Kind::kCreateSave:
    case Kind::kCreateConquest:
    case Kind::kGetProfile:
    case Kind::kCheckScenario: return microseconds(2000);
    case Kind::kCreatePlaytest: return largest_charge;
    case Kind::kGetLeaderboard:
      return microseconds(250) + microseconds(message.get_leaderboard().offset());
    // Their bytes are paid for as they are read.
    case Kind::kScenarioPart: return {};
    default: return microseconds(250);
  }
}

// Everybody on the thread waits out a long question, so its time beyond this counts many times.
constexpr std::chrono::microseconds time_for_a_question{200};
constexpr int weight_of_overtime = 8;

// Unlike the time that passes, it does not grow on a busy machine.
std::chrono::microseconds cpu_time_of_this_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_nsec / 1000);
}

// A list costs the writer by its length, and every room waits for the writer.
constexpr std::size_t listed_bytes_to_a_microsecond = 2;

}  // namespace

void Session::on_open() {
  if (const auto connection = connection_.lock()) peer_ = connection->peer();
  executor_.after(services_.limits.time_to_sign_in, [weak = weak_from_this()] {
    const auto self = weak.lock();
    if (self && self->stage_ == Stage::awaiting_hello) {
      self->dismiss(error_for(Refusal::not_signed_in, "No Hello came in time."), 0);
    }
  });
}

void Session::on_message(const v1::ClientMessage& message) {
  const std::uint32_t request_id = message.request_id();
  if (stage_ == Stage::closed) return;
  if (stage_ == Stage::awaiting_hello && message.has_hello()) {
    charge(work_elsewhere(message));
    sign_in(message.hello(), request_id);
  } else if (stage_ != Stage::signed_in) {
    dismiss(error_for(Refusal::not_signed_in), request_id);
  } else if (!within_rate(message)) {
    if (message.has_command()) {
      services_.metrics.count_rejection(error_for(Refusal::rate_limited).code());
      services_.metrics.count_command(Metrics::Clock::now());
    }
    refuse(error_for(Refusal::rate_limited), request_id);
    if (const auto connection = connection_.lock()) connection->rest();
  } else if (message.has_ping()) {
    v1::ServerMessage pong;
    pong.mutable_pong()->set_service_time_ms(services_.clock.now().count());
    send(std::move(pong), request_id);
  } else if (message.has_command() || peer_.local) {
    serve(message);
  } else {
    serve_and_charge(message);
  }
}

void Session::serve_and_charge(const v1::ClientMessage& request) {
  const auto due = cpu_time_of_this_thread() + time_for_a_question;
  serve(request);
  const auto overtime = std::max(cpu_time_of_this_thread() - due, {});
  // What is asked seldom, such as a new game, has its fixed price.
  charge(is_question(request) ? overtime * weight_of_overtime : work_elsewhere(request));
}

void Session::on_garbage() { dismiss(error_for(Refusal::bad_frame), 0, Closing::bad_frame); }

void Session::on_closed() {
  stage_ = Stage::closed;
  account_line_.reset();
  attendance_.reset();
}

storage::Moment Session::oldest_token_use() const {
  const int days = services_.limits.token_days;
  return days == 0 ? storage::Moment{} : executor_.now() - std::chrono::days(days);
}

void Session::sign_in(const v1::Hello& hello, std::uint32_t request_id) {
  stage_ = Stage::signing_in;
  rings_at_hello_ = services_.account_changes.rings();
  if (hello.token().empty()) {
    greet_stranger(hello, request_id);
    return;
  }
  const std::string hash = digest_of(hello.token());
  services_.stores.accounts.find(
      hash, executor_.now(), oldest_token_use(),
      once_stored(request_id,
                  [this, hello, hash, request_id](std::optional<storage::Member> member) {
                    if (member) {
                      if (dismiss_if_banned(*member, request_id)) return;
                      recognise(std::move(*member), hash);
                      greet(hello, request_id);
                    } else {
                      dismiss(error_for(Refusal::bad_token), request_id);
                    }
                  }));
}

void Session::recognise(storage::Member member, std::string token_hash) {
  member_ = std::move(member);
  token_hash_ = std::move(token_hash);
  account_line_ =
      services_.account_changes.listen(account_id(), executor_, [this] { read_member_again(); });
  // A revocation may have rung between reading the token and listening.
  if (services_.account_changes.rings() != rings_at_hello_) read_member_again();
}

void Session::admit(const std::string& room_id) {
  stage_ = Stage::signed_in;
  attendance_ = services_.attendance.enter(
      {account_id(), member_.account.name(), peer_.address, room_id, executor_.now()});
}

bool Session::dismiss_if_banned(const storage::Member& member, std::uint32_t request_id) {
  if (!member.ban) return false;
  const std::string until = member.ban->until.empty() ? "" : " until " + member.ban->until + " UTC";
  dismiss(error_for(Refusal::banned, "This account is banned" + until + ": " + member.ban->reason),
          request_id);
  return true;
}

void Session::read_member_again() {
  services_.stores.accounts.find(token_hash_, executor_.now(), {},
                                 once_stored(0, [this](std::optional<storage::Member> member) {
                                   if (member) {
                                     if (dismiss_if_banned(*member, 0)) return;
                                     on_member_changed(std::exchange(member_, std::move(*member)));
                                   } else {
                                     dismiss(error_for(Refusal::signed_out), 0);
                                   }
                                 }));
}

void Session::dismiss(v1::Error error, std::uint32_t request_id, Closing why) {
  stage_ = Stage::closed;
  refuse(std::move(error), request_id);
  if (const auto connection = connection_.lock()) connection->close(why);
}

void Session::redirect(const std::string& route, std::uint32_t request_id) {
  stage_ = Stage::closed;
  v1::ServerMessage message;
  message.mutable_redirect()->set_route(route);
  send(std::move(message), request_id);
  if (const auto connection = connection_.lock()) connection->close(Closing::try_again);
}

void Session::give_up(const storage::Failure& failure, std::uint32_t request_id) {
  spdlog::error("a request failed in the database: {}", failure.message);
  dismiss(error_for(Refusal::storage_unavailable), request_id, Closing::try_again);
}

void Session::send(v1::ServerMessage message, std::uint32_t request_id) const {
  if (const auto connection = connection_.lock()) {
    connection->send(frame_of(std::move(message), request_id));
  }
}

void Session::send_stored(v1::ServerMessage answer, std::uint32_t request_id) const {
  charge(std::chrono::microseconds(answer.ByteSizeLong() / listed_bytes_to_a_microsecond));
  send(std::move(answer), request_id);
}

void Session::charge(std::chrono::microseconds work) const {
  if (const auto connection = connection_.lock())
    connection->charge(std::min(work, largest_charge));
}

void Session::refuse(v1::Error error, std::uint32_t request_id) const {
  send(message_of(&v1::ServerMessage::mutable_error, std::move(error)), request_id);
}

// A burst may be as large as one second's allowance.
bool Session::within_rate(const v1::ClientMessage& message) {
  const std::int64_t rate = services_.limits.commands_per_second;
  if (rate == 0) return true;
  const Milliseconds now = executor_.now();
  const std::int64_t elapsed = std::clamp<std::int64_t>((now - last_message_).count(), 0, 1000);
  last_message_ = now;
  debt_ = std::max<std::int64_t>(0, debt_ - (elapsed * rate));
  if (debt_ + cost_of(message) > rate * cost_of_a_command) return false;
  debt_ += cost_of(message);
  return true;
}

}  // namespace guandu::server
