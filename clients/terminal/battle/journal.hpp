#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>

#include "clients/terminal/ui/canvas.hpp"
#include "guandu/v1/wire.pb.h"

namespace guandu::terminal {

// The battle's log, and the dialogue that has yet to be read.
class Journal {
 public:
  // After a snapshot.
  void catch_up(const v1::BattleView& view);
  void record(const v1::BattleView& view, const v1::Diff& diff);
  void add(Paragraph line);

  const Prose& log() const { return log_; }
  // Null when all has been read.
  const v1::Line* dialogue() const { return unread_.empty() ? nullptr : &unread_.front(); }
  void read_on() { unread_.pop_front(); }
  void skip_dialogue() { unread_.clear(); }

 private:
  void tell(const v1::StoryLine& line);
  void learn_names(const v1::BattleView& view);
  std::string name(std::uint32_t id) const;
  std::string narrate(const v1::Cue& cue) const;
  std::string narrate(const v1::Struck& blow) const;
  std::string narrate(const v1::Affected& effect) const;

  Prose log_;
  std::deque<v1::Line> unread_;
  // A cue can name a unit that has since left the view.
  std::map<std::uint32_t, std::string> names_;
  std::uint32_t last_line_ = 0;
  bool joined_ = false;
};

std::string awareness_text(v1::Awareness awareness);
// Such as "Your phase" or "Scout's turn".
std::string acting_text(const v1::BattleView& view, v1::Team team, std::uint32_t unit_id = 0);

}  // namespace guandu::terminal
