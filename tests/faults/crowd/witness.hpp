#pragma once

#include <functional>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "clients/sdk/room.hpp"
#include "storage/archive.hpp"

namespace guandu::test {

struct Person {
  std::string account_id;
  std::string token;
};

// What the witnesses of one server share.
struct Company {
  std::string url;
  std::mt19937 dice;
  // Somebody's game goes on in another room.
  std::function<void(const Person&, const std::string& room_id)> lead_on;
  bool playing = true;
  int acknowledged = 0;
  // Commands that were answered only on a later connection.
  int resent = 0;
  // Snapshots that came at the version last seen, and were compared with it.
  int views_compared = 0;
  std::vector<std::string> complaints;
};

// Plays in one room through the SDK, and keeps its own record of what the server has told it.
class Witness {
 public:
  Witness(Company& company, Person person, std::string room_id, const std::string& invitation);

  bool is_connected() const { return connected_; }
  // Its battle is over, and it has left.
  bool has_left() const { return !room_; }
  bool is_waiting() const { return waiting_; }
  void speak_up();
  bool awaits_an_echo() const { return speaking_ && room_; }
  // Complains of whatever the database has that differs from the record.
  void audit(storage::Archive& archive) const;

 private:
  void resume(const v1::Snapshot& view);
  void look();
  void follow_the_game();
  void send(const v1::Command& command);
  void audit_battle(const storage::ArchivedBattle& battle) const;
  void complain(const std::string& text) const;

  Company& company_;
  Person person_;
  std::string room_id_;
  v1::Snapshot seen_;
  // A line for each.
  std::vector<std::string> acknowledged_;
  std::string led_on_to_;
  int connections_ = 0;
  bool connected_ = false;
  bool waiting_ = false;
  bool speaking_ = false;
  std::optional<sdk::Room> room_;
};

}  // namespace guandu::test
