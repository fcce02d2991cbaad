#include "server/lobby/live_list.hpp"

#include <utility>

namespace guandu::server {
namespace {

// However much news there is, a client costs the database no more than this.
constexpr Milliseconds between_refreshes{500};

}  // namespace

void LiveList::request(Fetch fetch, const std::optional<std::string>& topic,
                       std::uint32_t request_id) {
  fetch_ = std::move(fetch);
  ++requests_;
  line_ = topic
              ? session_.services().news.listen(*topic, session_.executor(), [this] { refresh(); })
              : nullptr;
  fetch_(session_.once_stored(request_id, [this, request_id](v1::ServerMessage list) {
    last_sent_ = list.SerializeAsString();
    session_.send_stored(std::move(list), request_id);
  }));
}

void LiveList::refresh() {
  stale_ = std::exchange(resting_, true);
  if (stale_) return;
  WaitingLine& queue = session_.services().list_refreshes;
  queue.join(session_.executor(), [this, &queue, alive = session_.weak_from_this()] {
    if (alive.expired() || !line_) {
      queue.leave();
      if (!alive.expired()) resting_ = false;
      return;
    }
    try {
      fetch_([&queue, deliver = session_.once_stored(0, [this, request = requests_](auto list) {
        if (request == requests_) send_if_changed(std::move(list));
      })](auto list) mutable {
        queue.leave();
        deliver(std::move(list));
      });
    } catch (...) {
      queue.leave();
      throw;
    }
    rest();
  });
}

void LiveList::send_if_changed(v1::ServerMessage list) {
  std::string bytes = list.SerializeAsString();
  if (bytes == last_sent_) return;
  last_sent_ = std::move(bytes);
  session_.send(std::move(list), 0);
}

void LiveList::rest() {
  session_.executor().after(between_refreshes, [this, alive = session_.weak_from_this()] {
    if (alive.expired()) return;
    resting_ = false;
    if (stale_ && line_) refresh();
  });
}

}  // namespace guandu::server
