// Who a connection counts as, also from behind a proxy.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/runtime/connection.hpp"

namespace guandu::net {

// IPv6, with IPv4 in its mapped form, so that both spellings of one address are equal.
using Address = std::array<unsigned char, 16>;

struct AddressRange {
  Address first{};
  int prefix_bits = 128;
};

std::optional<Address> parse_address(std::string_view text);
// The same, and a port may follow.
std::optional<Address> address_in(std::string_view text);
// An address, or ADDRESS/BITS.
std::optional<AddressRange> parse_range(std::string_view text);
bool is_among(const Address& address, const std::vector<AddressRange>& ranges);

// `forwarded_for` is every X-Forwarded-For line in order, joined with commas.
server::Peer identify(Address remote, std::string_view forwarded_for,
                      const std::vector<AddressRange>& trusted_proxies);

}  // namespace guandu::net
