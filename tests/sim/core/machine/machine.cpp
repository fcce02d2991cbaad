#include "tests/sim/core/machine/machine.hpp"

#include "server/lobby/lobby_session.hpp"

namespace guandu::sim {

Machine::Machine(const Stock& stock, const Plan& plan, Chance& chance)
    : scheduler(chance.new_seed()),
      plan_(plan),
      database_(stock.new_database()),
      entropy_(chance.new_seed()) {
  disk.reseed(chance.new_seed());
}

Machine::~Machine() {
  disk.lose_power();
  halt();
}

void Machine::boot(const pack::Loaded& content) {
  node_ =
      std::make_unique<test::Node>(database_, threads_, entropy_, plan_.limits, plan_.tail_limit);
  node_->library.adopt(content, [](const auto& kept) {
    if (!kept) throw std::runtime_error("the content cannot be stored: " + kept.error().message);
  });
  while (scheduler.step()) {
  }
  node_->rooms.start();
  node_->ladder->start();
}

void Machine::halt() {
  scheduler.drop_everything();
  writer.pause(false);
  workers.pause(false);
  node_.reset();
}

void Machine::reload(const pack::Loaded& content) {
  node_->library.adopt(content, [this](const auto& kept) {
    if (kept) node_->rooms.wake_loaded();
  });
}

server::Executor& Machine::thread_for(const std::string& room_id) const {
  return *threads_.io[room_id.empty() ? 0 : node_->rooms.thread_of(room_id)];
}

std::shared_ptr<server::Endpoint> Machine::open_session(
    const std::string& room_id, const std::shared_ptr<server::Connection>& socket) {
  if (!room_id.empty()) return node_->rooms.open_session(room_id, socket);
  return std::make_shared<server::LobbySession>(node_->services, node_->rooms, thread_for(room_id),
                                                socket);
}

}  // namespace guandu::sim
