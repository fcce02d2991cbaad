// When may twin games begin to look different? This works it out from the rules of play and the
// true state alone, and never asks who has what in view.
#pragma once

#include <set>

#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::test {

// A foe whose key begins so is the same in both games. All others are secrets.
inline constexpr const char* decoy_key = "decoy";

bool is_secret(const battle::Unit& unit, Team viewer);
// Of a fielded foe.
bool is_hidden(const battle::State& state, const battle::Unit& foe, Team viewer);

// What one game has done since the viewer's transcripts were last compared.
class Contact {
 public:
  explicit Contact(Team viewer) : viewer_(viewer) {}

  void watch(const battle::State& before, const battle::Command& command, const battle::Step& step,
             const battle::State& after);
  // A decoy's walks and refusals are the other side's to see, and can depend on its allies.
  void note_refusal() { decoy_walked_.push_back({-1, -1}); }

  // Whether a secret has touched the viewer in this game or in its twin.
  bool made(const battle::State& state, const Contact& other, const battle::State& twin) const;

 private:
  bool is_touched_by_deed(const battle::State& before, const battle::Command& command,
                          const battle::Step& step, const battle::State& after) const;
  bool is_touched_by_cue(const battle::State& before, const battle::Cue& cue) const;
  bool is_heard(const battle::State& state, Cell source, int noise) const;

  Team viewer_;
  bool touched_ = false;
  std::set<Cell> covered_;
  std::vector<Cell> decoy_walked_;
};

}  // namespace guandu::test
