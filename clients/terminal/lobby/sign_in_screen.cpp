#include "clients/terminal/lobby/sign_in_screen.hpp"

#include <utility>

#include "clients/terminal/lobby/lobby_screen.hpp"
#include "clients/terminal/token_file.hpp"
#include "clients/terminal/ui/dialogs.hpp"

namespace guandu::terminal {

SignInScreen::SignInScreen(Context context) : context_(std::move(context)) {
  const auto as_guest = [this] {
    context_.shell.open<Prompt>(
        context_.shell, Prompt::Settings{.title = "Play as a guest",
                                         .question = "Your name, or nothing to be given one:",
                                         .on_enter = [this](const std::string& name) {
                                           enter({.guest_name = name});
                                         }});
  };
  const auto with_password = [this] {
    prompt_credentials(context_.shell, "Sign in", "", [this](const v1::Credentials& credentials) {
      enter({.credentials = credentials});
    });
  };
  menu_.set({{"Play as a guest", as_guest},
             {"Sign in with a password", with_password},
             {"Quit", [this] { context_.shell.quit({}); }}});
}

void SignInScreen::resume() {
  const std::string token = TokenFile(context_.destination.socket_url).read();
  if (!token.empty()) enter({.connection = {.token = token}});
}

void SignInScreen::enter(sdk::Lobby::Settings settings) {
  context_.shell.open<LobbyScreen>(context_, std::move(settings));
}

Captions SignInScreen::captions() const {
  return {.title = "Guandu", .keys = "Up/Down choose  Enter pick  q quit  ? help"};
}

void SignInScreen::draw(const Pane& pane) {
  const Pane inside = pane.box("", 44, 9);
  inside.put(0, 0, "G U A N D U", style::heading);
  inside.put(0, 1, "Turn-based tactics", style::faint);
  menu_.draw(inside.part(0, 3, inside.width(), 3));
  inside.put(0, 7, context_.destination.page_url);
  inside.put(0, 8, context_.destination.encrypted ? "Encrypted" : "Not encrypted", style::faint);
}

void SignInScreen::press(Key pressed) {
  if (pressed == U'q') context_.shell.quit({});
  menu_.press(unalias(pressed));
}

Prose SignInScreen::help() const {
  return {
      {"A guest can set a password later, in the "
       "lobby. Either way you stay signed in on this machine until you sign out."}};
}

void prompt_credentials(Shell& shell, const std::string& title, const std::string& name,
                        const std::function<void(const v1::Credentials&)>& then) {
  const auto ask_password = [&shell, title, then](const std::string& given_name) {
    const auto finish = [given_name, then](const std::string& password) {
      v1::Credentials credentials;
      credentials.set_name(given_name);
      credentials.set_password(password);
      then(credentials);
    };
    shell.open<Prompt>(
        shell, Prompt::Settings{
                   .title = title, .question = "Password:", .secret = true, .on_enter = finish});
  };
  shell.open<Prompt>(
      shell, Prompt::Settings{
                 .title = title, .question = "Name:", .text = name, .on_enter = ask_password});
}

}  // namespace guandu::terminal
