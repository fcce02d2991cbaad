#include "server/net/peer.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "shared/base/number.hpp"

namespace guandu::net {
namespace {

constexpr AddressRange all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};
constexpr AddressRange ipv4_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, 127}, 104};
constexpr Address ipv6_loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
constexpr std::size_t ipv4_offset = 12;

Address prefix_of(Address address, int bits) {
  for (unsigned char& byte : address) {
    byte &= static_cast<unsigned char>(0xFF00 >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
  return address;
}

bool is_in(const Address& address, const AddressRange& range) {
  return prefix_of(address, range.prefix_bits) == range.first;
}

std::string_view take_last_hop(std::string_view& list) {
  const std::size_t comma = list.rfind(',');
  std::string_view hop = list.substr(comma + 1);
  list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
  hop.remove_prefix(std::min(hop.size(), hop.find_first_not_of(" \t")));
  return hop.substr(0, hop.find_last_not_of(" \t") + 1);
}

// One subscriber has a whole /64 to pick addresses from.
std::string counted_as(const Address& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_in(address, all_of_ipv4)) {
    return inet_ntop(AF_INET, &address[ipv4_offset], text.data(), text.size());
  }
  const Address network = prefix_of(address, 64);
  return std::string(inet_ntop(AF_INET6, network.data(), text.data(), text.size())) + "/64";
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  Address address = all_of_ipv4.first;
  if (inet_pton(AF_INET, terminated.c_str(), &address[ipv4_offset]) == 1) return address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

// Proxies write 192.0.2.1, 192.0.2.1:80, 2001:db8::1, [2001:db8::1] and [2001:db8::1]:80.
std::optional<Address> address_in(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon != std::string_view::npos && (text.find(':') == colon || text[colon - 1] == ']')) {
    if (!whole_number_in<std::uint16_t>(text.substr(colon + 1))) return std::nullopt;
    text = text.substr(0, colon);
  }
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  return parse_address(text);
}

std::optional<AddressRange> parse_range(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return AddressRange{*address};
  const auto written_bits = whole_number_in<std::uint16_t>(text.substr(slash + 1));
  if (!written_bits) return std::nullopt;
  const bool ipv4 = text.find(':') == std::string_view::npos;
  const int bits = *written_bits + (ipv4 ? all_of_ipv4.prefix_bits : 0);
  if (bits > 128) return std::nullopt;
  return AddressRange{prefix_of(*address, bits), bits};
}

bool is_among(const Address& address, const std::vector<AddressRange>& ranges) {
  return std::ranges::any_of(ranges, [&](const auto& range) { return is_in(address, range); });
}

server::Peer identify(Address remote, std::string_view forwarded_for,
                      const std::vector<AddressRange>& trusted_proxies) {
  // Each proxy appends whom it heard from. Left of the first stranger, the client may have lied.
  while (!forwarded_for.empty() && is_among(remote, trusted_proxies)) {
    const std::string_view hop = take_last_hop(forwarded_for);
    if (hop.empty()) continue;
    const auto address = address_in(hop);
    if (!address) break;
    remote = *address;
  }
  const bool loopback = is_in(remote, ipv4_loopback) || remote == ipv6_loopback;
  return {counted_as(remote), loopback && trusted_proxies.empty()};
}

}  // namespace guandu::net
