#pragma once

#include <atomic>
#include <memory>
#include <thread>
#include <vector>

#include "server/net/priority.hpp"
#include "server/runtime/executor.hpp"

namespace boost::asio {
class io_context;
}

namespace guandu::net {

// An Asio context and the threads that run it. Tests derive from it to fake its clock.
class EventLoop : public server::Executor {
 public:
  explicit EventLoop(int threads = 1, Priority priority = Priority::foreground);
  ~EventLoop() override;

  void post(Task task) override;
  void after(server::Milliseconds delay, Task task) override;
  server::Milliseconds now() const override;
  server::Milliseconds uptime() const override;

  // Runs `task`, and holds back what it posts to loops of one thread until it ends. Each of them is
  // then woken once, not once for each. The task must not wait for what it has posted.
  static void gathering_posts(const Task& task);

  // Runs what has been posted so far, then joins the threads. What comes later is never run.
  void stop();

  // How many posted tasks have not begun.
  std::size_t backlog() const { return backlog_; }

  boost::asio::io_context& context() { return *context_; }

 private:
  void post_together(std::vector<Task> tasks);

  std::unique_ptr<boost::asio::io_context> context_;
  std::vector<std::thread> threads_;
  bool has_one_thread_;
  std::atomic<std::size_t> backlog_ = 0;
};

}  // namespace guandu::net
