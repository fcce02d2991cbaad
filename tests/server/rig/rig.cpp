#include "tests/server/rig/rig.hpp"

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <set>

#include "server/lobby/lobby_session.hpp"
#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/node.hpp"

namespace guandu::test {
namespace {

// Short, so that every test of some length crosses several folds.
constexpr std::size_t tail_limit = 20;

class SeededEntropy final : public server::Entropy {
 public:
  explicit SeededEntropy(int seed) : engine_(static_cast<std::uint32_t>(seed)) {}
  void fill(std::span<std::uint8_t> bytes) override {
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(engine_());
  }
  // Always the same, so that a run with faults rolls what a run without them rolls.
  Seed battle_seed() override { return numbered_seed(0x5EED5EED5EED5EED, 0x0DD5'0DD5'0DD5'0DD5); }

 private:
  std::mt19937 engine_;
};

pack::Loaded loaded_or_throw(const pack::Files& files) {
  pack::Loaded loaded = pack::load(files);
  if (!loaded.pack) throw std::runtime_error(pack::describe(loaded.problems.front()));
  return loaded;
}

}  // namespace

void Link::send(std::string frame) {
  if (closed_with) return;
  network_.post([self = shared_from_this(), frame = std::move(frame)] {
    v1::ServerFrame parsed;
    ASSERT_TRUE(parsed.ParseFromString(frame));
    if (!self->is_open()) return;
    ++self->frames;
    for (const v1::ServerMessage& message : parsed.messages()) {
      if (self->on_message) self->on_message(message);
    }
  });
}

void Link::close(server::Closing why) {
  closed_with = why;
  network_.post([self = shared_from_this()] { self->cut(); });
}

void Link::to_server(const v1::ClientMessage& message) {
  server_thread_.post([self = shared_from_this(), message] {
    if (self->is_open()) self->endpoint->on_message(message);
  });
}

void Link::cut() {
  if (!is_open()) return;
  server_thread_.post([gone = std::exchange(endpoint, nullptr)] { gone->on_closed(); });
}

Rig::Rig(int seed, const pack::Files& files, server::Limits limits)
    : scheduler_(seed),
      limits_(limits),
      content_(loaded_or_throw(files)),
      entropy_(std::make_unique<SeededEntropy>(seed)) {
  limits_.password_memory_bytes = 0;
  spdlog::set_level(std::getenv("GUANDU_TEST_LOG") == nullptr ? spdlog::level::off
                                                              : spdlog::level::info);
  start();
}

Rig::~Rig() { stop(); }

void Rig::start() {
  fail_commits(0);
  node_ = std::make_unique<Node>(database(), Node::Threads{writer_, workers_, io_}, *entropy_,
                                 limits_, tail_limit);
  node_->library.adopt(content_, [](const auto& kept) { ASSERT_TRUE(kept); });
  settle();
  node_->rooms.start();
  node_->ladder->start();
}

void Rig::stop() {
  for (const auto& link : std::exchange(links_, {})) link->endpoint = nullptr;
  scheduler_.drop_everything();
  writer_.pause(false);
  node_.reset();
}

void Rig::crash(server::Milliseconds downtime) {
  stop();
  scheduler_.advance(downtime);
  start();
}

void Rig::change_content(const pack::Files& files) {
  content_ = loaded_or_throw(files);
  node_->library.adopt(content_, [this](const auto&) { node_->rooms.wake_loaded(); });
  settle();
}

std::shared_ptr<Link> Rig::connect(const std::optional<std::string>& room_id) {
  server::Executor& thread = *io_[room_id ? node_->rooms.thread_of(*room_id) : 0];
  auto link = std::make_shared<Link>(network_, thread);
  link->from = next_peer;
  link->endpoint =
      room_id ? node_->rooms.open_session(*room_id, link)
              : std::make_shared<server::LobbySession>(node_->services, node_->rooms, thread, link);
  link->endpoint->on_open();
  std::erase_if(links_, [](const auto& old) { return !old->is_open(); });
  return links_.emplace_back(link);
}

void Rig::settle() {
  while (scheduler_.step()) {
  }
}

bool Rig::step() {
  if (fault_rarity_ == 0 || scheduler_.below(fault_rarity_) != 0) return scheduler_.step();
  ++faults_struck_;
  const int kind = scheduler_.below(3);
  if (kind == 0) crash();
  if (kind == 1) fail_commits(1);
  if (kind == 2 && !links_.empty())
    links_[scheduler_.below(static_cast<int>(links_.size()))]->cut();
  return true;
}

void Rig::pass(server::Milliseconds time) {
  settle();
  scheduler_.advance(time);
  settle();
}

void Rig::pass_seconds(int seconds) {
  for (int second = 0; second < seconds; ++second) pass(std::chrono::seconds(1));
}

std::string Rig::sql(const std::string& statements) const {
  return test::sql(database(), statements);
}

std::size_t Rig::loaded_rooms() const {
  std::set<const server::RoomHost*> hosts;
  for (int id = 0; hosts.size() < io_.size(); ++id)
    hosts.insert(&node_->rooms.host_of(std::to_string(id)));
  std::size_t loaded = 0;
  for (const server::RoomHost* host : hosts) loaded += host->loaded_rooms();
  return loaded;
}

}  // namespace guandu::test
