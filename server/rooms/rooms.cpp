#include "server/rooms/rooms.hpp"

#include "server/rooms/room_session.hpp"

namespace guandu::server {
namespace {

constexpr Milliseconds settling_interval{5000};

}  // namespace

Rooms::Rooms(const Services& services, const std::vector<Executor*>& threads)
    : services_(services) {
  for (Executor* thread : threads) {
    hosts_.push_back(std::make_shared<RoomHost>(
        services, *thread, [this](const std::string& room_id) { wake(room_id); }));
  }
}

std::size_t Rooms::thread_of(const std::string& room_id) const {
  return std::hash<std::string>{}(room_id) % hosts_.size();
}

std::shared_ptr<Endpoint> Rooms::open_session(const std::string& room_id,
                                              std::weak_ptr<Connection> connection) const {
  return std::make_shared<RoomSession>(services_, host_of(room_id), room_id, std::move(connection));
}

void Rooms::wake(const std::string& room_id) const {
  RoomHost& host = host_of(room_id);
  host.executor().post([&host, room_id] { host.wake(room_id); });
}

void Rooms::wake_loaded() {
  for (const auto& host : hosts_) host->executor().post([&host = *host] { host.wake_loaded(); });
}

void Rooms::keep_settling() {
  services_.stores.rooms.list_unsettled([this](const auto& unsettled) {
    if (unsettled) {
      for (const std::string& room_id : *unsettled) wake(room_id);
    }
    hosts_.front()->executor().after(settling_interval, [this] { keep_settling(); });
  });
}

}  // namespace guandu::server
