#include "server/net/event_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

#include <map>
#include <utility>

#include "server/runtime/text.hpp"

namespace guandu::net {
namespace {

using Gathered = std::map<EventLoop*, std::vector<server::Executor::Task>>;

thread_local Gathered* gathered = nullptr;

// One task's bug is no reason to end everybody's games.
template <typename Work>
void contain(const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    spdlog::error("a task failed: {}", server::printable(error.what()));
  }
}

void run_until_stopped(boost::asio::io_context& context) {
  const auto work = boost::asio::make_work_guard(context);
  while (!context.stopped()) contain([&] { context.run(); });
}

}  // namespace

EventLoop::EventLoop(int threads, Priority priority)
    : context_(std::make_unique<boost::asio::io_context>(threads)), has_one_thread_(threads == 1) {
  for (int thread = 0; thread < threads; ++thread) {
    threads_.emplace_back([this, priority] {
      lower_own_priority(priority);
      run_until_stopped(*context_);
    });
  }
}

EventLoop::~EventLoop() { stop(); }

void EventLoop::post(Task task) {
  ++backlog_;
  if (gathered != nullptr && has_one_thread_) {
    (*gathered)[this].push_back(std::move(task));
    return;
  }
  boost::asio::post(*context_, [this, task = std::move(task)] {
    --backlog_;
    task();
  });
}

void EventLoop::post_together(std::vector<Task> tasks) {
  boost::asio::post(*context_, [this, tasks = std::move(tasks)]() mutable {
    backlog_ -= tasks.size();
    for (Task& task : tasks) contain(std::exchange(task, nullptr));
  });
}

void EventLoop::gathering_posts(const Task& task) {
  Gathered posts;
  gathered = &posts;
  contain(task);
  gathered = nullptr;
  for (auto& [loop, tasks] : posts) loop->post_together(std::move(tasks));
}

void EventLoop::after(server::Milliseconds delay, Task task) {
  auto timer = std::make_shared<boost::asio::steady_timer>(*context_, delay);
  timer->async_wait([timer, task = std::move(task)](boost::system::error_code error) {
    if (!error) task();
  });
}

server::Milliseconds EventLoop::now() const {
  return std::chrono::duration_cast<server::Milliseconds>(
      std::chrono::system_clock::now().time_since_epoch());
}

server::Milliseconds EventLoop::uptime() const {
  return std::chrono::duration_cast<server::Milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

void EventLoop::stop() {
  if (threads_.empty()) return;
  boost::asio::post(*context_, [this] { context_->stop(); });
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

}  // namespace guandu::net
