#include "shared/pack/read/values.hpp"
#include "shared/pack/save/transcript.hpp"

namespace guandu::pack {
namespace {

using Members = std::initializer_list<std::pair<std::string_view, Json>>;

Json object_with(Members members) {
  Json object = Json::object();
  for (const auto& [key, member] : members) object.set(key, member);
  return object;
}

// The index of a beat or an action is that of its type's name.
template <std::size_t Count>
Json typed(Json object, const std::array<std::string_view, Count>& types, std::size_t index) {
  object.set("type", Json::string(types.at(index)));
  std::ranges::rotate(object.children, object.children.end() - 1);
  return object;
}

Json played(const autobattle::FighterId& fighter) {
  return object_with(
      {{"side", Json::string(key_of(fighter.side))}, {"slot", Json::number(fighter.slot)}});
}

Json played(const autobattle::Target& target) {
  Json object = played(target.fighter);
  object.set("amount", Json::number(target.amount));
  object.set("hp_left", Json::number(target.hp_left));
  return object;
}

Json played(const autobattle::Figure& figure) {
  return object_with({{"name", Json::string(figure.name)},
                      {"class_id", Json::string(figure.class_id)},
                      {"officer_id", Json::string(figure.officer_id)},
                      {"slot", Json::number(figure.slot)},
                      {"level", Json::number(figure.level)},
                      {"hp", Json::number(figure.hp)}});
}

Json played(const autobattle::Action& action);
Json played(const campaign::Beat& beat);

template <typename Value>
Json played_list(const std::vector<Value>& values) {
  Json list = Json::list();
  for (const Value& value : values) list.push(played(value));
  return list;
}

Json holding(std::string_view key, Json member) {
  Json object = Json::object();
  object.set(key, std::move(member));
  return object;
}

Json played(const autobattle::Action& action) {
  const Overloaded members{
      [](const autobattle::Effect& effect) {
        Json object = played(effect.fighter);
        object.set("skill",
                   Json::string(auto_skill_names.at(static_cast<std::size_t>(effect.skill))));
        return object;
      },
      [](const autobattle::Attack& attack) { return played(attack.fighter); },
      [](const autobattle::Die& die) { return holding("targets", played_list(die.fighters)); },
      [](const auto& change) { return holding("targets", played_list(change.targets)); }};
  return typed(std::visit(members, action), action_types, action.index());
}

Json played_battle(const autobattle::Record& record) {
  Json object = object_with(
      {{"outcome", Json::string(outcome_names.at(static_cast<std::size_t>(record.outcome)))},
       {"rounds", Json::number(record.rounds)},
       {"gold", Json::number(record.prize.gold)},
       {"exp", Json::number(record.prize.exp)}});
  for (const Team side : both_teams) {
    object.set(key_of(side), played_list(record.figures.at(index_of(side))));
  }
  object.set("script", played_list(record.script));
  return object;
}

Json played(const campaign::Beat& beat) {
  const Overloaded members{
      [](const campaign::Talk& talk) {
        return object_with({{"officer_id", Json::string(talk.officer_id)},
                            {"variant", Json::number(talk.variant)},
                            {"text", Json::string(talk.text)}});
      },
      [](const campaign::Message& message) { return holding("text", Json::string(message.text)); },
      [](const campaign::Joining& joining) {
        return holding("officer_id", Json::string(joining.officer_id));
      },
      [](const autobattle::Record& record) { return played_battle(record); }};
  return typed(std::visit(members, beat), beat_types, beat.index());
}

}  // namespace

Json json_of_transcript(const campaign::Transcript& transcript) {
  Json object = holding("beats", played_list(transcript.beats));
  object.set("error", Json::string(transcript.error));
  return object;
}

}  // namespace guandu::pack
