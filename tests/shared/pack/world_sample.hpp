// The sample pack with the files of world_sample/, and a party to play its campaign with.
#pragma once

#include "sample.hpp"
#include "shared/campaign/calendar.hpp"

namespace guandu::test {

inline constexpr const char* war_file = "campaign/war.json";
inline constexpr const char* hills_file = "maps/hills.json";
inline constexpr const char* valley_file = "worlds/valley.json";
inline constexpr const char* field_file = "scenarios/field.json";
inline constexpr const char* raid_file = "scenarios/raid.json";
inline constexpr const char* siege_file = "scenarios/siege.json";
inline constexpr const char* ferry_file = "scripts/ferry.story";

Sample world_sample();

// With this in place of the raid's script, and without the siege's use of the old one's effects.
Sample sample_with_script(std::string script);

// A save of the campaign `war`. Each step throws if the rules refuse it.
class Party {
 public:
  explicit Party(const Sample& sample = world_sample(), std::uint64_t seed = 1);

  // Without fighting it.
  Party& win(const std::string& scenario_id);
  Party& choose(const std::string& choice_id);
  // One step of the calendar, whatever the stage.
  world::Ledger step();
  Party& wait_for_camp();

  const campaign::Transcript& transcript() const { return progress.report->interlude; }
  const world::City& city(const std::string& name) const;

  std::shared_ptr<const Pack> pack;
  campaign::Progress progress;
  world::EventTable events;
};

}  // namespace guandu::test
