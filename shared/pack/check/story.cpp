#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {
namespace {

// What a party may have gathered on its way to a scenario.
struct Past {
  ById<std::vector<FlagValue>> flags;
  IdSet officers;
  // False if something on the way could not be read.
  bool complete = true;

  void add(const ScenarioDraft& draft) {
    const Scenario& scenario = draft.scenario;
    complete = complete && draft.aftermath_sound;
    officers.insert(scenario.rewards.join_officers.begin(), scenario.rewards.join_officers.end());
    for (const Choice& choice : scenario.choices) {
      officers.insert(choice.rewards.join_officers.begin(), choice.rewards.join_officers.end());
      for (const auto& [flag, value] : choice.set_flags) flags[flag].push_back(value);
    }
  }

  void add(const Past& other) {
    complete = complete && other.complete;
    officers.insert(other.officers.begin(), other.officers.end());
    for (const auto& [flag, values] : other.flags) {
      flags[flag].insert(flags[flag].end(), values.begin(), values.end());
    }
  }
};

bool can_match(const FlagUse& use, const std::vector<FlagValue>& values) {
  const auto matches = [&](const Flags& held) {
    return use.value ? flags_match({{use.flag, *use.value}}, held) : flag_is_set(use.flag, held);
  };
  return matches({}) || std::ranges::any_of(values, [&](const FlagValue& value) {
           return matches({{use.flag, value}});
         });
}

void check_past(const ScenarioDraft& draft, const Past& past, const Past& whole_pack) {
  if (!past.complete) return;
  for (const FlagUse& use : draft.flag_uses) {
    if (const auto* values = find_by_id(past.flags, use.flag)) {
      if (can_match(use, *values)) continue;
      use.node.warn(fmt::format("no earlier choice gives the flag {} the value wanted here",
                                ticked(use.flag)));
    } else if (whole_pack.flags.contains(use.flag)) {
      use.node.mistake(fmt::format("the flag {} is used before any choice of the campaign sets it",
                                   ticked(use.flag)));
    } else {
      use.node.mistake(
          fmt::format("unknown flag {}, which no earlier choice has in its `set_flags`{}",
                      ticked(use.flag), hint_for(use.flag, names_in(past.flags))));
    }
  }
  for (const Mention& gate : draft.gates) {
    if (past.officers.contains(gate.id)) continue;
    gate.node.mistake(
        fmt::format("{} cannot have joined by now; add the officer to "
                    "`initial_joined_officers` or to an earlier `join_officers`",
                    ticked(gate.id)));
  }
}

// Those who are with the party after `scenario` whichever choice is taken.
void keep_sure_members(IdSet& members, const Scenario& scenario) {
  const auto change = [](IdSet& party, const Rewards& rewards) {
    party.insert(rewards.join_officers.begin(), rewards.join_officers.end());
    for (const std::string& officer : rewards.leave_officers) party.erase(officer);
  };
  change(members, scenario.rewards);
  const IdSet before = members;
  for (const Choice& choice : scenario.choices) {
    IdSet branch = before;
    change(branch, choice.rewards);
    if (&choice == scenario.choices.data()) members = branch;
    std::erase_if(members, [&](const std::string& officer) { return !branch.contains(officer); });
  }
}

void check_someone_leads(const ScenarioDraft& draft, const IdSet& members) {
  const bool led = std::ranges::any_of(draft.scenario.deployments, [&](const Deployment& unit) {
    return unit.team == Team::player && unit.controllable &&
           (!unit.requires_joined || members.contains(unit.officer_id));
  });
  if (led || draft.gates.empty() || draft.faults() > 0) return;
  draft.gates.front().node.warn(
      "every unit that the player controls has `requires_joined`, and none is sure to have joined");
}

}  // namespace

void check_story(const std::vector<CampaignDraft>& campaigns, const Scenarios& scenarios) {
  Past whole_pack;
  for (const auto& file : scenarios.by_path) whole_pack.add(file.second);

  // A scenario that several campaigns share may use what any of them provides.
  std::map<const ScenarioDraft*, Past> pasts;
  bool all_chapters_known = !campaigns.empty();
  for (const CampaignDraft& draft : campaigns) {
    const auto& founders = draft.campaign.initial_joined_officers;
    Past past{.officers = {founders.begin(), founders.end()}, .complete = draft.complete};
    IdSet sure_members = past.officers;
    whole_pack.add(past);
    all_chapters_known = all_chapters_known && draft.complete;
    for (const ScenarioDraft* chapter : draft.scenarios) {
      pasts[chapter].add(past);
      if (past.complete) check_someone_leads(*chapter, sure_members);
      past.add(*chapter);
      keep_sure_members(sure_members, chapter->scenario);
    }
  }

  for (const auto& [path, draft] : scenarios.by_path) {
    const auto past = pasts.find(&draft);
    check_past(draft, past == pasts.end() ? whole_pack : past->second, whole_pack);
    if (past == pasts.end() && !draft.scenario.skirmish && all_chapters_known &&
        draft.faults() == 0) {
      draft.id.warn(fmt::format(R"({} is in no campaign and has no `"mode": "skirmish"`, so )"
                                "nobody can play it",
                                ticked(draft.scenario.id)));
    }
  }
}

}  // namespace guandu::pack
