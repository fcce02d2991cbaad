// What a node does when it hears of another's commit.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "server/rooms/rooms.hpp"

namespace guandu::server {

// For what lies above the rooms.
struct BulletinHandlers {
  std::function<void()> content = [] {};
  std::function<void()> announcement = [] {};
  std::function<void(const std::string& question)> census = [](const std::string&) {};
};

storage::Bulletin bulletin_of_news(const std::set<std::string>& topics);

// It passes over a kind that only a newer node knows.
void act_on(const storage::Bulletin& bulletin, const Services& services, const Rooms& rooms,
            const BulletinHandlers& handlers);

// For a node that may have missed any of them.
void catch_up(const Services& services, const BulletinHandlers& handlers);

}  // namespace guandu::server
