// What follows a victory: dialogue, rewards and choices.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

std::vector<std::string> read_claimed(const Node& list, std::vector<Mention>& mentions) {
  std::vector<std::string> names;
  for (const Node& entry : list.at_most(limits::cities).list()) {
    const auto name = entry.text();
    if (!name) continue;
    names.push_back(*name);
    mentions.push_back({entry, *name});
  }
  return names;
}

Rewards read_rewards(Object& object, ScenarioDraft& draft) {
  const Catalog& catalog = *draft.catalog;
  Rewards rewards{object["gold"].integer(0, limits::gold).value_or(0),
                  catalog.items.read_list(object["items"]),
                  catalog.officers.read_set(object["join_officers"]),
                  catalog.officers.read_set(object["leave_officers"]),
                  {read_claimed(object["occupy_cities"], draft.claimed_cities),
                   read_claimed(object["destroy_nations"], draft.claimed_nations)}};
  for (const std::string& officer : rewards.leave_officers) {
    if (!contains(rewards.join_officers, officer)) continue;
    object["leave_officers"].mistake(fmt::format("{} both joins and leaves", ticked(officer)));
  }
  return rewards;
}

// An old save tells which choice was taken by its flags alone.
void check_told_apart(const Node& node, const Choice& choice, const std::vector<Choice>& earlier) {
  const auto alike = std::ranges::find_if(earlier, [&](const Choice& other) {
    return flags_match(choice.set_flags, other.set_flags) ||
           flags_match(other.set_flags, choice.set_flags);
  });
  if (alike == earlier.end()) return;
  node.warn(
      fmt::format("the choices {} and {} can match the same flags; give each a flag value "
                  "that the other lacks",
                  ticked(alike->id), ticked(choice.id)));
}

void read_choices(const Node& node, ScenarioDraft& draft) {
  std::vector<Choice>& choices = draft.scenario.choices;
  std::vector<Choice> with_sound_flags;
  const std::vector<Node> entries = node.at_most(limits::choices).list();
  if (!node.is_sound()) draft.all_flags_read = draft.all_joiners_read = false;
  for (const Node& entry : entries) {
    Object object = entry.object(shapes::choice);
    Choice choice{object["id"].required().id().value_or(""),
                  object["label"].required().filled_text().value_or(""),
                  object["description"].text().value_or(""),
                  read_flags(object["set_flags"].required()), read_rewards(object, draft)};
    if (!choice.id.empty()) {
      check_stable_id(object["id"], "choice id", choice.id);
      if (find_where(choices, &Choice::id, choice.id) != nullptr) {
        object["id"].fault(fmt::format("duplicate choice id {}", ticked(choice.id)));
      }
    }
    const Doubts doubts = object.doubts();
    if (!doubts.spare({"join_officers"})) draft.all_joiners_read = false;
    if (doubts.spare({"set_flags"})) {
      check_told_apart(object["set_flags"], choice, with_sound_flags);
      with_sound_flags.push_back(choice);
    } else {
      draft.all_flags_read = false;
    }
    choices.push_back(std::move(choice));
  }
}

}  // namespace

void read_aftermath(Object& scenario, ScenarioDraft& draft) {
  draft.scenario.post_battle_dialogue = read_lines(scenario["post_battle_dialogue"]);
  Object rewards = scenario["rewards"].object(shapes::rewards);
  draft.scenario.rewards = read_rewards(rewards, draft);
  draft.all_flags_read = true;
  draft.all_joiners_read = (rewards ? rewards["join_officers"] : scenario["rewards"]).is_sound();
  read_choices(scenario["post_battle_choices"], draft);
  if (scenario["interlude"]) draft.interlude = scenario["interlude"];
}

}  // namespace guandu::pack
