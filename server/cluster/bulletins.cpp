#include "server/cluster/bulletins.hpp"

#include <fmt/format.h>

#include <sstream>

#include "server/runtime/news.hpp"

namespace guandu::server {

storage::Bulletin bulletin_of_news(const std::set<std::string>& topics) {
  return {"news", fmt::format("{}", fmt::join(topics, "\n"))};
}

void act_on(const storage::Bulletin& bulletin, const Services& services, const Rooms& rooms,
            const BulletinHandlers& handlers) {
  const auto& [kind, subject] = bulletin;
  if (kind == "news") {
    std::istringstream topics(subject);
    for (std::string topic; std::getline(topics, topic);) services.news.ring_here(topic);
  } else if (kind == "account") {
    services.account_changes.ring_here(subject);
  } else if (kind == "room") {
    rooms.wake_if_loaded(subject);
  } else if (kind == "ticket") {
    services.news.ring_here(news::ticket_of(subject));
    services.news.ring_here(news::new_ticket);
  } else if (kind == "result") {
    services.news.ring_here(news::rating_due);
  } else if (kind == "content") {
    handlers.content();
  } else if (kind == "announcement") {
    handlers.announcement();
  } else if (kind == "census") {
    handlers.census(subject);
  }
}

void catch_up(const Services& services, const BulletinHandlers& handlers) {
  services.account_changes.ring_all();
  services.news.ring_all();
  handlers.content();
  handlers.announcement();
}

}  // namespace guandu::server
