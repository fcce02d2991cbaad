// Every action that a row can name, and how its arguments are read.
#include "shared/base/lookup.hpp"
#include "shared/world/actions/bets.hpp"
#include "shared/world/actions/city_changes.hpp"
#include "shared/world/actions/disasters.hpp"
#include "shared/world/actions/economy.hpp"
#include "shared/world/actions/invaders.hpp"
#include "shared/world/actions/nations.hpp"
#include "shared/world/actions/officers.hpp"
#include "shared/world/actions/party.hpp"
#include "shared/world/events/dispatch.hpp"
#include "shared/world/events/syntax.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world {
namespace {

// A save file cannot hold a longer one.
constexpr std::size_t max_name_bytes = 256;

// Pass `arguments` in braces, which alone reads them from left to right.
template <typename Action, typename... Arguments>
Effect doing(Action action, std::tuple<Arguments...> arguments) {
  return [action, arguments = std::move(arguments)](Draft& draft, int) {
    std::apply([&](const Arguments&... given) { action(draft, given...); }, arguments);
  };
}

template <void (*Action)(Draft&)>
Effect plain(Call&) {
  return [](Draft& draft, int) { Action(draft); };
}

template <void (*Action)(Draft&, Resource)>
Effect for_resource(Call& call) {
  const Json& name = call.any("resource");
  if (name != "gold" && name != "rice") call.expected("resource", R"("gold" or "rice")", name);
  return doing(Action, std::tuple{name == "gold" ? Resource::gold : Resource::rice});
}

template <bool Blocked>
Effect scout_action(Call& call) {
  const Json& fixed = call.any_or_null();
  if (!fixed.is_null() && !fixed.is_boolean()) {
    call.expected("blockChange", "true, false or null", fixed);
  }
  return doing(
      block_scouting,
      std::tuple{Blocked, fixed.is_null() ? std::nullopt : std::optional(fixed.get<bool>())});
}

void skip_description(Call& call, std::string_view parameter) {
  const Json& value = call.any_or_null();
  if (value.is_structured()) call.expected(parameter, "text, a number or null", value);
}

template <bool Local>
Effect registration(Call& call) {
  skip_description(call, "affinity");
  OfficerPlan plan{.name = call.text("name"), .local = Local};
  if (plan.name.size() > max_name_bytes) {
    call.expected("name", "at most " + std::to_string(max_name_bytes) + " bytes long", plan.name);
  }
  skip_description(call, "picture");
  if (const Json& nation = call.any("nation"); !nation.is_null()) {
    plan.nation = call.as_name_or_id(nation, "nation");
  }
  if (const Json& city = call.any("city"); !city.is_null()) {
    plan.city = call.as_name_or_id(city, "city");
    if (city.is_string()) call.mention(Mention::Kind::city, city.get<std::string>());
  }
  plan.leadership = call.whole("leadership");
  plan.strength = call.whole("strength");
  plan.intel = call.whole("intel");
  if (!Local) plan.rank = call.whole_or_null("rank").value_or(0);
  plan.birth = call.whole("birth", plan.birth);
  plan.death = call.whole("death", plan.death);
  for (const char* parameter : {"ego", "speciality", "text"}) skip_description(call, parameter);
  return [plan](Draft& draft, int) { register_officer(draft.world, plan); };
}

Effect raise_invader_call(Call& call) {
  const std::tuple arguments{call.decimal("count", -3), call.decimal("stats", percent(-120))};
  call.decimal("tech", 0);
  call.decimal("dex", 0);
  return doing(raise_invaders, arguments);
}

Effect notice_call(Call& call) {
  const Json& text = call.any("text");
  if (!text.is_string() && !text.is_null()) call.expected("text", "text", text);
  return [line = text.is_null() ? "" : text.get<std::string>(),
          type = std::clamp(call.whole("type", plain_news), 0, 8)](Draft& draft, int) {
    draft.log(line, type);
  };
}

Effect grant_item_call(Call& call) {
  const std::string item_id = call.text("item");
  call.mention(Mention::Kind::item, item_id);
  return doing(grant_item, std::tuple{item_id, call.whole_from(1, "count", 1)});
}

Effect set_flag_call(Call& call) {
  const std::string name = call.text("name");
  if (!is_flag_name(name)) call.expected("name", "letters, digits and `_`", name);
  call.mention(Mention::Kind::flag_set, name);
  const FlagValue value = call.has_more() ? call.as_flag_value(call.any("value")) : true;
  return [name, value](Draft& draft, int) { draft.flags[name] = value; };
}

const ById<Effect (*)(Call&)>& registry() {
  static const ById<Effect (*)(Call&)> actions{
      {"ProcessIncome", for_resource<process_income>},
      {"ProcessSemiAnnual", for_resource<process_half_year>},
      {"ProcessWarIncome", plain<process_war_income>},
      {"RandomizeCityTradeRate", plain<randomize_trade>},
      {"RaiseDisaster", plain<raise_disaster>},
      {"UpdateCitySupply", plain<update_supply>},
      {"ChangeCity", read_city_changes},

      {"UpdateNationLevel", plain<update_nation_levels>},
      {"RaiseNPCNation", plain<raise_local_nations>},
      {"BlockScoutAction", scout_action<true>},
      {"UnblockScoutAction", scout_action<false>},
      {"ResetOfficerLock", plain<reset_officer_locks>},
      {"RaiseInvader", raise_invader_call},
      {"AutoDeleteInvader",
       [](Call& call) -> Effect {
         return [nation = NationId{call.whole("nationId")}](Draft& draft, int row_id) {
           if (see_off_invader(draft, nation)) delete_row(draft, row_id);
         };
       }},
      {"InvaderEnding",
       [](Call&) -> Effect {
         return [](Draft& draft, int row_id) {
           if (end_invasion(draft)) delete_row(draft, row_id);
         };
       }},

      {"NewYear", plain<begin_new_year>},
      {"AssignGeneralSpeciality", plain<assign_specialities>},
      {"AddGlobalBetray",
       [](Call& call) {
         return doing(add_betrayal, std::tuple{call.whole("count", 1), call.whole("ifMax", 0)});
       }},
      {"CreateManyNPC",
       [](Call& call) {
         return doing(create_free_officers,
                      std::tuple{call.whole("count", 10), call.whole("fill", 0)});
       }},
      {"RegNPC", registration<false>},
      {"RegNeutralNPC", registration<true>},
      {"CreateAdminNPC", plain<create_administrator>},
      {"ProvideNPCTroopLeader", plain<provide_troop_leaders>},
      {"LostUniqueItem",
       [](Call& call) {
         return doing(lose_unique_items, std::tuple{call.decimal("probability", percent(10))});
       }},
      {"MergeInheritPointRank", plain<update_scores>},

      {"OpenNationBetting",
       [](Call& call) {
         return doing(open_bet,
                      std::tuple{call.whole_from(1, "picks", 1), call.whole_from(0, "bonus", 0)});
       }},
      {"FinishNationBetting",
       [](Call& call) { return doing(finish_bet, std::tuple{call.whole("id")}); }},
      {"NoticeToHistoryLog", notice_call},
      {"DeleteEvent", [](Call&) -> Effect { return delete_row; }},

      {"GrantGold", [](Call& call) { return doing(grant_gold, std::tuple{call.whole("amount")}); }},
      {"GrantItem", grant_item_call},
      {"SetFlag", set_flag_call},
  };
  return actions;
}

}  // namespace

std::vector<std::string> action_names() {
  std::vector<std::string> names;
  for (const auto& entry : registry()) names.push_back(entry.first);
  return names;
}

bool sweeps_the_world(std::string_view action) {
  constexpr std::array<std::string_view, 11> narrow{"AutoDeleteInvader",
                                                    "DeleteEvent",
                                                    "FinishNationBetting",
                                                    "GrantGold",
                                                    "GrantItem",
                                                    "InvaderEnding",
                                                    "NoticeToHistoryLog",
                                                    "OpenNationBetting",
                                                    "RegNPC",
                                                    "RegNeutralNPC",
                                                    "SetFlag"};
  return !contains(narrow, action);
}

CompiledAction compile_action(const Json& action, std::vector<Mention>& mentions) {
  Call call(action, "an action is", mentions);
  const auto* read = find_by_id(registry(), call.name());
  if (read == nullptr) call.unknown("action", action_names());
  Effect effect = (*read)(call);
  call.end();
  return {call.name(), std::move(effect)};
}

}  // namespace guandu::world
