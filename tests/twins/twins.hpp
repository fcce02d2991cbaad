// Two games that differ only in what one viewer cannot know, played side by side.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "guandu/v1/wire.pb.h"
#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {

// What the viewer is sent. A test plants a leak by replacing one of these.
struct Wire {
  using State = battle::State;

  Wire();

  std::function<v1::BattleView(const State&, std::optional<Team>)> snapshot;
  std::function<std::optional<v1::Diff>(const State&, std::optional<Team>, const battle::Step&)>
      diff;
  std::function<v1::ServerMessage(const State&, Team, const v1::ClientMessage&)> answer;
};

struct TwinRun {
  // The first messages that differed in a round without contact.
  std::string leak;
  // These four count such rounds.
  int rounds = 0;
  int rounds_past_contact = 0;
  int rounds_with_a_met_foe_hidden = 0;
  int rounds_with_a_foe_in_view = 0;
  int secret_commands = 0;
  int rejections = 0;
  int contacts = 0;
  // The contacts at which the transcripts did differ.
  int partings = 0;
};

// The other side's units stand, face and patrol differently, and differ in number, initiative,
// traps and supplies; so does the seed, where nothing is rolled. Without fog they are invisible.
// After each contact, fresh twins are forked from one of the games, until it is over.
TwinRun play_twins(int seed, ScenarioRules rules, Team viewer, const Wire& wire = {});

}  // namespace guandu::test
