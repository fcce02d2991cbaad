#include "server/cli/node_card.hpp"

#include <unistd.h>

#include <array>
#include <cctype>

namespace guandu::cli {
namespace {

std::string name_of_this_machine() {
  std::array<char, 256> given{};
  gethostname(given.data(), given.size() - 1);
  // With room for the port, in a name of 64 letters.
  std::string name = std::string(given.data()).substr(0, 58);
  for (char& letter : name) {
    if (std::isalnum(static_cast<unsigned char>(letter)) == 0) letter = '-';
  }
  return name;
}

}  // namespace

storage::NodeCard node_card_of(const ServeOptions& options, std::uint16_t port,
                               std::string relay_key) {
  const NodeOptions& node = options.node;
  const std::string& listening = options.network.host;
  const bool anywhere = listening == "0.0.0.0" || listening == "::";
  return {
      .name = node.name.empty() ? name_of_this_machine() + '-' + std::to_string(port) : node.name,
      .host = node.host.empty() && !anywhere ? listening : node.host,
      .port = node.port == 0 ? port : node.port,
      .relay_key = std::move(relay_key),
      .version = GUANDU_VERSION,
      .lease = node.lease};
}

}  // namespace guandu::cli
