#include <gmock/gmock.h>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

TEST(SdkConquest, AMonthIsOrderedAndTurnedAndItsDiffsKeepTheView) {
  const Server server;
  sdk::Lobby lobby(loop(), {.connection = {.url = server.url()}});
  Pending<v1::RoomFound> created;
  lobby.create_conquest(proto<v1::CreateConquest>("world_id: 'coalition_190'"), created.callback());
  const std::string room_id = created.value().room_id();
  const sdk::Room::Settings settings{.connection = {.url = server.url(), .token = lobby.token()},
                                     .room_id = room_id};
  sdk::Room room(loop(), settings);
  const auto view = [&]() -> const v1::ConquestView& { return room.view().conquest(); };
  const auto taking_orders = [&] { return view().status().stage() == v1::CONQUEST_STAGE_ORDERS; };
  const auto refusal_of = [&](const std::string& order) {
    Pending<v1::CommandResult> result;
    room.send(proto<v1::Command>("conquest { " + order + " }"), result.callback());
    return result.error_code();
  };
  await("the first month", taking_orders);

  const v1::Nation nation = view().nations().nations(0);
  ASSERT_EQ(refusal_of("lead { nation_id: " + std::to_string(nation.id()) + " }"), "");
  v1::OffersQuery query;
  query.set_officer_id(nation.ruler_id());
  Pending<v1::Offers> offered;
  room.offers(query, offered.callback());
  const auto& offers = offered.value().offers();
  const auto open = std::find_if(offers.begin(), offers.end(),
                                 [](const v1::Offer& offer) { return !offer.has_refusal(); });
  ASSERT_NE(open, offers.end());
  ASSERT_EQ(refusal_of("order { " + open->order().ShortDebugString() + " }"), "");
  EXPECT_EQ(view().desk().orders_size(), 1);

  const int month = view().status().date().month();
  ASSERT_EQ(refusal_of("set_ready { ready: true }"), "");
  await("the next month",
        [&] { return taking_orders() && view().status().date().month() != month; });
  EXPECT_EQ(view().desk().orders_size(), 0);
  EXPECT_GT(view().desk().reports_size(), 0);

  Pending<v1::Chronicle> earlier;
  room.chronicle(proto<v1::ChronicleQuery>("before_id: 2"), earlier.callback());
  EXPECT_EQ(earlier.value().entries_size(), 1);
  const sdk::Room fresh(loop(), settings);
  await("a fresh snapshot", [&] { return fresh.view().has_conquest(); });
  EXPECT_TRUE(same(room.view(), fresh.view()));
}

}  // namespace
}  // namespace guandu::test
