#include "clients/sdk/lobby.hpp"

#include <utility>
#include <vector>

#include "clients/sdk/detail/link.hpp"

namespace guandu::sdk {
namespace {

constexpr std::size_t import_part_bytes = 32 * 1024;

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
  for (std::size_t offset = 0; offset == 0 || offset < file.size(); offset += import_part_bytes) {
    v1::ImportSave& part = *parts.emplace_back().mutable_import_save() = heading;
    part.set_part(file.substr(offset, import_part_bytes));
    part.set_offset(static_cast<std::uint32_t>(offset));
    part.set_last(offset + import_part_bytes >= file.size());
  }
  session_->request_room(std::move(parts), std::move(done));
}

}  // namespace guandu::sdk
