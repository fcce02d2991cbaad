#include "server/lobby/lobby_session.hpp"

#include "server/lobby/front_door.hpp"
#include "shared/base/digest.hpp"

namespace guandu::server {

void LobbySession::greet(const v1::Hello&, std::uint32_t request_id) { welcome("", request_id); }

void LobbySession::greet_stranger(const v1::Hello& hello, std::uint32_t request_id) {
  admit_stranger(*this, hello, request_id,
                 [this, request_id](storage::Member admitted, const std::string& token) {
                   recognise(std::move(admitted), digest_of(token));
                   welcome(token, request_id);
                 });
}

void LobbySession::welcome(const std::string& new_token, std::uint32_t request_id) {
  admit();
  v1::Welcome welcome;
  *welcome.mutable_account() = member().account;
  welcome.set_token(new_token);
  *welcome.mutable_catalog() = *services().library.catalog();
  welcome.set_service_time_ms(services().clock.now().count());
  send(message_of(&v1::ServerMessage::mutable_welcome, std::move(welcome)), request_id);
}

void LobbySession::on_member_changed(const storage::Member& before) {
  if (before.account.SerializeAsString() == member().account.SerializeAsString()) return;
  send(message_of(&v1::ServerMessage::mutable_account, member().account), 0);
}

void LobbySession::on_closed() {
  Session::on_closed();
  games_.close();
  ladder_.close();
}

void LobbySession::serve(const v1::ClientMessage& message) {
  if (MaybeError error = hand_to_desk(message)) refuse(std::move(*error), message.request_id());
}

MaybeError LobbySession::hand_to_desk(const v1::ClientMessage& message) {
  using Kind = v1::ClientMessage;
  const std::uint32_t id = message.request_id();
  switch (message.kind_case()) {
    case Kind::kRenameAccount: return account_.rename(message.rename_account(), id);
    case Kind::kRegisterAccount: return account_.enrol(message.register_account(), id);
    case Kind::kChangePassword: return account_.change_password(message.change_password(), id);
    case Kind::kSetRegard: return account_.set_regard(message.set_regard(), id);
    case Kind::kListRegards: account_.list_regards(id); break;
    case Kind::kListDevices: account_.list_devices(id); break;
    case Kind::kSignOut: account_.sign_out(message.sign_out(), id); break;
    case Kind::kDeleteAccount: account_.erase(message.delete_account(), id); break;

    case Kind::kCreateSave: return games_.create_save(message.create_save(), id);
    case Kind::kCreateSkirmish: return games_.create_skirmish(message.create_skirmish(), id);
    case Kind::kCreateConquest: return games_.create_conquest(message.create_conquest(), id);
    case Kind::kImportSave: return games_.import_part(message.import_save(), id);
    case Kind::kFindInvitation: games_.find_invitation(message.find_invitation(), id); break;
    case Kind::kListGames: games_.list_games(message.list_games(), id); break;
    case Kind::kListRooms: games_.list_rooms(message.list_rooms(), id); break;

    case Kind::kJoinQueue: return ladder_.join(message.join_queue(), id);
    case Kind::kLeaveQueue: ladder_.leave(id); break;
    case Kind::kGetLeaderboard: ladder_.leaderboard(message.get_leaderboard(), id); break;
    case Kind::kGetProfile: ladder_.profile(message.get_profile(), id); break;

    case Kind::kGetPalette: return editor_.palette(id);
    case Kind::kScenarioPart: editor_.take_part(message.scenario_part()); break;
    case Kind::kCheckScenario: return editor_.check(message.check_scenario(), id);
    case Kind::kCreatePlaytest: return editor_.playtest(message.create_playtest(), id);
    default: return error_for(Refusal::unknown_message);
  }
  return std::nullopt;
}

}  // namespace guandu::server
