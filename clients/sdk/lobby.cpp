#include "clients/sdk/lobby.hpp"

#include <utility>
#include <vector>

#include "clients/sdk/detail/link.hpp"

namespace guandu::sdk {
namespace {

constexpr std::size_t part_bytes = 32 * 1024;

v1::Hello lobby_hello(const Lobby::Settings& settings) {
  v1::Hello hello;
  hello.set_guest_name(settings.guest_name);
  if (settings.credentials) *hello.mutable_credentials() = *settings.credentials;
  return hello;
}

template <typename Request>
Request keyed(Request request) {
  if (request.request_key().empty()) request.set_request_key(detail::unique_id());
  return request;
}

// Leaves only the file's last part in `last`, and returns the messages that go before it.
std::vector<v1::ClientMessage> split_off_parts(v1::ScenarioPart& last) {
  std::vector<v1::ClientMessage> parts;
  std::size_t offset = 0;
  for (; offset + part_bytes < last.part().size(); offset += part_bytes) {
    v1::ScenarioPart& part = *parts.emplace_back().mutable_scenario_part();
    part.set_part(last.part().substr(offset, part_bytes));
    part.set_offset(static_cast<std::uint32_t>(offset));
  }
  last.mutable_part()->erase(0, offset);
  last.set_offset(static_cast<std::uint32_t>(offset));
  return parts;
}

}  // namespace

class Lobby::Session final : public detail::Link {
 public:
  Session(boost::asio::io_context& io, Settings settings)
      : Link(io, std::move(settings.connection), "", lobby_hello(settings)),
        on_welcome_(std::move(settings.on_welcome)),
        on_message_(std::move(settings.on_message)) {}

  void request_room(std::vector<v1::ClientMessage> parts, Callback<v1::RoomFound> done) {
    request(std::move(parts), v1::ServerMessage::kRoom, &v1::ServerMessage::room, std::move(done));
  }

 private:
  void heard(const v1::ServerMessage& message) override {
    if (message.has_welcome()) {
      if (on_welcome_) on_welcome_(message.welcome());
    } else if (on_message_) {
      on_message_(message);
    }
  }

  std::function<void(const v1::Welcome&)> on_welcome_;
  std::function<void(const v1::ServerMessage&)> on_message_;
};

Lobby::Lobby(boost::asio::io_context& io, Settings settings)
    : session_(std::make_shared<Session>(io, std::move(settings))) {
  session_->start();
}

Lobby::~Lobby() { session_->stop(); }

const std::string& Lobby::token() const { return session_->token(); }

void Lobby::request(v1::ClientMessage message, Callback<v1::ServerMessage> done) {
  if (message.has_create_save()) *message.mutable_create_save() = keyed(message.create_save());
  if (message.has_create_skirmish()) {
    *message.mutable_create_skirmish() = keyed(message.create_skirmish());
  }
  if (message.has_create_conquest()) {
    *message.mutable_create_conquest() = keyed(message.create_conquest());
  }
  if (message.has_import_save()) {
    import_save(message.import_save(),
                detail::as_message(&v1::ServerMessage::mutable_room, std::move(done)));
  } else if (message.has_check_scenario()) {
    check_scenario(message.check_scenario(),
                   detail::as_message(&v1::ServerMessage::mutable_findings, std::move(done)));
  } else if (message.has_create_playtest()) {
    create_playtest(message.create_playtest(),
                    detail::as_message(&v1::ServerMessage::mutable_room, std::move(done)));
  } else {
    session_->request(std::move(message), std::move(done));
  }
}

void Lobby::rename_account(v1::RenameAccount request, Callback<v1::Account> done) {
  v1::ClientMessage message;
  *message.mutable_rename_account() = std::move(request);
  session_->request({message}, v1::ServerMessage::kAccount, &v1::ServerMessage::account,
                    std::move(done));
}

void Lobby::list_games(v1::ListGames request, Callback<v1::Games> done) {
  v1::ClientMessage message;
  *message.mutable_list_games() = std::move(request);
  session_->request({message}, v1::ServerMessage::kGames, &v1::ServerMessage::games,
                    std::move(done));
}

void Lobby::find_invitation(v1::FindInvitation request, Callback<v1::RoomFound> done) {
  v1::ClientMessage message;
  *message.mutable_find_invitation() = std::move(request);
  session_->request_room({message}, std::move(done));
}

void Lobby::create_save(v1::CreateSave request, Callback<v1::RoomFound> done) {
  v1::ClientMessage message;
  *message.mutable_create_save() = keyed(std::move(request));
  session_->request_room({message}, std::move(done));
}

void Lobby::create_skirmish(v1::CreateSkirmish request, Callback<v1::RoomFound> done) {
  v1::ClientMessage message;
  *message.mutable_create_skirmish() = keyed(std::move(request));
  session_->request_room({message}, std::move(done));
}

void Lobby::create_conquest(v1::CreateConquest request, Callback<v1::RoomFound> done) {
  v1::ClientMessage message;
  *message.mutable_create_conquest() = keyed(std::move(request));
  session_->request_room({message}, std::move(done));
}

void Lobby::import_save(v1::ImportSave request, Callback<v1::RoomFound> done) {
  const std::string file = std::exchange(*request.mutable_part(), {});
  const v1::ImportSave heading = keyed(std::move(request));
  std::vector<v1::ClientMessage> parts;
  for (std::size_t offset = 0; offset == 0 || offset < file.size(); offset += part_bytes) {
    v1::ImportSave& part = *parts.emplace_back().mutable_import_save() = heading;
    part.set_part(file.substr(offset, part_bytes));
    part.set_offset(static_cast<std::uint32_t>(offset));
    part.set_last(offset + part_bytes >= file.size());
  }
  session_->request_room(std::move(parts), std::move(done));
}

void Lobby::get_palette(Callback<v1::Palette> done) {
  v1::ClientMessage message;
  message.mutable_get_palette();
  session_->request({message}, v1::ServerMessage::kPalette, &v1::ServerMessage::palette,
                    std::move(done));
}

void Lobby::check_scenario(v1::CheckScenario request, Callback<v1::Findings> done) {
  std::vector<v1::ClientMessage> parts = split_off_parts(*request.mutable_last());
  *parts.emplace_back().mutable_check_scenario() = std::move(request);
  session_->request(std::move(parts), v1::ServerMessage::kFindings, &v1::ServerMessage::findings,
                    std::move(done));
}

void Lobby::create_playtest(v1::CreatePlaytest request, Callback<v1::RoomFound> done) {
  std::vector<v1::ClientMessage> parts = split_off_parts(*request.mutable_last());
  *parts.emplace_back().mutable_create_playtest() = keyed(std::move(request));
  session_->request_room(std::move(parts), std::move(done));
}

}  // namespace guandu::sdk
