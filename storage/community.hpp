// The stores for people: their accounts, what they say, and how they are matched and rated. Calls
// work as in stores.hpp.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guandu/v1/wire.pb.h"
#include "storage/records.hpp"

namespace guandu::storage {

class Writer;

// Since the Unix epoch.
using Moment = std::chrono::milliseconds;

struct Name {
  std::string shown;
  // What has to be unique among registered accounts.
  std::string key;
};

struct NewToken {
  std::string device_id;
  std::string hash;
  Moment issued;
};

struct Ban {
  std::string reason;
  // In UTC; empty for good.
  std::string until;
};

// Somebody who has signed in.
struct Member {
  v1::Account account;
  std::string device_id;
  // Account ids: those whom it has muted or blocked, and those who have blocked it.
  std::set<std::string> unheard;
  std::set<std::string> blocked_by;
  std::optional<Ban> ban;
};

struct Password {
  std::string account_id;
  std::string hash;
};

enum class Naming : std::uint8_t { done, name_taken, already_registered };

struct AccountStore {
  // Unset if the name is a registered account's.
  void create_guest(std::string id, Name name, NewToken token,
                    Done<std::optional<Member>> done) const;
  // Unset if the token is unknown, or was last used before `oldest_use`.
  void find(std::string token_hash, Moment now, Moment oldest_use,
            Done<std::optional<Member>> done) const;
  void find_password_by_name(std::string name_key, Done<std::optional<Password>> done) const;
  void find_password(std::string account_id, Done<std::optional<Password>> done) const;
  // These two do nothing if `verified` is no longer the account's password.
  void sign_in(Password verified, NewToken token, Done<std::optional<Member>> done) const;
  void change_password(Password verified, std::string new_hash, std::string device_to_keep,
                       Done<bool> done) const;

  void rename(std::string account_id, Name name, Done<Naming> done) const;
  void enrol(std::string account_id, Name name, std::string password_hash, Done<Naming> done) const;
  void list_devices(std::string account_id, Moment oldest_use, Done<v1::Devices> done) const;
  void revoke(std::string account_id, std::string device_id, Done<Committed> done) const;
  // Gives the rooms that have been sent a letter about it.
  void erase(std::string account_id, Moment now, Done<std::vector<std::string>> done) const;

  // Unset if there is no such other account.
  void set_regard(std::string account_id, v1::SetRegard change,
                  Done<std::optional<v1::Regards>> done) const;
  void list_regards(std::string account_id, Done<v1::Regards> done) const;

  Writer& writer;
};

struct ChatStore {
  // False if the author has already used the key in this room.
  void keep(Lease lease, std::string request_key, v1::ChatLine line, Done<bool> done) const;
  void report(std::string reporter_id, std::string room_id, v1::ChatLine line, std::string reason,
              Done<Committed> done) const;

  Writer& writer;
};

struct Ticket {
  std::string account_id;
  // Names the socket that asked.
  std::string holder;
  std::string scenario_id;
  bool daily = false;
  // In service time.
  std::chrono::milliseconds since{};
};

struct Seeker {
  Ticket ticket;
  double rating = 0;
  // Those whom it has blocked.
  std::set<std::string> shunned;
};

struct QueueStore {
  // Takes the place of the account's earlier ticket. False if it has `most_rooms` games already.
  void join(Ticket ticket, int most_rooms, Done<bool> done) const;
  // These two leave a ticket of another holder alone, and report that there is none.
  void read(std::string account_id, std::string holder, Done<v1::Queue> done) const;
  void leave(std::string account_id, std::string holder, Done<v1::Queue> done) const;
  // Longest waiting first.
  void list_waiting(Done<std::vector<Seeker>> done) const;
  // Does nothing, and gives false, unless both are still waiting on these tickets.
  void match(Ticket one, Ticket other, NewBattle battle, Done<bool> done) const;
  // All but those of running nodes.
  void clear(Done<Committed> done) const;

  Writer& writer;
};

// Glicko-2's three figures, with those of a newcomer.
struct Strength {
  double rating = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct Contender {
  Strength strength;
  double idle_days = 0;
};

// One player's strength after a game. `score` is 1, a half or 0.
using Rate = std::function<Strength(const Contender& player, const Contender& foe, double score)>;

struct RatingStore {
  // Rates every result that is due, and gives the battles that have been sent a letter about it.
  // It does nothing while another node is at it.
  void settle(Rate rate, Done<std::vector<std::string>> done) const;
  void leaderboard(std::uint32_t offset, Done<v1::Leaderboard> done) const;
  // Unset if there is no such account.
  void profile(v1::GetProfile request, bool own, Done<std::optional<v1::Profile>> done) const;

  Writer& writer;
};

}  // namespace guandu::storage
