#pragma once

#include <memory>
#include <string>

#include "tests/server/rig/client.hpp"

namespace guandu::test {

// The small pack and the world `isle`, in which only Red (officers 1 to 5) ever has soldiers.
//   Redhold (1, Red) - Bluefort (2, Blue) - Bluefarm (3, Blue) - Greenvale (4, Green) - Redhold
// `events` are further rows, as JSON.
pack::Files isle_files(const std::string& events = "");

// A conquest of the isle, in which Ana, the host, leads Red and Bo leads Blue (officers 6 and 7).
struct Rivals {
  // `settings` are in text format.
  explicit Rivals(Rig& on, const std::string& settings = "");

  // Both say that they are ready.
  void end_month() const;
  // All of Red's officers march.
  void attack(int city_id, bool in_person = false) const;
  // As Ana sees it.
  const v1::ConquestView& view() const { return red->conquest(); }
  std::uint32_t owner_of(int city_id) const;

  Rig& rig;
  Guest ana{rig, "Ana"};
  Guest bo{rig, "Bo"};
  v1::RoomFound room;
  std::unique_ptr<Client> red;
  std::unique_ptr<Client> blue;
};

}  // namespace guandu::test
