#pragma once

#include <optional>
#include <string>

namespace guandu::terminal {

// Where the URL on the command line leads.
struct Destination {
  std::string socket_url;
  // Of the web client. It ends in a slash.
  std::string page_url;
  bool encrypted = false;
  // Empty unless it is an invitation link.
  std::string invitation;
};

// Takes the address of the web client, of the lobby socket, or an invitation link.
std::optional<Destination> parse_destination(const std::string& url);

// The code in an invitation link; empty for any other text.
std::string invitation_in(const std::string& link);
std::string invitation_link(const Destination& destination, const std::string& invitation);

}  // namespace guandu::terminal
