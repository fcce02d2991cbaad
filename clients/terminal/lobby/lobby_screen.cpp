#include "clients/terminal/lobby/lobby_screen.hpp"

#include <utility>

#include "clients/terminal/battle/battle_screen.hpp"
#include "clients/terminal/camp/camp_screen.hpp"
#include "clients/terminal/lobby/listings.hpp"
#include "clients/terminal/lobby/sign_in_screen.hpp"
#include "clients/terminal/lobby/skirmish_form.hpp"
#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {

LobbyScreen::LobbyScreen(Context context, sdk::Lobby::Settings settings)
    : context_(std::move(context)), token_file_(context_.destination.socket_url) {
  context_.token = settings.connection.token;
  settings.connection = context_.connection();
  settings.connection.on_interrupted = [this](const v1::Error& error) {
    trouble_ = error.message();
    // A mistyped address is not worth waiting for.
    if (!signed_in()) context_.shell.quit({1, context_.destination.socket_url + ": " + trouble_});
  };
  settings.connection.on_failed = [this](const v1::Error& error) { give_up(error); };
  settings.on_welcome = [this](const v1::Welcome& message) { welcome(message); };
  settings.on_message = [this](const v1::ServerMessage& message) { hear(message); };
  lobby_ = std::make_unique<sdk::Lobby>(context_.io, std::move(settings));
}

void LobbyScreen::welcome(const v1::Welcome& welcome) {
  trouble_.clear();
  context_.token = lobby_->token();
  context_.account = welcome.account();
  catalog_ = welcome.catalog();
  const std::string problem = welcome.token().empty() ? "" : token_file_.write(welcome.token());
  if (!problem.empty()) context_.shell.notify("This sign-in will be forgotten: " + problem);

  v1::ClientMessage watch;
  watch.mutable_list_games()->set_watch(true);
  ask(watch);
  watch.mutable_list_rooms()->set_watch(true);
  ask(watch);
  if (const auto code = std::exchange(context_.destination.invitation, ""); !code.empty()) {
    follow_invitation(code);
  }
}

void LobbyScreen::hear(const v1::ServerMessage& message) {
  if (message.has_games()) games_ = message.games();
  if (message.has_listings()) listings_ = message.listings();
  if (message.has_account()) context_.account = message.account();
}

void LobbyScreen::give_up(const v1::Error& error) {
  if (error.code() == "bad_certificate" || error.code() == "bad_ca_file") {
    context_.shell.quit({1, error.message()});
  }
  // Another run may have put a good token there since.
  const bool revoked = error.code() == "bad_token" || error.code() == "signed_out";
  if (revoked && token_file_.read() == context_.token) token_file_.remove();
  context_.shell.close(*this);
  context_.shell.notify(error.message());
}

void LobbyScreen::ask(const v1::ClientMessage& request,
                      std::function<void(const v1::ServerMessage&)> then) {
  ++awaited_;
  lobby_->request(request, [this, then = std::move(then)](const auto& answer) {
    --awaited_;
    if (!answer) {
      context_.shell.notify(answer.error().message());
      return;
    }
    hear(*answer);
    if (then) then(*answer);
  });
}

void LobbyScreen::follow_invitation(const std::string& invitation) {
  v1::ClientMessage request;
  request.mutable_find_invitation()->set_invitation(invitation);
  enter(request);
}

void LobbyScreen::enter(const v1::ClientMessage& request) {
  if (awaited_ > 0 && !trouble_.empty()) {
    context_.shell.notify("Your last request is still on its way.");
    return;
  }
  ask(request, [this](const v1::ServerMessage& answer) {
    open_room(answer.room().kind(), answer.room().room_id(), answer.room().invitation());
  });
}

void LobbyScreen::open_room(v1::RoomKind kind, const std::string& id,
                            const std::string& invitation) {
  if (kind == v1::ROOM_KIND_SAVE) {
    context_.shell.open<CampScreen>(context_, id, invitation);
  } else if (kind == v1::ROOM_KIND_BATTLE) {
    context_.shell.open<BattleScreen>(context_, id, invitation);
  } else {
    context_.shell.notify("This kind of game is played at " + context_.destination.page_url);
  }
}

Entries LobbyScreen::play_entries() {
  Shell& shell = context_.shell;
  Entries entries;
  if (!catalog_.campaigns().empty()) entries.push_back({"New campaign"});
  for (const v1::CatalogEntry& campaign : catalog_.campaigns()) {
    v1::ClientMessage request;
    request.mutable_create_save()->set_campaign_id(campaign.id());
    request.mutable_create_save()->set_difficulty(difficulty_);
    entries.push_back(
        {.label = campaign.title(),
         .action = [this, request] { enter(request); },
         .detail = {{campaign.title(), style::strong},
                    {"A story of linked battles, alone or with up to three friends."}},
         .id = "campaign " + campaign.id()});
  }
  if (!catalog_.campaigns().empty()) {
    entries.push_back({.label = "Difficulty",
                       .action = [this] { difficulty_ = difficulty_after(difficulty_); },
                       .note = difficulty_name(difficulty_),
                       .detail = {{"How well a new campaign's enemies play. Enter changes it."}}});
  }
  entries.insert(entries.end(), {{}, {"Other games"}});
  const auto start = [this](const v1::CreateSkirmish& skirmish) {
    v1::ClientMessage request;
    *request.mutable_create_skirmish() = skirmish;
    enter(request);
  };
  if (!catalog_.skirmishes().empty()) {
    entries.push_back(
        {.label = "New skirmish",
         .action = [this, &shell, start] { open_skirmish_form(shell, catalog_, start); },
         .detail = {{"One battle, against the computer or a person."}}});
  }
  const Prompt::Settings prompt{.title = "Join",
                                .question = "The invitation link, or its code:",
                                .on_enter = [this](const std::string& text) {
                                  const std::string code = invitation_in(text);
                                  follow_invitation(code.empty() ? text : code);
                                }};
  entries.push_back({.label = "Join by invitation",
                     .action = [&shell, prompt] { shell.open<Prompt>(shell, prompt); },
                     .detail = {{"Paste the link that a friend has sent."}}});
  return entries;
}

Entries LobbyScreen::account_entries() {
  Shell& shell = context_.shell;
  const auto register_as = [this](const v1::Credentials& credentials) {
    v1::ClientMessage request;
    *request.mutable_register_account()->mutable_credentials() = credentials;
    ask(request, [this](const auto&) { context_.shell.notify("The password is set."); });
  };
  const auto sign_out = [this] {
    v1::ClientMessage request;
    request.mutable_sign_out();
    ask(request);
  };
  const bool registered = context_.account.registered();
  Entries entries{{"Account"}};
  if (!registered) {
    entries.push_back({.label = "Set a password",
                       .action =
                           [this, &shell, register_as] {
                             prompt_credentials(shell, "Set a password", context_.account.name(),
                                                register_as);
                           },
                       .detail = {{"Keeps your name, and lets you sign in elsewhere."}}});
  }
  entries.push_back({"Sign out", [&shell, registered, sign_out] {
                       confirm(shell, "Sign out",
                               registered
                                   ? "Your password will let you in again."
                                   : "A guest cannot sign in again, so your games will be lost.",
                               sign_out);
                     }});
  return entries;
}

Entries LobbyScreen::entries() {
  Entries entries = play_entries();
  if (!games_.games().empty()) entries.insert(entries.end(), {{}, {"Your games"}});
  for (const v1::Game& game : games_.games()) {
    entries.push_back(game_entry(game, [this, game] { open_room(game.kind(), game.room_id()); }));
  }
  entries.insert(entries.end(),
                 {{}, {listings_.rooms().empty() ? "No open tables" : "Open tables"}});
  for (const v1::Listing& listing : listings_.rooms()) {
    entries.push_back(listing_entry(
        listing, [this, id = listing.room_id()] { open_room(v1::ROOM_KIND_BATTLE, id); }));
  }
  entries.emplace_back();
  for (Entry& entry : account_entries()) entries.push_back(std::move(entry));
  return entries;
}

Captions LobbyScreen::captions() const {
  if (!signed_in()) return {.title = "Guandu", .hint = "Connecting…", .keys = "Ctrl-C quit"};
  return {.title = "Guandu · Lobby",
          .status = context_.account.name() + (context_.account.registered() ? "" : " (guest)"),
          .keys = "Up/Down choose  Enter open  q quit  ? help",
          .trouble = trouble_};
}

void LobbyScreen::draw(const Pane& pane) {
  if (!signed_in()) return;
  browser_.set(entries(), {});
  browser_.draw(pane.below(1));
}

void LobbyScreen::press(Key pressed) {
  if (pressed == U'q') context_.shell.quit({});
  browser_.set(entries(), {});
  browser_.press(unalias(pressed));
}

Prose LobbyScreen::help() const {
  return {{"Up, Down, j, k   choose"},
          {"Enter, Space     open"},
          {"q, Ctrl-C        quit"},
          {},
          {"Every game is kept on the server, and can be carried on here or in the web client."}};
}

}  // namespace guandu::terminal
