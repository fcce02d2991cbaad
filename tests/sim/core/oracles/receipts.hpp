#pragma once

#include <map>
#include <optional>
#include <string>

#include "guandu/v1/records.pb.h"
#include "tests/sim/core/report.hpp"

namespace guandu::sim {

// Every command that the server has been handed, and those of them that it has stored. No two
// clients have the same instance, and each instance keeps to one room.
class Receipts {
 public:
  explicit Receipts(Report& report) : report_(report) {}

  void note_sent(const std::string& instance, const v1::Command& command);
  // A receipt has reached the disk. Gives the command that it is for.
  const v1::Command& note_stored(const v1::Receipt& receipt);

  // The version in the stored receipt.
  std::optional<std::uint32_t> find(const std::string& instance, std::uint32_t sequence) const;
  std::uint32_t last_stored(const std::string& instance) const;

 private:
  // By sequence.
  struct Client {
    std::map<std::uint32_t, v1::Command> sent;
    std::map<std::uint32_t, std::uint32_t> stored;
  };

  Report& report_;
  ById<Client> clients_;
};

// Of the innermost `kind`, such as "move" or "take_seat".
const std::string& kind_of(const google::protobuf::Message& command);

}  // namespace guandu::sim
