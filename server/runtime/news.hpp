// The topics of Services::news.
#pragma once

#include <string>

namespace guandu::server::news {

inline constexpr const char* announcement = "announcement";
inline constexpr const char* listed_rooms = "rooms";
inline constexpr const char* new_ticket = "tickets";
inline constexpr const char* rating_due = "ratings";

inline std::string games_of(const std::string& account_id) { return "games " + account_id; }
inline std::string ticket_of(const std::string& account_id) { return "ticket " + account_id; }

inline bool is_about_a_list(const std::string& topic) {
  return topic == listed_rooms || topic.starts_with(games_of(""));
}

}  // namespace guandu::server::news
