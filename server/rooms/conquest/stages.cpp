#include "server/rooms/conquest/stages.hpp"

#include "proto/codec/army_records.hpp"
#include "proto/codec/conquest_records.hpp"
#include "proto/codec/world_orders.hpp"
#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "shared/ai/realm/statecraft.hpp"

namespace guandu::server {
namespace {

Milliseconds minutes_of(std::uint32_t count) { return std::chrono::minutes(count); }

// Somebody has to want it, and nobody is made to sit through a battle.
bool is_fought_in_person(const Realm& realm, const conquest::Siege& siege) {
  const v1::DeskRecord* attacker = realm.desk_of(siege.attacker);
  const v1::DeskRecord* defender = realm.desk_of(realm.world.city(siege.city).nation);
  return (attacker != nullptr || defender != nullptr) && (attacker == nullptr || siege.in_person) &&
         (defender == nullptr || defender->desk().stance().defend_in_person());
}

v1::Seating commanders_of(const Realm& realm, const conquest::Clash& clash) {
  v1::Seating seating;
  for (const Team team : both_teams) {
    if (const v1::DeskRecord* desk = realm.desk_of(clash.sides[index_of(team)].nation)) {
      seat_person(seating, first_seat_of(team),
                  find_seat(realm.seating, static_cast<SeatId>(desk->seat()))->account());
    } else {
      seat_computer(seating, first_seat_of(team), v1::DIFFICULTY_NORMAL);
    }
  }
  return seating;
}

std::optional<storage::NewBattle> open_siege(Realm& realm, const conquest::Siege& siege,
                                             const std::string& room_id, const Services& services) {
  const CitySite& site = realm.map().cities.at(number_of(siege.city) - 1);
  if (site.battlefield.empty() || !is_fought_in_person(realm, siege)) return std::nullopt;
  const conquest::Armies armies =
      conquest::armies_of(realm.world, siege, realm.map().classes, realm.pack->defs);
  if (armies[index_of(Team::enemy)].empty()) return std::nullopt;

  const conquest::Clash clash = conquest::clash_of(realm.world, siege, armies);
  storage::NewBattle battle =
      new_battle(services.entropy.new_id(), realm.pack,
                 conquest::battle_between(armies, site.battlefield, services.entropy.battle_seed()),
                 commanders_of(realm, clash));
  const Milliseconds now = services.clock.now();
  const Milliseconds deadline = now + minutes_of(realm.record.settings().minutes_per_battle());
  battle.title = "The battle for " + site.name;
  v1::OriginRecord& origin = *battle.opening.mutable_origin();
  origin.set_save_id(room_id);
  origin.set_title(battle.title);
  origin.set_bots_at_ms(deadline.count());
  battle.opening.mutable_summary()->set_wake_at_ms(deadline.count());
  battle.opening.mutable_summary()->set_set_at_ms(now.count());

  v1::Clash& shown = *realm.record.mutable_clashes()->add_open() = codec::describe_clash(clash);
  shown.set_battle_id(battle.id);
  shown.set_bots_at_ms(deadline.count());
  return battle;
}

conquest::Month locked_month(const Realm& realm) {
  const v1::ConquestRecord& record = realm.record;
  if (record.stage() == v1::CONQUEST_STAGE_PRELUDE) return {ai::plan_month(realm.world)};
  conquest::Month month;
  for (const v1::WorldOrder& locked : record.locked()) {
    std::optional<world::Order> order = codec::decode_world_order(locked);
    const world::Officer* officer = order ? realm.world.find(order->officer) : nullptr;
    if (officer != nullptr && officer->nation != NationId::none)
      month.orders.push_back(std::move(*order));
  }
  for (const v1::Clash& clash : record.clashes().open()) {
    const auto* result =
        find_where(record.results(), &v1::SiegeResult::battle_id, clash.battle_id());
    month.fought.emplace(static_cast<CityId>(clash.city_id()), codec::from_record(*result));
  }
  for (const world::Nation& nation : realm.world.nations) {
    if (realm.desk_of(nation.id) != nullptr) month.people.insert(nation.id);
  }
  return month;
}

void report_to(v1::DeskRecord& seated, const world::World& before, const PlayedMonth& played) {
  v1::Desk& desk = *seated.mutable_desk();
  const auto nation = static_cast<NationId>(desk.nation_id());
  seated.set_ready(false);
  desk.clear_orders();
  desk.clear_reports();
  if (nation == NationId::none) return;
  for (const conquest::OrderReport& report : played.report.orders) {
    if (report.nation != nation) continue;
    v1::OrderReport& entry = *desk.add_reports();
    entry.set_officer_id(number_of(report.officer));
    entry.set_done(report.done);
    entry.set_text(report.text);
  }
  if (played.draft.world.find(nation) != nullptr) return;
  desk.set_fallen_nation(before.find(nation)->name);
  desk.clear_nation_id();
}

}  // namespace

// Even without a timer of the host's, nobody can hold the others up for ever.
bool keep_month_timer(Realm& realm, Milliseconds now) {
  v1::ConquestRecord& record = realm.record;
  const std::uint32_t minutes = record.settings().minutes_per_month();
  const bool is_wanted = minutes == 0 ? std::ranges::any_of(record.desks(), &v1::DeskRecord::ready)
                                      : realm.has_leaders();
  const bool should_run = is_wanted && record.stage() == v1::CONQUEST_STAGE_ORDERS;
  if (should_run == (record.turns_at_ms() != 0)) return false;
  const Milliseconds deadline = now + minutes_of(minutes == 0 ? longest_wait_in_minutes : minutes);
  record.set_turns_at_ms(should_run ? deadline.count() : 0);
  return true;
}

bool orders_are_due(const Realm& realm, Milliseconds now) {
  if (realm.record.stage() != v1::CONQUEST_STAGE_ORDERS) return false;
  // Nobody can lead invaders, and their story has still to end.
  if (std::ranges::all_of(realm.world.nations, &world::Nation::invader)) return true;
  const std::int64_t deadline = realm.record.turns_at_ms();
  return realm.has_leaders() &&
         (realm.awaited_seats() == 0 || (deadline != 0 && deadline <= now.count()));
}

std::vector<storage::NewBattle> lock_orders(Realm& realm, const std::string& room_id,
                                            const Services& services) {
  std::map<NationId, ai::Instructions> people;
  for (const v1::DeskRecord& seated : realm.record.desks()) {
    conquest::Agenda agenda = realm.agenda_of(seated.desk());
    people[agenda.nation] = {std::move(agenda.orders), seated.desk().stance().advisers()};
  }
  const std::vector<world::Order> orders = ai::plan_month(realm.world, people);
  for (const world::Order& order : orders)
    *realm.record.add_locked() = codec::encode_world_order(order);
  realm.record.set_stage(v1::CONQUEST_STAGE_BATTLES);

  std::vector<storage::NewBattle> battles;
  for (const conquest::Siege& siege : conquest::marches_of(realm.world, orders).sieges) {
    if (auto battle = open_siege(realm, siege, room_id, services))
      battles.push_back(std::move(*battle));
  }
  return battles;
}

void take_siege_result(Realm& realm, const v1::SiegeResult& result) {
  v1::Clash* clash = find_where(*realm.record.mutable_clashes()->mutable_open(),
                                &v1::Clash::battle_id, result.battle_id());
  if (clash == nullptr || clash->ended()) return;
  clash->set_ended(true);
  clash->set_captured(result.captured());
  *realm.record.add_results() = result;
}

bool month_is_due(const Realm& realm) {
  const v1::ConquestRecord& record = realm.record;
  return record.stage() == v1::CONQUEST_STAGE_PRELUDE ||
         (record.stage() == v1::CONQUEST_STAGE_BATTLES &&
          std::ranges::all_of(record.clashes().open(), &v1::Clash::ended));
}

Result<PlayedMonth, std::string> play_locked_month(const Realm& realm,
                                                   const std::vector<EventRow>& rows) {
  conquest::MonthReport report;
  auto draft = world::attempt({.defs = &realm.pack->defs,
                               .world = realm.world,
                               .events = world::EventTable(rows),
                               .flags = codec::flags_in(realm.record.world_flags())},
                              [&](world::Draft& copy) {
                                report = conquest::play_month(copy, realm.map().classes,
                                                              locked_month(realm));
                              });
  if (!draft) return draft.error();
  return PlayedMonth{std::move(*draft), std::move(report)};
}

void begin_next_month(Realm& realm, PlayedMonth& played) {
  v1::ConquestRecord& record = realm.record;
  for (v1::DeskRecord& desk : *record.mutable_desks()) report_to(desk, realm.world, played);
  v1::Clashes clashes;
  for (const conquest::Clash& clash : played.report.clashes) {
    v1::Clash& past = *clashes.add_past() = codec::describe_clash(clash);
    past.set_ended(true);
    if (const auto* room =
            find_where(record.clashes().open(), &v1::Clash::city_id, past.city_id())) {
      past.set_battle_id(room->battle_id());
    }
  }
  *record.mutable_clashes() = std::move(clashes);
  record.clear_locked();
  record.clear_results();

  realm.world = std::move(played.draft.world);
  codec::note_calendar(record, realm.world, played.draft.flags);
  const bool at_peace = realm.world.date < realm.world.war_begins();
  if (realm.world.is_over() || realm.world.nations.empty()) {
    record.set_stage(v1::CONQUEST_STAGE_OVER);
  } else if (record.stage() != v1::CONQUEST_STAGE_PRELUDE || !at_peace) {
    record.set_stage(v1::CONQUEST_STAGE_ORDERS);
  }
}

}  // namespace guandu::server
