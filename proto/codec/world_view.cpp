#include "proto/codec/world_view.hpp"

#include "proto/codec/values.hpp"
#include "shared/conquest/levies.hpp"
#include "shared/world/census.hpp"
#include "shared/world/words.hpp"

namespace guandu::codec {
namespace {

void set_gauge(v1::Gauge& out, world::Gauge gauge) {
  out.set_value(gauge.value);
  out.set_max(gauge.max);
}

void add_spans(google::protobuf::RepeatedPtrField<v1::Span>& out, std::string_view markup) {
  for (world::Span& span : world::spans_of(markup)) {
    v1::Span& entry = *out.Add();
    entry.set_text(std::move(span.text));
    entry.set_ink(static_cast<v1::Ink>(span.ink));
    entry.set_bold(span.bold);
    entry.set_small(span.small);
  }
}

}  // namespace

v1::Atlas describe_atlas(const world::World& world, const WorldMap& map) {
  v1::Atlas out;
  out.set_name(map.name);
  out.set_width(map.width);
  out.set_height(map.height);
  for (const world::City& city : world.cities) {
    const CitySite* site = find_where(map.cities, &CitySite::name, city.name);
    if (site == nullptr) continue;
    v1::Site& entry = *out.add_sites();
    entry.set_city_id(number_of(city.id));
    *entry.mutable_position() = to_proto(site->position);
    entry.set_province(site->province);
  }
  for (const Landform& landform : map.landforms) {
    v1::Landform& entry = *out.add_landforms();
    entry.set_kind(static_cast<v1::LandformKind>(static_cast<int>(landform.kind) + 1));
    entry.set_name(landform.name);
    add_all(entry.mutable_points(), landform.points);
  }
  return out;
}

v1::Cities describe_cities(const world::World& world) {
  using world::Work;
  v1::Cities out;
  for (const world::City& city : world.cities) {
    v1::City& entry = *out.add_cities();
    entry.set_id(number_of(city.id));
    entry.set_name(city.name);
    entry.set_level(city.level);
    entry.set_level_name(std::string(world::city_level_name(city.level)));
    for (const CityId next : city.neighbours) entry.add_neighbour_ids(number_of(next));
    entry.set_nation_id(number_of(city.nation));
    set_gauge(*entry.mutable_population(), city.pop);
    set_gauge(*entry.mutable_agriculture(), city[Work::agri]);
    set_gauge(*entry.mutable_commerce(), city[Work::comm]);
    set_gauge(*entry.mutable_security(), city[Work::secu]);
    set_gauge(*entry.mutable_defense(), city[Work::def]);
    set_gauge(*entry.mutable_wall(), city[Work::wall]);
    entry.set_trust(city.trust.value);
    if (city.trade) entry.set_trade(*city.trade);
    entry.set_supplied(city.supplied);
    entry.set_fortune(static_cast<v1::Fortune>(city.fortune));
    entry.set_posts_locked(city.officer_lock);
  }
  return out;
}

v1::Nations describe_nations(const world::World& world) {
  v1::Nations out;
  for (const world::Nation& nation : world.nations) {
    v1::Nation& entry = *out.add_nations();
    entry.set_id(number_of(nation.id));
    entry.set_name(nation.name);
    entry.set_color(nation.color);
    entry.set_description(nation.description);
    entry.set_capital_id(number_of(nation.capital));
    if (const world::Officer* ruler = world::ruler_of(world, nation.id)) {
      entry.set_ruler_id(number_of(ruler->id));
    }
    entry.set_level(nation.level);
    entry.set_level_name(std::string(world::nation_level_name(nation.level)));
    entry.set_gold(nation.treasury.gold);
    entry.set_rice(nation.treasury.rice);
    entry.set_tax(nation.tax);
    entry.set_bill(nation.bill);
    entry.set_hiring_blocked(nation.scout_blocked);
    entry.set_chiefs_locked(nation.chief_lock);
    entry.set_invader(nation.invader);
  }
  return out;
}

v1::WorldOfficers describe_officers(const world::World& world, const LevyClasses& classes,
                                    const Definitions& defs) {
  v1::WorldOfficers out;
  for (const world::Officer& officer : world.officers) {
    v1::WorldOfficer& entry = *out.add_officers();
    entry.set_id(number_of(officer.id));
    entry.set_name(officer.name);
    entry.set_nation_id(number_of(officer.nation));
    entry.set_city_id(number_of(officer.city));
    entry.set_leadership(officer.in_effect(officer.leadership));
    entry.set_strength(officer.in_effect(officer.strength));
    entry.set_intellect(officer.in_effect(officer.intel));
    entry.set_rank(officer.rank);
    entry.set_rank_name(std::string(world::rank_name(officer.rank)));
    entry.set_post_city_id(number_of(officer.post_city));
    entry.set_age(officer.age);
    entry.set_dedication(officer.dedication);
    entry.set_gold(officer.purse.gold);
    entry.set_rice(officer.purse.rice);
    set_gauge(*entry.mutable_crew(), {officer.crew, std::max(officer.crew, officer.most_crew())});
    entry.set_training(officer.train);
    entry.set_morale(officer.morale);
    entry.set_injury(officer.injury);
    entry.set_troop_id(number_of(officer.troop));
    if (officer.domestic_speciality) {
      entry.set_domestic_speciality(work_on_the_wire(*officer.domestic_speciality));
    }
    if (const Skill* skill = find_by_id(defs.skills, officer.war_speciality)) {
      entry.set_war_speciality(skill->name);
    }
    entry.set_unique_items(officer.unique_items);
    entry.set_score(officer.score);
    entry.set_class_id(conquest::class_of(officer, classes));
    entry.set_troop_leader(officer.kind == world::OfficerKind::leader);
  }
  return out;
}

v1::Bets describe_bets(const world::World& world) {
  v1::Bets out;
  for (const world::Bet& bet : world.bets) {
    v1::Bet& entry = *out.add_bets();
    entry.set_id(bet.id);
    entry.set_picks(bet.picks);
    for (const world::Candidate& candidate : bet.candidates) {
      v1::Candidate& runner = *entry.add_candidates();
      runner.set_nation_id(number_of(candidate.nation));
      runner.set_name(candidate.name);
      runner.set_alive(bet.finished ? candidate.won : world.find(candidate.nation) != nullptr);
    }
    *entry.mutable_closes() = to_proto(bet.closes);
    entry.set_open(bet.is_open(world.date));
    entry.set_bonus(bet.bonus);
    entry.set_finished(bet.finished);
    for (const world::Ticket& ticket : bet.tickets) {
      v1::Ticket& slip = *entry.add_tickets();
      slip.set_officer_id(number_of(ticket.officer));
      for (const NationId nation : ticket.nations) slip.add_nation_ids(number_of(nation));
      slip.set_stake(ticket.stake);
      slip.set_payout(ticket.payout);
    }
  }
  return out;
}

v1::HistoryEntry describe_notice(std::size_t id, const world::Notice& notice) {
  v1::HistoryEntry out;
  out.set_id(static_cast<std::uint32_t>(id));
  *out.mutable_date() = to_proto(notice.date);
  out.set_type(notice.type);
  out.set_text(world::plain_text(notice.text));
  add_spans(*out.mutable_spans(), notice.text);
  add_spans(*out.mutable_prefix(), world::prefix_of(notice));
  return out;
}

}  // namespace guandu::codec
