#pragma once

#include <boost/asio/io_context.hpp>

#include <chrono>
#include <functional>
#include <memory>

namespace guandu::net {

// Holds somebody's work to a part of one thread's time. Work that comes too early waits in line,
// and the line moves one at a time, so that others never wait behind all of it. Used on that
// thread.
class Share : public std::enable_shared_from_this<Share> {
 public:
  using Clock = std::chrono::steady_clock;

  // As much may come at once as the share earns in `burst`.
  Share(boost::asio::io_context& context, int percent, Clock::duration burst)
      : context_(context), percent_(percent), burst_(burst) {}

  // Runs `work` now or in its turn, and charges the time that it takes.
  template <typename Work>
  void run(Work work) {
    if (running_) {
      work();
    } else if (const auto now = Clock::now(); line_.expired() && now >= opens_at()) {
      const Stopwatch stopwatch(*this, now);
      work();
    } else {
      join_line([held = std::make_shared<Work>(std::move(work))] { (*held)(); });
    }
  }

  // For work that `run` does not see.
  void charge(Clock::duration work) { charge(work, Clock::now()); }

  std::size_t waiting() const;
  bool owes_nothing() const { return paid_at_ <= Clock::now(); }

 private:
  struct Line;

  class Stopwatch {
   public:
    Stopwatch(Share& share, Clock::time_point began);
    ~Stopwatch();
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;

   private:
    Share& share_;
    Clock::time_point began_;
  };

  Clock::time_point opens_at() const { return paid_at_ - burst_; }
  void charge(Clock::duration work, Clock::time_point now);
  void join_line(std::function<void()> work);
  void await_turn(std::shared_ptr<Line> line);
  void take_turn(const std::shared_ptr<Line>& line);

  boost::asio::io_context& context_;
  int percent_;
  Clock::duration burst_;
  Clock::time_point paid_at_;
  // Owned by its timer's handler, since what waits in it may own this share.
  std::weak_ptr<Line> line_;
  bool running_ = false;
};

}  // namespace guandu::net
