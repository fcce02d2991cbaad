#include "server/net/peer.hpp"

#include <gtest/gtest.h>

#include "tests/process/harness/child.hpp"

namespace guandu::test {
namespace {

server::Peer peer_of(const std::string& remote, const std::string& forwarded_for,
                     const Words& trusted) {
  std::vector<net::AddressRange> ranges;
  for (const std::string& text : trusted) ranges.push_back(net::parse_range(text).value());
  return net::identify(net::parse_address(remote).value(), forwarded_for, ranges);
}

std::string by_way_of_proxy(const std::string& forwarded_for) {
  return peer_of("10.0.0.1", forwarded_for, {"10.0.0.0/8", "fd00::/8"}).address;
}

TEST(Peer, TheForwardedAddressIsIgnoredFromAnybodyButATrustedProxy) {
  EXPECT_EQ(peer_of("192.0.2.1", "192.0.2.9", {}).address, "192.0.2.1");
  EXPECT_EQ(peer_of("127.0.0.1", "192.0.2.9", {}).address, "127.0.0.1");
  EXPECT_EQ(peer_of("192.0.2.1", "192.0.2.9, 10.0.0.1", {"10.0.0.1"}).address, "192.0.2.1");
}

TEST(Peer, TheRightmostAddressThatIsNotTrustedCounts) {
  EXPECT_EQ(by_way_of_proxy("192.0.2.9"), "192.0.2.9");
  EXPECT_EQ(by_way_of_proxy("192.0.2.8, 192.0.2.9"), "192.0.2.9");
  EXPECT_EQ(by_way_of_proxy("junk,10.0.0.3,192.0.2.9 ,\tfd00::1,, 10.0.0.2, "), "192.0.2.9");
  EXPECT_EQ(by_way_of_proxy("10.0.0.3, 10.0.0.2"), "10.0.0.3");
  EXPECT_EQ(by_way_of_proxy(""), "10.0.0.1");
}

TEST(Peer, GarbageCountsAsTheProxyThatWroteIt) {
  for (const std::string& junk :
       Words{"unknown", ":", "[", "[]", "]:1", "192.0.2", "192.0.2.256",
             "192.0.2.1:", "192.0.2.1:99999", "192.0.2.1/8", "192.0.2.1 x", "[::1", "\xff\xfe",
             std::string("192.0.2.1\0x", 11), std::string(5000, '1')}) {
    EXPECT_EQ(by_way_of_proxy("192.0.2.9, " + junk), "10.0.0.1") << junk;
    EXPECT_EQ(by_way_of_proxy("192.0.2.9, " + junk + ", 10.0.0.2"), "10.0.0.2") << junk;
  }
}

TEST(Peer, EverySpellingOfAnAddressCountsAsOne) {
  for (const char* text : {"192.0.2.9:4711", "::ffff:192.0.2.9", "[::FFFF:c000:209]:80"}) {
    EXPECT_EQ(by_way_of_proxy(text), "192.0.2.9") << text;
  }
  EXPECT_EQ(peer_of("::ffff:10.0.0.1", "192.0.2.9", {"10.0.0.1"}).address, "192.0.2.9");
  EXPECT_EQ(peer_of("10.0.0.1", "192.0.2.9", {"::ffff:10.0.0.0/120"}).address, "192.0.2.9");
}

TEST(Peer, AnIpv6AddressCountsAsItsNetwork) {
  for (const char* text : {"2001:db8:0:1::1", "[2001:DB8:0:1:ffff::2]", "[2001:db8:0:1::3]:443"}) {
    EXPECT_EQ(by_way_of_proxy(text), "2001:db8:0:1::/64") << text;
  }
  EXPECT_EQ(by_way_of_proxy("2001:db8:0:2::1"), "2001:db8:0:2::/64");
}

TEST(Peer, LoopbackIsLocalUnlessAProxyIsConfigured) {
  for (const char* address : {"127.0.0.1", "127.8.9.10", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_TRUE(peer_of(address, "", {}).local) << address;
    EXPECT_FALSE(peer_of(address, "", {"10.0.0.1"}).local) << address;
  }
  EXPECT_FALSE(peer_of("192.0.2.1", "127.0.0.1", {}).local);
  EXPECT_FALSE(peer_of("::2", "", {}).local);
  EXPECT_FALSE(peer_of("10.0.0.1", "127.0.0.1", {"10.0.0.1"}).local);
}

TEST(Peer, ARangeEndsAtItsBit) {
  const auto holds = [](const char* range, const char* address) {
    return net::is_among(net::parse_address(address).value(), {net::parse_range(range).value()});
  };
  EXPECT_TRUE(holds("172.20.1.1/12", "172.16.0.0"));
  EXPECT_TRUE(holds("172.16.0.0/12", "172.31.255.255"));
  EXPECT_FALSE(holds("172.16.0.0/12", "172.32.0.0"));
  EXPECT_FALSE(holds("172.16.0.0/12", "172.15.255.255"));
  EXPECT_TRUE(holds("0.0.0.0/0", "192.0.2.1"));
  EXPECT_FALSE(holds("0.0.0.0/0", "2001:db8::1"));
  EXPECT_FALSE(holds("2001:db8::1", "2001:db8::2"));
  for (const char* text :
       {"", "/8", "proxy", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "::/129"}) {
    EXPECT_FALSE(net::parse_range(text)) << text;
  }
}

}  // namespace
}  // namespace guandu::test
