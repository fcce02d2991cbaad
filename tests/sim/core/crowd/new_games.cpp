#include "tests/sim/core/crowd/new_games.hpp"

#include "proto/codec/conquest_records.hpp"
#include "server/lobby/founding.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::sim {
namespace {

v1::TableSettings any_settings(Chance& chance) {
  v1::TableSettings settings;
  settings.set_listed(chance.one_in(2));
  settings.set_fog(chance.one_in(2));
  settings.set_seats_per_side(chance.one_in(3) ? 2 : 1);
  settings.set_bot_replaces(chance.one_in(2));
  settings.set_grace_seconds(chance.among({0, 10, 60}));
  switch (chance.below(4)) {
    case 0: settings.set_seconds_per_turn(10); break;
    case 1:
      settings.mutable_bank()->set_seconds(30);
      settings.mutable_bank()->set_increment_seconds(5);
      break;
    case 2:
      settings.set_days_per_turn(1);
      settings.clear_grace_seconds();
      break;
    default: break;
  }
  return settings;
}

}  // namespace

v1::ClientMessage new_game(Mode mode, const std::string& key, Chance& chance) {
  v1::ClientMessage request;
  switch (mode) {
    case Mode::campaign:
    case Mode::infiltration:
      request.mutable_create_save()->set_request_key(key);
      request.mutable_create_save()->set_campaign_id(mode == Mode::campaign ? "road" : "night");
      break;
    case Mode::skirmish: {
      v1::CreateSkirmish& skirmish = *request.mutable_create_skirmish();
      skirmish.set_request_key(key);
      skirmish.set_scenario_id(chance.among({"duel", "ambush"}));
      skirmish.set_against_computer(chance.one_in(4));
      skirmish.set_difficulty(static_cast<v1::Difficulty>(chance.below(4)));
      *skirmish.mutable_settings() = any_settings(chance);
      break;
    }
    case Mode::rated:
      request.mutable_join_queue()->set_scenario_id(chance.among({"duel", "duel", "ambush"}));
      request.mutable_join_queue()->set_daily(chance.one_in(3));
      break;
    case Mode::conquest: {
      v1::CreateConquest& conquest = *request.mutable_create_conquest();
      conquest.set_request_key(key);
      conquest.set_world_id("isle");
      conquest.mutable_settings()->set_minutes_per_month(chance.among({0, 1, 10}));
      conquest.mutable_settings()->set_minutes_per_battle(chance.among({0, 1}));
      conquest.mutable_settings()->set_skip_peace(chance.one_in(12));
      break;
    }
  }
  return request;
}

void found_conquest_at_war(const v1::CreateConquest& request, const v1::Account& host,
                           const server::Services& services) {
  auto save = server::found_conquest(request, *services.library.current(), host,
                                     services.entropy.battle_seed());
  v1::ConquestRecord& record = save->row.conquest.value();
  record.mutable_date()->set_year(record.date().year() + 3);
  auto world = pack::read_world(save->world, codec::calendar_of(record));
  for (world::Officer& officer : world->officers) {
    officer.crew = officer.leadership * 100;
    officer.train = officer.morale = officer.leadership;
  }
  save->world = pack::write_world(*world);
  services.stores.saves.create({host.id(), request.request_key(), services.entropy.new_id(),
                                services.entropy.new_invitation()},
                               std::move(*save), [](const auto&) {});
}

}  // namespace guandu::sim
