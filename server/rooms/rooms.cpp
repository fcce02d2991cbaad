#include "server/rooms/rooms.hpp"

#include "server/rooms/room_session.hpp"

namespace guandu::server {
namespace {

constexpr Milliseconds settling_interval{5000};
// A crash gives players this much time back at most.
constexpr Milliseconds timekeeping_interval{1000};
// The first may meet a stale copy of the room, and the next a visitor's claim.
constexpr int tries_to_take_a_room = 3;

// An admin's change is code, so it is the room that travels. Its players follow a redirect.
void hand_to_room(RoomHost& host, const Intervention& intervention, int tries) {
  const auto hand_over = [&host, intervention, tries](const RoomHost::Found& room) {
    if (room) {
      (*room)->intervene(intervention);
    } else if (room.error().route && tries > 1) {
      hand_to_room(host, intervention, tries - 1);
    } else {
      intervention.done(room.error().error);
    }
  };
  host.visit(intervention.entry.subject, hand_over, storage::Claiming::by_force);
}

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

void Rooms::wake_if_loaded(const std::string& room_id) const {
  RoomHost& host = host_of(room_id);
  host.executor().post([&host, room_id] { host.wake_if_loaded(room_id); });
}

void Rooms::intervene(Intervention intervention) const {
  RoomHost& host = host_of(intervention.entry.subject);
  host.executor().post([&host, intervention = std::move(intervention)] {
    hand_to_room(host, intervention, tries_to_take_a_room);
  });
}

void Rooms::move_all_out() const {
  for (const auto& host : hosts_) host->executor().post([&host = *host] { host.move_all_out(); });
}

void Rooms::evict(const std::string& room_id, Refusal why) const {
  RoomHost& host = host_of(room_id);
  host.executor().post([&host, room_id, why] { host.evict(room_id, why); });
}

std::int64_t Rooms::loaded() const {
  std::size_t count = 0;
  for (const auto& host : hosts_) count += host->loaded_rooms();
  return static_cast<std::int64_t>(count);
}

void Rooms::load(const std::vector<std::string>& room_ids) const {
  for (const std::string& room_id : room_ids) {
    RoomHost& host = host_of(room_id);
    host.executor().post([&host, room_id] { host.load_if_asleep(room_id); });
  }
}

// Those who were connected when the last server died have now left.
void Rooms::load_attended() {
  services_.stores.rooms.list_attended([this](const auto& attended) {
    if (attended) {
      load(*attended);
    } else {
      hosts_.front()->executor().after(settling_interval, [this] { load_attended(); });
    }
  });
}

void Rooms::start() {
  load_attended();
  keep_settling();
  keep_time();
}

void Rooms::wake_loaded() {
  for (const auto& host : hosts_) host->executor().post([&host = *host] { host.wake_loaded(); });
}

void Rooms::keep_settling() {
  for (const auto& host : hosts_) host->executor().post([&host = *host] { host.load_neglected(); });
  services_.stores.rooms.list_unsettled([this](const auto& unsettled) {
    if (unsettled) {
      for (const std::string& room_id : *unsettled) wake(room_id);
    }
    hosts_.front()->executor().after(settling_interval, [this] { keep_settling(); });
  });
}

// A disk that hangs stops the clock like one that fails.
void Rooms::keep_time() {
  Executor& thread = hosts_.front()->executor();
  const auto answered = std::make_shared<bool>(false);
  thread.after(timekeeping_interval, [this, answered] {
    if (!*answered) services_.clock.set_running(false);
  });
  services_.stores.rooms.keep_time(services_.clock.now(), [this, &thread, answered](auto due) {
    thread.post([this, &thread, answered, due = std::move(due)] {
      *answered = true;
      services_.clock.set_running(static_cast<bool>(due));
      if (due) load(*due);
      thread.after(timekeeping_interval, [this] { keep_time(); });
    });
  });
}

}  // namespace guandu::server
