#include "tests/sim/core/weather.hpp"

namespace guandu::sim {

using server::Milliseconds;
using test::Survivors;

Weather::Weather(const Stock& stock, Scene& scene) : stock_(stock), scene_(scene) {
  machine_.boot(content_);
  scene_.truth.open();
}

Weather::~Weather() {
  machine_.disk.lose_power();
  stop();
}

bool Weather::step() {
  const std::int64_t loaded = machine_.node().rooms.loaded();
  if (!machine_.scheduler.step()) {
    if (!is_stalled_) scene_.witness.rooms_may_stir = false;
    return false;
  }
  scene_.report.count("total: steps");
  if (machine_.disk.has_power()) {
    scene_.truth.follow();
    if (machine_.node().rooms.loaded() < loaded) scene_.report.note("event: room unloaded");
  } else {
    scene_.report.note("fault: power lost in a commit");
    scene_.report.count("total: faults");
    restart();
  }
  return true;
}

void Weather::settle() {
  constexpr int most_steps = 100'000;
  for (int steps = 0; !scene_.report.breach() && step(); ++steps) {
    if (steps == most_steps) scene_.report.fail(Promise::can_finish, "the server never rests");
  }
}

void Weather::pass(Milliseconds time) {
  scene_.report.trace([&] { return fmt::format("time: {} ms pass", time.count()); });
  scene_.witness.rooms_may_stir = true;
  machine_.scheduler.advance(time);
}

bool Weather::strikes(int rarity, std::string_view fault) {
  if (!chance_.one_in(rarity)) return false;
  scene_.report.note(fault);
  scene_.report.count("total: faults");
  return true;
}

Survivors Weather::any_survivors() { return static_cast<Survivors>(chance_.below(4)); }

void Weather::strike() {
  const Plan& plan = scene_.plan;
  if (chance_.one_in(plan.moments)) pass(Milliseconds(20 + chance_.below(2000)));
  if (chance_.one_in(plan.long_waits))
    pass(std::chrono::seconds(chance_.among({6, 11, 11, 31, 61, 61, 700, 90'000})));
  if (chance_.one_in(plan.cuts)) strike_a_socket();
  if (is_stalled_ && chance_.one_in(2)) {
    machine_.writer.pause(false);
    machine_.workers.pause(false);
    is_stalled_ = false;
  } else if (strikes(plan.stalls, "fault: thread stalled")) {
    (chance_.one_in(3) ? machine_.workers : machine_.writer).pause(true);
    is_stalled_ = true;
  }
  if (strikes(plan.reloads, "fault: content reloaded")) {
    content_ = chance_.one_of(stock_.editions());
    scene_.witness.rooms_may_stir = true;
    machine_.reload(content_);
  }
  strike_disk();
  if (strikes(2 * plan.restarts, "fault: clean restart")) restart();
  if (strikes(plan.restarts, "fault: killed")) {
    machine_.disk.abandon_connections();
    restart();
  }
}

void Weather::strike_disk() {
  const Plan& plan = scene_.plan;
  test::FaultyDisk& disk = machine_.disk;
  if (is_full_ && chance_.one_in(3)) {
    scene_.report.trace([] { return "the disk recovers"; });
    disk.recover();
    is_full_ = false;
  }
  if (strikes(plan.failing_syncs, "fault: syncs fail")) {
    const int count = chance_.among({1, 1, 4});
    disk.fail_syncs(count, any_survivors());
  }
  if (strikes(plan.failing_writes, "fault: writes fail"))
    disk.fail_writes(chance_.among({1, 1, 4}));
  if (strikes(plan.full_disks, "fault: disk full")) {
    disk.fill(chance_.below(8000));
    is_full_ = true;
  }
  if (chance_.one_in(plan.power_losses)) {
    const int operations = chance_.below(30);
    disk.lose_power_after(operations, any_survivors());
  }
  if (strikes(2 * plan.power_losses, "fault: power lost")) lose_power();
}

void Weather::strike_a_socket() {
  std::erase_if(scene_.sockets, [](const auto& socket) { return !socket->is_held_by_server(); });
  if (scene_.sockets.empty()) return;
  const std::shared_ptr<Socket> socket = chance_.one_of(scene_.sockets);
  scene_.report.trace([&] { return "the next fault is for " + socket->screen().name(); });
  if (strikes(3, "fault: half-open socket")) {
    socket->abandon();
  } else if (strikes(1, "fault: socket cut")) {
    socket->hang_up(chance_.one_in(2));
  }
}

void Weather::lose_power() {
  machine_.disk.lose_power(any_survivors());
  restart();
}

void Weather::end_faults() {
  scene_.report.trace([] { return "the faults stop"; });
  machine_.disk.recover();
  machine_.writer.pause(false);
  machine_.workers.pause(false);
  is_stalled_ = false;
  // As their pings would.
  for (const auto& socket : scene_.sockets) {
    if (socket->is_held_by_server() && !socket->is_open()) socket->hang_up(false);
  }
}

void Weather::stop() {
  for (const auto& socket : std::exchange(scene_.sockets, {})) socket->reset();
  scene_.truth.close();
  machine_.halt();
}

void Weather::restart() {
  stop();
  // The power may have gone as the server closed its database, too.
  machine_.disk.recover();
  is_stalled_ = is_full_ = false;
  machine_.scheduler.advance(std::chrono::seconds(chance_.below(100)));
  if (scene_.plan.reloads != 0) content_ = chance_.one_of(stock_.editions());
  scene_.witness.rooms_may_stir = true;
  machine_.boot(content_);
  scene_.truth.open();
}

}  // namespace guandu::sim
