#include "server/net/share.hpp"

#include <boost/asio/steady_timer.hpp>

#include <algorithm>
#include <deque>

namespace guandu::net {
namespace {

// Beyond this it is more likely that the thread was interrupted, which is not the peer's doing.
constexpr Share::Clock::duration longest_work_believed = std::chrono::milliseconds(5);

}  // namespace

struct Share::Line {
  explicit Line(boost::asio::io_context& context) : timer(context) {}

  boost::asio::steady_timer timer;
  std::deque<std::function<void()>> waiting;
};

Share::Stopwatch::Stopwatch(Share& share, Clock::time_point began) : share_(share), began_(began) {
  share_.running_ = true;
}

Share::Stopwatch::~Stopwatch() {
  share_.running_ = false;
  const auto now = Clock::now();
  share_.charge(std::min(now - began_, longest_work_believed), now);
}

void Share::charge(Clock::duration work, Clock::time_point now) {
  paid_at_ = std::max(paid_at_, now) + work * 100 / percent_;
}

std::size_t Share::waiting() const {
  const auto line = line_.lock();
  return line ? line->waiting.size() : 0;
}

void Share::join_line(std::function<void()> work) {
  std::shared_ptr<Line> line = line_.lock();
  if (!line) {
    line_ = line = std::make_shared<Line>(context_);
    await_turn(line);
  }
  line->waiting.push_back(std::move(work));
}

void Share::await_turn(std::shared_ptr<Line> line) {
  boost::asio::steady_timer& timer = line->timer;
  timer.expires_at(opens_at());
  timer.async_wait([self = shared_from_this(), line = std::move(line)](boost::system::error_code) {
    self->take_turn(line);
  });
}

void Share::take_turn(const std::shared_ptr<Line>& line) {
  const auto now = Clock::now();
  if (now < opens_at()) {
    await_turn(line);
    return;
  }
  const std::function<void()> work = std::move(line->waiting.front());
  line->waiting.pop_front();
  // Before the work, which may throw.
  if (line->waiting.empty()) {
    line_.reset();
  } else {
    await_turn(line);
  }
  const Stopwatch stopwatch(*this, now);
  work();
}

}  // namespace guandu::net
