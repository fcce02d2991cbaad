#pragma once

#include "server/cli/serve.hpp"

namespace guandu::cli {

// How a server that listens on `port` presents itself to the other nodes.
storage::NodeCard node_card_of(const ServeOptions& options, std::uint16_t port,
                               std::string relay_key);

}  // namespace guandu::cli
