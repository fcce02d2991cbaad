#pragma once

#include <string>
#include <variant>
#include <vector>

#include "shared/autobattle/autobattle.hpp"

namespace guandu::campaign {

struct Talk {
  std::string officer_id;
  // Which of the speaker's portraits.
  int variant = 0;
  std::string text;

  bool operator==(const Talk&) const = default;
};
struct Message {
  std::string text;

  bool operator==(const Message&) const = default;
};
struct Joining {
  std::string officer_id;

  bool operator==(const Joining&) const = default;
};
using Beat = std::variant<Talk, Message, Joining, autobattle::Record>;

// What an interlude did, kept so that clients can play it back.
struct Transcript {
  std::vector<Beat> beats;
  // Why it was given up, with no beats and no effect; empty if it ran to its end.
  std::string error;

  bool operator==(const Transcript&) const = default;
};

}  // namespace guandu::campaign
