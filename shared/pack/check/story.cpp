#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {
namespace {

// What a party may have gathered on its way to a scenario.
struct Past {
  // The values that each may hold; an unset one stands for any.
  ById<std::vector<std::optional<FlagValue>>> flags;
  IdSet officers;
  // Each is false if something on the way could not be read.
  bool all_flags = true;
  bool all_officers = true;

  void add(const ScenarioDraft& draft) {
    const Scenario& scenario = draft.scenario;
    all_flags = all_flags && draft.all_flags_read;
    all_officers = all_officers && draft.all_joiners_read;
    officers.insert(scenario.rewards.join_officers.begin(), scenario.rewards.join_officers.end());
    for (const Choice& choice : scenario.choices) {
      officers.insert(choice.rewards.join_officers.begin(), choice.rewards.join_officers.end());
      for (const auto& [flag, value] : choice.set_flags) flags[flag].emplace_back(value);
    }
    for (const auto& [flag, value] : draft.script_flags) flags[flag].push_back(value);
    officers.insert(draft.script_recruits.begin(), draft.script_recruits.end());
  }

  void add(const RowFlags& rows) {
    all_flags = all_flags && rows.all_set_known;
    for (const std::string& flag : rows.set) flags[flag].emplace_back();
  }

  void add(const Past& other) {
    all_flags = all_flags && other.all_flags;
    all_officers = all_officers && other.all_officers;
    officers.insert(other.officers.begin(), other.officers.end());
    for (const auto& [flag, values] : other.flags) {
      flags[flag].insert(flags[flag].end(), values.begin(), values.end());
    }
  }
};

bool can_match(const FlagUse& use, const std::vector<std::optional<FlagValue>>& values) {
  const auto matches = [&](const Flags& held) {
    return use.value ? flags_match({{use.flag, *use.value}}, held) : flag_is_set(use.flag, held);
  };
  return matches({}) || std::ranges::any_of(values, [&](const std::optional<FlagValue>& value) {
           return !value || matches({{use.flag, *value}});
         });
}

void check_flag_uses(const ScenarioDraft& draft, const Past& past, const Past& whole_pack) {
  if (!past.all_flags) return;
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
}

// A row is tried all through a campaign, so the flag may be set at any time.
void check_row_flags(const RowFlags& rows, const Past& whole_pack) {
  for (const Mention& use : rows.read) {
    if (whole_pack.flags.contains(use.id)) continue;
    use.node.mistake(fmt::format(
        "unknown flag {}, which no choice, SetFlag or `Var.set` sets{}", ticked(use.id),
        use.node.document().is_full() ? "" : hint_for(use.id, names_in(whole_pack.flags))));
  }
}

void check_variables(const ScriptDraft& script, const Past& whole_pack) {
  IdSet known{std::string(script::outcome_variable)};
  for (const auto& flag : whole_pack.flags) known.insert(flag.first);
  // Those too of functions that no entry leads to.
  for (const auto& [function, names] : script.parsed.names) {
    for (const auto& assignment : names.assignments) known.insert(assignment.variable);
  }
  for (const auto& [function, names] : script.parsed.names) {
    for (const ScriptWord& word : names.variables) {
      if (known.contains(word.text) || script.document->is_full()) continue;
      script.document->report(
          Finding::warning, nullptr, word.at,
          fmt::format("nothing sets the variable {}, so it is always 0{}", ticked(word.text),
                      hint_for(word.text, Names(known.begin(), known.end()))));
    }
  }
}

void check_flag_readers(const std::vector<CampaignDraft>& campaigns, const Scripts& scripts,
                        const Atlas& atlas, const Past& whole_pack) {
  if (!whole_pack.all_flags) return;
  for (const CampaignDraft& draft : campaigns) check_row_flags(draft.flags, whole_pack);
  for (const auto& world : atlas.worlds) check_row_flags(world.second.flags, whole_pack);
  for (const auto& script : scripts) check_variables(script.second, whole_pack);
}

Past past_at_the_start(const CampaignDraft& draft) {
  const auto& founders = draft.campaign.initial_joined_officers;
  Past past{.officers = {founders.begin(), founders.end()},
            .all_flags = !draft.world_key || draft.world != nullptr,
            .all_officers = draft.all_founders_read};
  past.add(draft.flags);
  if (draft.world != nullptr) past.add(draft.world->flags);
  return past;
}

void check_gates(const ScenarioDraft& draft, const Past& past, const Past& whole_pack) {
  if (!past.all_officers) return;
  for (const Mention& gate : draft.gates) {
    if (past.officers.contains(gate.id)) continue;
    if (whole_pack.officers.contains(gate.id) || !whole_pack.all_officers) {
      gate.node.warn(fmt::format("{} cannot have joined by now, so takes part only in a replay",
                                 ticked(gate.id)));
    } else {
      gate.node.mistake(
          fmt::format("{} never joins; add the officer to "
                      "`initial_joined_officers` or to an earlier `join_officers`",
                      ticked(gate.id)));
    }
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

bool is_sure_to_come(const Placement& placement, const IdSet& members) {
  const Deployment& unit = placement.deployment;
  return !unit.requires_joined || members.contains(unit.officer_id) ||
         !placement.doubts.spare({"officer_id", "requires_joined"});
}

// Looks at the parts of a victory that it cannot do without.
void check_runners(const Condition& condition, const ConditionSource& source,
                   const ScenarioDraft& draft, const IdSet& members) {
  if (condition.kind == ConditionKind::all || condition.parts.size() == 1) {
    for (std::size_t i = 0; i < condition.parts.size(); ++i) {
      check_runners(condition.parts[i], source.parts[i], draft, members);
    }
  }
  if (condition.kind != ConditionKind::unit_reaches_tile || !source.is_sound()) return;
  IdSet runners;
  for (const Placement& placement : draft.placements) {
    if (!placement.may_match(condition.units)) continue;
    if (is_sure_to_come(placement, members)) return;
    runners.insert(placement.deployment.officer_id);
  }
  // Several may be one from each branch.
  if (runners.size() != 1) return;
  source.node.warn(
      fmt::format("victory needs {}, who has `requires_joined` and has not joined on every branch",
                  ticked(*runners.begin())));
}

void check_someone_leads(const ScenarioDraft& draft, const IdSet& members) {
  const bool led = std::ranges::any_of(draft.placements, [&](const Placement& placement) {
    return !placement.event && placement.may_lead(Team::player) &&
           is_sure_to_come(placement, members);
  });
  if (led || draft.gates.empty()) return;
  draft.gates.front().node.warn(
      "every unit that the player controls has `requires_joined`, and none is sure to have joined");
}

}  // namespace

void check_story(const std::vector<CampaignDraft>& campaigns, const Scenarios& scenarios,
                 const Atlas& atlas) {
  Past whole_pack;
  for (const auto& file : scenarios.by_path) whole_pack.add(file.second);
  for (const auto& world : atlas.worlds) whole_pack.add(world.second.flags);

  // A scenario that several campaigns share may use what any of them provides.
  std::map<const ScenarioDraft*, Past> pasts;
  bool all_chapters_known = !campaigns.empty();
  for (const CampaignDraft& draft : campaigns) {
    Past past = past_at_the_start(draft);
    IdSet sure_members = past.officers;
    whole_pack.add(past);
    if (draft.gap) all_chapters_known = whole_pack.all_flags = whole_pack.all_officers = false;
    for (std::size_t i = 0; i < draft.scenarios.size(); ++i) {
      const ScenarioDraft* chapter = draft.scenarios[i];
      if (draft.gap == i) past.all_flags = past.all_officers = false;
      pasts[chapter].add(past);
      if (past.all_officers && chapter->all_units_read) {
        check_someone_leads(*chapter, sure_members);
        check_runners(chapter->scenario.victory, chapter->victory, *chapter, sure_members);
      }
      past.add(*chapter);
      keep_sure_members(sure_members, chapter->scenario);
    }
  }

  check_flag_readers(campaigns, scenarios.scripts, atlas, whole_pack);
  for (const auto& [path, draft] : scenarios.by_path) {
    const auto past = pasts.find(&draft);
    const Past& before = past == pasts.end() ? whole_pack : past->second;
    check_flag_uses(draft, before, whole_pack);
    check_gates(draft, before, whole_pack);
    if (past == pasts.end() && !draft.may_be_skirmish() && !draft.scenario.battlefield &&
        all_chapters_known && draft.id.is_sound()) {
      draft.id.warn(fmt::format(R"({} is in no campaign and has no `"mode": "skirmish"`, so )"
                                "nobody can play it",
                                ticked(draft.scenario.id)));
    }
  }
}

}  // namespace guandu::pack
