#include "clients/terminal/visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "clients/terminal/ui/dialogs.hpp"

namespace guandu::terminal {

Visit::Visit(const Context& context, const Screen& screen, Settings settings)
    : context_(context), settings_(std::move(settings)) {
  sdk::Connection connection = context.connection();
  connection.on_interrupted = [this](const v1::Error& error) { trouble_ = error.message(); };
  connection.on_failed = [this, &screen](const v1::Error& error) {
    context_.shell.close(screen);
    context_.shell.notify(error.message());
  };
  room_ = std::make_unique<sdk::Room>(
      context.io, sdk::Room::Settings{
                      .connection = std::move(connection),
                      .room_id = settings_.room_id,
                      .invitation = settings_.invitation,
                      .on_snapshot =
                          [this](const v1::Snapshot&) {
                            if (!std::exchange(trouble_, "").empty())
                              context_.shell.notify("Connected again.");
                            chat_.clear();
                            settings_.on_snapshot();
                          },
                      .on_diff = settings_.on_diff,
                      .on_presence = [this](const v1::Presence& presence) { presence_ = presence; },
                      .on_message = [this](const v1::ServerMessage& message) { hear(message); }});
}

void Visit::hear(const v1::ServerMessage& message) {
  if (message.has_welcome()) {
    service_epoch_ = std::chrono::steady_clock::now() -
                     std::chrono::milliseconds(message.welcome().service_time_ms());
  }
  if (message.has_pointed()) {
    pointed_ = {message.pointed().cell().x(), message.pointed().cell().y()};
    pointed_until_ms_ = service_time_ms() + 8'000;
    settings_.on_chat({fmt::format("{} points at {},{}.", message.pointed().author().name(),
                                   pointed_.x, pointed_.y),
                       style::speech});
  }
  for (const v1::ChatLine& line : message.chat().lines()) {
    const std::string author = (line.team() ? "[team] <" : "<") + line.author().name() + "> ";
    chat_.push_back({author + line.text(), style::speech});
    if (chat_ids_.insert(line.id()).second) settings_.on_chat(chat_.back());
  }
}

std::optional<Spot> Visit::pointed() const {
  if (service_time_ms() >= pointed_until_ms_) return std::nullopt;
  return pointed_;
}

const v1::Seating& Visit::seating() const {
  return view().has_save() ? view().save().seating() : view().battle().seating();
}

const v1::Seat* Visit::seat() const {
  for (const v1::Seat& seat : seating().taken()) {
    if (seat.account().id() == context_.account.id()) return &seat;
  }
  return nullptr;
}

bool Visit::is_present(const v1::Seat& seat) const {
  const auto& ids = presence_.account_ids();
  return seat.computer() || std::find(ids.begin(), ids.end(), seat.account().id()) != ids.end();
}

std::int64_t Visit::service_time_ms() const {
  return (std::chrono::steady_clock::now() - service_epoch_) / std::chrono::milliseconds(1);
}

void Visit::ask(const v1::ClientMessage& request,
                std::function<void(const v1::ServerMessage&)> then) {
  ++awaited_;
  room_->request(request, [this, is_command = request.has_command(),
                           then = std::move(then)](const sdk::Result<v1::ServerMessage>& answer) {
    --awaited_;
    if (is_command) commanding_ = false;
    if (!answer) {
      context_.shell.notify(answer.error().message());
    } else if (then) {
      then(*answer);
    }
  });
}

void Visit::send(const v1::Command& command, std::function<void()> then) {
  // Pressing a key again while the line is down must not buy or act twice.
  if (std::exchange(commanding_, true)) {
    context_.shell.notify("Your last order is still on its way.");
    return;
  }
  v1::ClientMessage request;
  *request.mutable_command() = command;
  ask(request, [then = std::move(then)](const v1::ServerMessage&) {
    if (then) then();
  });
}

void Visit::prompt_chat(bool team) {
  const auto say = [this, team](const std::string& text) {
    v1::ClientMessage request;
    request.mutable_say()->set_text(text);
    request.mutable_say()->set_team(team);
    if (!text.empty()) ask(request);
  };
  context_.shell.open<Prompt>(
      context_.shell, Prompt::Settings{.title = "Chat",
                                       .question = team ? "To your side:" : "To everybody here:",
                                       .on_enter = say});
}

void Visit::show_invitation(const std::string& code) const {
  context_.shell.open<Reader>(context_.shell, "Invitation",
                              Prose{{"Send a friend this link, for a browser or `guandu play`:"},
                                    {},
                                    {invitation_link(context_.destination, code), style::strong}});
}

}  // namespace guandu::terminal
