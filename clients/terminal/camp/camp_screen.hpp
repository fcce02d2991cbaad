#pragma once

#include <optional>
#include <string>

#include "clients/terminal/ui/menu.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// A save between its battles. It follows the party into each, and stays open beneath it.
class CampScreen final : public Screen {
 public:
  CampScreen(const Context& context, const std::string& room_id, const std::string& invitation);

  Captions captions() const override;
  void draw(const Pane& pane) override;
  void press(Key pressed) override;
  Prose help() const override;
  bool is_busy() const override { return visit_.is_waiting(); }

 private:
  const v1::SaveView& save() const { return visit_.view().save(); }
  std::string hint() const;
  void keep_up();
  void open_battle();
  void turn_to(int tab);
  void fill();

  Visit visit_;
  int tab_ = 0;
  Browser browser_;
  // As last seen.
  std::string battle_id_;
  std::optional<std::string> report_id_;
};

}  // namespace guandu::terminal
