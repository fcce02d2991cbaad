#include <gmock/gmock.h>

#include <clocale>

#include "clients/terminal/destination.hpp"
#include "clients/terminal/ui/menu.hpp"
#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

using testing::ElementsAre;

class Lettering : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(std::setlocale(LC_CTYPE, "C.UTF-8")); }

  std::string row() const {
    std::u32string letters;
    for (const Glyph& glyph : canvas.glyphs) letters += glyph.letters;
    return encode(letters);
  }

  Canvas canvas{8, 1};
};

TEST_F(Lettering, NothingThatSteersATerminalReachesTheCanvas) {
  // Escape, bell, the 8-bit CSI, a right-to-left override and a stray byte.
  Pane(canvas).put(0, 0, "\x1b[\a\xc2\x9b" + encode(std::u32string(1, 0x202e)) + "\xff\nx");
  EXPECT_EQ(row(), "�[���� x");
}

TEST_F(Lettering, AWideCharacterIsNeverCutInHalf) {
  const Pane pane(canvas);
  pane.put(1, 0, "曹操孟德");
  EXPECT_EQ(row(), " 曹操孟 ");
  pane.put(2, 0, "ab");
  EXPECT_EQ(row(), "  ab 孟 ");
  EXPECT_EQ(fit("曹操孟德", 6), "曹操… ");
}

TEST_F(Lettering, LinesBreakAtSpacesAndByColumns) {
  EXPECT_THAT(wrap("hold the ford", 8), ElementsAre("hold the", "ford"));
  EXPECT_THAT(wrap("曹操孟德", 5), ElementsAre("曹操", "孟德"));
  EXPECT_THAT(wrap("", 5), ElementsAre(""));
  EXPECT_EQ(columns("e\xcc\x81"), 1);
}

TEST(Menus, TheMarkStaysOnItsEntryWhenOthersArrive) {
  const auto nothing = [] {};
  Menu menu;
  menu.set({{"Tables"}, {"Ford", nothing}, {"Pass", nothing}});
  menu.press(key::down);
  menu.set({{"Tables"}, {"Gate", nothing}, {"Ford", nothing}, {"Pass", nothing}});
  EXPECT_EQ(menu.marked()->label, "Pass");
  menu.press(key::down);
  EXPECT_EQ(menu.marked()->label, "Gate");
}

TEST(Destinations, EveryAddressOfAServerLeadsToItsLobbySocket) {
  for (const char* url : {"https://h.example/go", "HTTPS://h.example/go/", "wss://h.example/go/ws",
                          "https://h.example/go/index.html?x=1#/join/abc"}) {
    EXPECT_EQ(parse_destination(url).value().socket_url, "wss://h.example/go/ws") << url;
  }
  const Destination invited = parse_destination("http://[::1]:81/#/join/abc").value();
  EXPECT_EQ(invited.socket_url, "ws://[::1]:81/ws");
  EXPECT_EQ(invitation_link(invited, invited.invitation), "http://[::1]:81/#/join/abc");
  EXPECT_EQ(parse_destination("http://ws").value().socket_url, "ws://ws/ws");
  for (const char* url : {"", "h.example", "ftp://h.example", "http://", "http://h:99999",
                          "ws://a b", "http://me:pw@h"}) {
    EXPECT_FALSE(parse_destination(url)) << url;
  }
}

}  // namespace
}  // namespace guandu::terminal
