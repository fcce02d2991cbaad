#pragma once

#include <functional>
#include <string>

#include "clients/sdk/lobby.hpp"
#include "clients/terminal/context.hpp"
#include "clients/terminal/ui/menu.hpp"

namespace guandu::terminal {

// The bottom screen. It shows whenever the lobby above it cannot sign in.
class SignInScreen final : public Screen {
 public:
  explicit SignInScreen(Context context);
  // Goes straight on if a token is remembered.
  void resume();

  Captions captions() const override;
  void draw(const Pane& pane) override;
  void press(Key pressed) override;
  Prose help() const override;

 private:
  void enter(sdk::Lobby::Settings settings);

  Context context_;
  Menu menu_;
};

// Asks for a name, and then for a password.
void prompt_credentials(Shell& shell, const std::string& title, const std::string& name,
                        const std::function<void(const v1::Credentials&)>& then);

}  // namespace guandu::terminal
