#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace guandu::bench {

// A non-blocking TCP socket that is connecting to 127.0.0.1:`port` from 127.0.0.`source`. Closing
// it resets the connection, so that it does not keep its port in TIME_WAIT.
int connect_to_loopback(std::uint16_t port, std::uint8_t source = 1);

// Blocks, and returns the response's body. Any status but 200 throws.
std::string http_get(std::uint16_t port, std::string_view target);
std::string http_post_json(std::uint16_t port, std::string_view target, std::string_view body);

}  // namespace guandu::bench
