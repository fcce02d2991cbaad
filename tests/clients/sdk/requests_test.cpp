#include <gmock/gmock.h>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/process/harness/relay.hpp"

namespace guandu::test {
namespace {

void await_view(const sdk::Room& room) {
  await("a snapshot", [&] { return room.view().has_battle() || room.view().has_save(); });
}

// The server carries out what `send` asks, and dies before its answer arrives.
void lose_the_answer(Server& server, Relay& relay, const std::function<void()>& send) {
  relay.lose_answers();
  send();
  await("the answer to be lost", [&] { return relay.has_lost_an_answer(); });
  server.kill();
  server.start();
}

TEST(Sdk, ARoomWhoseCreationWentUnansweredIsMadeOnce) {
  Server server;
  Relay relay(server);
  sdk::Lobby lobby(loop(), {.connection = {.url = relay.url()}});
  await("a token", [&] { return !lobby.token().empty(); });

  Pending<v1::RoomFound> created;
  lose_the_answer(server, relay, [&] {
    lobby.create_skirmish(proto<v1::CreateSkirmish>("scenario_id: 'guandu_plain'"),
                          created.callback());
  });
  const std::string room_id = created.value().room_id();
  Pending<v1::Games> listed;
  lobby.list_games({}, listed.callback());
  ASSERT_EQ(listed.value().games_size(), 1);
  EXPECT_EQ(listed.value().games(0).room_id(), room_id);
}

TEST(Sdk, CommandsQueuedAcrossARestartEachActOnce) {
  Server server;
  Relay relay(server);
  const Duel duel(server);
  bool present = false;
  sdk::Room room(loop(), {.connection = {.url = relay.url(), .token = duel.host.welcome.token()},
                          .room_id = duel.room.room_id(),
                          .on_presence = [&](const v1::Presence&) { present = true; }});
  await_view(room);
  await("the server to fall quiet", [&] { return present; });
  const std::uint32_t version = room.view().version();

  Pending<v1::CommandResult> waited;
  Pending<v1::CommandResult> waited_again;
  Pending<v1::CommandResult> ended;
  lose_the_answer(server, relay, [&] {
    const auto wait = proto<v1::Command>(wait_order(idle_unit(room.view().battle())));
    room.send(wait, waited.callback());
    room.send(wait, waited_again.callback());
    room.send(proto<v1::Command>(end_phase), ended.callback());
  });
  EXPECT_EQ(waited.value().version(), version + 1);
  EXPECT_EQ(waited_again.error_code(), "already_acted");
  EXPECT_EQ(ended.value().version(), version + 2);
  EXPECT_EQ(room.view().DebugString(), duel.host.join(server, duel.room).snapshot().DebugString());
}

TEST(Sdk, AnExportedSaveImportsInParts) {
  const Server server;
  sdk::Lobby lobby(loop(), {.connection = {.url = server.url()}});
  Pending<v1::RoomFound> created;
  lobby.create_save(proto<v1::CreateSave>("campaign_id: 'cao_cao_campaign' name: 'First'"),
                    created.callback());
  const std::string room_id = created.value().room_id();
  const sdk::Connection connection{.url = server.url(), .token = lobby.token()};
  sdk::Room original(loop(), {.connection = connection, .room_id = room_id});
  Pending<v1::Export> exported;
  original.export_save({}, exported.callback());

  v1::ImportSave request;
  // Ends in the middle of a third part, and is over the limit for one message.
  request.set_part(std::string(80'000, ' ') + exported.value().json());
  Pending<v1::RoomFound> imported;
  lobby.import_save(request, imported.callback());
  sdk::Room copy(loop(), {.connection = connection, .room_id = imported.value().room_id()});
  await_view(copy);
  EXPECT_EQ(copy.view().save().info().name(), "First");
  EXPECT_TRUE(copy.view().save().info().imported());
}

TEST(Sdk, TheLobbyRenamesAndFindsInvitations) {
  const Server server;
  const v1::RoomFound room = Guest(server).create_skirmish();
  sdk::Lobby lobby(loop(), {.connection = {.url = server.url()}});
  Pending<v1::Account> renamed;
  Pending<v1::RoomFound> found;
  Pending<v1::RoomFound> missing;
  lobby.rename_account(proto<v1::RenameAccount>("name: 'Xun Yu'"), renamed.callback());
  lobby.find_invitation(proto<v1::FindInvitation>("invitation: '" + room.invitation() + "'"),
                        found.callback());
  lobby.find_invitation(proto<v1::FindInvitation>("invitation: 'none'"), missing.callback());
  EXPECT_EQ(renamed.value().name(), "Xun Yu");
  EXPECT_EQ(found.value().room_id(), room.room_id());
  EXPECT_NE(missing.error_code(), "");
}

TEST(Sdk, ARoomAnswersQueries) {
  const Server server;
  const Duel duel(server);
  sdk::Room room(loop(), {.connection = {.url = server.url(), .token = duel.host.welcome.token()},
                          .room_id = duel.room.room_id()});
  const std::string unit = "unit_id: " + std::to_string(idle_unit(duel.west.view()));
  Pending<v1::Options> options;
  Pending<v1::Danger> danger;
  Pending<v1::Forecast> forecast;
  room.options(proto<v1::OptionsQuery>(unit), options.callback());
  room.danger({}, danger.callback());
  room.forecast(proto<v1::ForecastQuery>(unit + " target_id: 999999"), forecast.callback());
  EXPECT_GT(options.value().moves_size(), 0);
  EXPECT_GT(danger.value().cells_size(), 0);
  EXPECT_EQ(forecast.error_code(), "unknown_target");
}

TEST(Sdk, ARequestThatCanNeverBeDeliveredFailsAlone) {
  const Server server({"--max-message-bytes", "4096"});
  sdk::Lobby lobby(loop(), {.connection = {.url = server.url()}});
  Pending<v1::Account> huge;
  Pending<v1::Account> garbled;
  Pending<v1::Games> listed;
  v1::RenameAccount request;
  request.set_name(std::string(5000, 'a'));
  lobby.rename_account(request, huge.callback());
  request.set_name("\xc3\x28");
  lobby.rename_account(request, garbled.callback());
  lobby.list_games({}, listed.callback());
  EXPECT_EQ(huge.error_code(), "too_large");
  EXPECT_EQ(garbled.error_code(), "bad_request");
  EXPECT_EQ(listed.error_code(), "");
}

}  // namespace
}  // namespace guandu::test
