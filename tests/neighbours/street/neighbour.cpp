#include "tests/neighbours/street/neighbour.hpp"

#include <poll.h>

#include <list>
#include <optional>
#include <set>
#include <thread>

#include "server/net/priority.hpp"
#include "tests/neighbours/street/vitals.hpp"
#include "tests/process/harness/server.hpp"

namespace guandu::test {
namespace {

// One socket with a habit. It never waits.
class Pest {
 public:
  Pest(std::uint16_t port, const Habit& habit) : port_(port), habit_(habit) { start_over(); }

  const Habit& habit() const { return habit_; }
  bool has_opened() const { return has_opened_; }

  pollfd interest() const {
    const bool reads = habit_.reads || awaits_answer_;
    const bool writes = !unsent_.empty() || (step_ == 0 && !has_opened_);
    return {line_->descriptor(), static_cast<short>((reads ? POLLIN : 0) | (writes ? POLLOUT : 0))};
  }

  void act(int events) {
    if (events & POLLIN) {
      std::string answer;
      line_->read_some(answer);
      if (answer.starts_with("HTTP/1.1 429") || answer.starts_with("HTTP/1.1 503"))
        events = POLLHUP;
      if (unsent_.empty()) awaits_answer_ = false;
    }
    if ((events & POLLOUT) && !unsent_.empty()) unsent_.remove_prefix(line_->write_some(unsent_));
    if (line_->has_ended() || (events & (POLLHUP | POLLERR))) {
      start_over();
    } else if (unsent_.empty() && !awaits_answer_) {
      go_on();
    }
  }

 private:
  void start_over() {
    line_.emplace(port_, habit_.house);
    step_ = 0;
    unsent_ = {};
    awaits_answer_ = false;
    if (!habit_.opening.empty()) take_step();
  }

  void take_step() {
    unsent_ = habit_.opening[step_++];
    awaits_answer_ = step_ < habit_.opening.size() || !habit_.unanswered;
  }

  void go_on() {
    if (step_ < habit_.opening.size()) {
      take_step();
      return;
    }
    has_opened_ = true;
    unsent_ = habit_.refrain;
    if (habit_.hangs_up) start_over();
  }

  std::uint16_t port_;
  const Habit& habit_;
  std::optional<Line> line_;
  std::size_t step_ = 0;
  std::string_view unsent_;
  bool awaits_answer_ = false;
  bool has_opened_ = false;
};

}  // namespace

Neighbour::Neighbour(Server& server, const Mischief& mischief)
    : server_(server), yet_to_begin_(mischief.habits.size() + mischief.deeds.size()) {
  if (mischief.descriptors_left > 0) {
    limit_descriptors(server, server.process().open_descriptors() + mischief.descriptors_left);
  }
  if (!mischief.habits.empty()) start([this, &mischief] { keep_habits(mischief); });
  for (const auto& deed : mischief.deeds) {
    start([this, &deed] {
      deed();
      --yet_to_begin_;
      while (!leaving_) deed();
    });
  }
}

Neighbour::~Neighbour() {
  leaving_ = true;
  threads_.clear();
}

void Neighbour::start(std::function<void()> work) {
  threads_.push_back(std::async(std::launch::async, [work = std::move(work)] {
    net::lower_own_priority(net::Priority::spare_time);
    work();
  }));
}

void Neighbour::keep_habits(const Mischief& mischief) {
  std::list<Pest> pests;
  for (const Habit& habit : mischief.habits) {
    for (int count = 0; count < habit.sockets; ++count) pests.emplace_back(server_.port(), habit);
  }
  std::set<const Habit*> begun;
  std::vector<pollfd> interests;
  while (!leaving_) {
    std::this_thread::sleep_for(mischief.pause);
    interests.clear();
    for (const Pest& pest : pests) interests.push_back(pest.interest());
    poll(interests.data(), interests.size(), 10);
    auto interest = interests.begin();
    for (Pest& pest : pests) {
      const int events = (interest++)->revents;
      if (events == 0) continue;
      pest.act(events);
      if (pest.has_opened() && begun.insert(&pest.habit()).second) --yet_to_begin_;
    }
  }
}

void Neighbour::check() {
  for (auto& thread : threads_) {
    if (thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready) thread.get();
  }
}

void Neighbour::leave() {
  leaving_ = true;
  for (auto& thread : std::exchange(threads_, {})) thread.get();
  limit_descriptors(server_, std::nullopt);
}

}  // namespace guandu::test
