#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/save/world_format.hpp"
#include "shared/world/words.hpp"

namespace guandu::pack {
namespace {

bool read_truth(const Node& node) { return node.required().boolean().value_or(false); }

template <typename Id>
Id read_link(const Node& node) {
  return Id{read_figure(node, {0, max_saved_count})};
}

template <typename Enum, std::size_t Count>
Enum read_named(const Node& node, std::string_view what,
                const std::array<std::string_view, Count>& names) {
  return static_cast<Enum>(read_index(node, what, names).value_or(0));
}

world::Gauge read_gauge(const Node& value, const Node& max) {
  const int most = read_figure(max, {1, world::max_holding});
  return {read_figure(value, {0, max.is_sound() ? most : world::max_holding}), most};
}

world::Purse read_purse(Object& object) {
  return {read_figure(object["gold"], any_holding), read_figure(object["rice"], any_holding)};
}

world::City read_saved_city(const Node& node) {
  static const Shape shape{
      "saved_city",
      {"id",    "name",     "level", "nation",   "pop",     "pop_max",      "agri",      "agri_max",
       "comm",  "comm_max", "secu",  "secu_max", "def",     "def_max",      "wall",      "wall_max",
       "trust", "trade",    "dead",  "supplied", "fortune", "officer_lock", "neighbours"}};
  Object object = node.object(shape);
  world::City city{
      .id = read_link<CityId>(object["id"]),
      .name = read_name(object["name"]).value_or(""),
      .level = read_figure(object["level"], {1, 8}),
      .neighbours = read_each(object["neighbours"], limits::cities, read_link<CityId>),
      .nation = read_link<NationId>(object["nation"]),
      .pop = read_gauge(object["pop"], object["pop_max"]),
      .trade = object["trade"].integer(world::trade_range.min, world::trade_range.max),
      .supplied = read_truth(object["supplied"]),
      .dead = read_bounded(object["dead"].required(), any_holding, {0, any_int.max}),
      .fortune = read_named<world::Fortune>(object["fortune"], "fortune", fortune_names),
      .officer_lock = read_truth(object["officer_lock"])};
  city.trust.value = read_figure(object["trust"], {0, city.trust.max});
  for (const world::Work work : world::all_works) {
    city[work] = read_gauge(object[key_of(work)], object[key_of_max(work)]);
  }
  return city;
}

world::Nation read_saved_nation(const Node& node) {
  static const Shape shape{"saved_nation",
                           {"id", "name", "color", "description", "capital", "level", "gold",
                            "rice", "tax", "bill", "scout_blocked", "chief_lock", "invader"}};
  Object object = node.object(shape);
  world::Nation nation{.id = read_link<NationId>(object["id"]),
                       .name = read_name(object["name"]).value_or(""),
                       .color = read_words(object["color"]),
                       .description = read_words(object["description"]),
                       .capital = read_link<CityId>(object["capital"]),
                       .level = read_figure(object["level"], {0, world::max_nation_level}),
                       .treasury = read_purse(object),
                       .tax = read_figure(object["tax"], world::tax_range),
                       .bill = read_figure(object["bill"], world::bill_range),
                       .scout_blocked = read_truth(object["scout_blocked"]),
                       .chief_lock = read_truth(object["chief_lock"]),
                       .invader = read_truth(object["invader"])};
  if (object["color"].is_sound() && !is_color(nation.color)) {
    object["color"].mistake(fmt::format("{} is not a colour like `#a0522d`", ticked(nation.color)));
  }
  return nation;
}

Shape saved_officer_shape() {
  Shape shape{"saved_officer",
              {"id", "name", "nation", "city", "kind", "gold", "rice", "post_city", "troop",
               "domestic_speciality", "war_speciality"}};
  for (const OfficerFigure& figure : officer_figures) shape.keys.push_back(figure.key);
  return shape;
}

std::optional<world::Work> read_work(const Node& node) {
  Names keys;
  for (const world::Work work : world::all_works) keys.push_back(key_of(work));
  const auto index = node.one_of("work", keys);
  return index ? std::optional(world::all_works.at(*index)) : std::nullopt;
}

world::Officer read_saved_officer(const Node& node) {
  static const Shape shape = saved_officer_shape();
  Object object = node.object(shape);
  world::Officer officer{
      .id = read_link<OfficerId>(object["id"]),
      .name = read_name(object["name"]).value_or(""),
      .nation = read_link<NationId>(object["nation"]),
      .city = read_link<CityId>(object["city"]),
      .kind = read_named<world::OfficerKind>(object["kind"], "kind", officer_kind_names),
      .post_city = read_link<CityId>(object["post_city"]),
      .purse = read_purse(object),
      .troop = read_link<OfficerId>(object["troop"]),
      .domestic_speciality = read_work(object["domestic_speciality"]),
      .war_speciality = read_words(object["war_speciality"])};
  for (const auto& [key, field, range, grows] : officer_figures) {
    officer.*field =
        read_bounded(object[key].required(), range, grows ? Range{0, any_int.max} : range);
  }
  return officer;
}

world::Candidate read_candidate(const Node& node) {
  static const Shape shape{"candidate", {"nation", "name", "won"}};
  Object object = node.object(shape);
  return {read_link<NationId>(object["nation"]), read_name(object["name"]).value_or(""),
          read_truth(object["won"])};
}

world::Ticket read_ticket(const Node& node) {
  static const Shape shape{"ticket", {"officer", "nations", "stake", "payout"}};
  Object object = node.object(shape);
  return {read_link<OfficerId>(object["officer"]),
          read_each(object["nations"], limits::living_nations, read_link<NationId>),
          read_figure(object["stake"], any_holding), read_figure(object["payout"], any_holding)};
}

world::Bet read_saved_bet(const Node& node) {
  static const Shape shape{"bet",
                           {"id", "picks", "closes", "bonus", "finished", "candidates", "tickets"}};
  Object object = node.object(shape);
  return {.id = read_figure(object["id"], {1, max_saved_count}),
          .picks = read_figure(object["picks"], {1, any_int.max}),
          .candidates = read_each(object["candidates"], limits::living_nations, read_candidate),
          .closes = read_date(object["closes"].required(), max_imported_count).value_or(Date{}),
          .bonus = read_figure(object["bonus"], any_holding),
          .finished = read_truth(object["finished"]),
          .tickets = read_each(object["tickets"], max_imported_entries, read_ticket)};
}

Hook read_saved_hook(const Node& node) {
  Names names;
  for (const HookNames& hook : hook_names) names.push_back(hook.name);
  return hook_names.at(node.one_of("hook", names).value_or(0)).hook;
}

}  // namespace

void read_world_state(const Node& node, world::World& world) {
  static const Shape shape{
      "saved_world",
      {"seed", "start_year", "unity", "block_change_scout", "hooks", "last_nation_id",
       "last_officer_id", "cities", "nations", "officers", "bets"}};
  Object object = node.object(shape);
  if (node.document().is_stored()) world.seed = read_words(object["seed"]);
  world.start_year = read_figure(object["start_year"], {1, last_saved_year});
  world.unity = static_cast<world::Unity>(read_figure(object["unity"], {0, 3}));
  world.block_change_scout = read_truth(object["block_change_scout"]);
  world.hooks = read_each(object["hooks"], hook_names.size(), read_saved_hook);
  world.last_nation_id = read_count(object["last_nation_id"].required());
  world.last_officer_id = read_count(object["last_officer_id"].required());
  world.cities = read_each(object["cities"], limits::cities, read_saved_city);
  world.nations = read_each(object["nations"], limits::living_nations, read_saved_nation);
  world.officers = read_each(object["officers"], world::max_officers, read_saved_officer);
  world.bets = read_each(object["bets"], max_imported_entries, read_saved_bet);
  object.warn_of_unread("an import, which draws a new one");
  if (object && node.is_sound()) check_world_links(node, world);
}

Result<world::World, Problem> read_world(std::string_view text, const world::World& dated) {
  Document document("world.state", text, Origin::stored);
  world::World world{.date = dated.date, .last_event_id = dated.last_event_id};
  read_world_state(Node(document).required(), world);
  if (document.has_errors()) return document.problems().front();
  return world;
}

}  // namespace guandu::pack
