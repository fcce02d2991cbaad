#include "server/lobby/founding.hpp"

#include "proto/codec/conquest_records.hpp"
#include "server/lobby/new_rooms.hpp"
#include "server/rooms/conquest/realm.hpp"
#include "server/rooms/difficulty.hpp"
#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/settings.hpp"
#include "server/runtime/text.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/campaign/story.hpp"
#include "shared/world/founding.hpp"

namespace guandu::server {
namespace {

// A name that was not typed just now is passed over if it will not do.
Result<storage::StoredSave, v1::Error> save_named(const std::string& typed, pack::SaveFile file,
                                                  const Pack& pack, const v1::Account& host) {
  auto name = checked_name(typed.empty() ? file.name : typed, longest_save_name);
  if (!name && !typed.empty()) return name.error();
  file.name = name ? *name : pack.campaigns.at(file.progress.campaign_id).title;
  return new_save(std::move(file), pack, host);
}

v1::Error cannot_begin(const std::string& why) {
  return error_for(Refusal::unknown_content, "This world cannot begin: " + printable(why));
}

Result<v1::ConquestSettings, v1::Error> checked_conquest_settings(v1::ConquestSettings settings) {
  if (std::max(settings.minutes_per_month(), settings.minutes_per_battle()) >
      longest_wait_in_minutes) {
    return error_for(Refusal::bad_settings, "A month or a battle lasts at most 20160 minutes.");
  }
  if (settings.minutes_per_battle() == 0) settings.set_minutes_per_battle(30);
  settings.DiscardUnknownFields();
  return settings;
}

}  // namespace

Result<storage::StoredSave, v1::Error> found_save(const v1::CreateSave& request, const Pack& pack,
                                                  const v1::Account& host, const Seed& seed) {
  const Campaign* campaign = find_by_id(pack.campaigns, request.campaign_id());
  if (campaign == nullptr) return error_for(Refusal::unknown_content);
  const auto difficulty = checked_difficulty(request.difficulty());
  if (!difficulty) return difficulty.error();
  auto story = campaign::found_story(pack, *campaign, seed);
  if (!story) return cannot_begin(story.error());
  auto save = save_named(request.name(),
                         {.progress = std::move(story->progress),
                          .events = story->events.rows(),
                          .history = std::move(story->ledger.notices)},
                         pack, host);
  if (!save) return save;
  save->row.difficulty = *difficulty;
  save->firings = std::move(story->ledger.firings);
  return save;
}

Result<storage::StoredSave, v1::Error> found_conquest(const v1::CreateConquest& request,
                                                      const Pack& pack, const v1::Account& host,
                                                      const Seed& seed) {
  const WorldScenario* scenario = find_by_id(pack.worlds, request.world_id());
  if (scenario == nullptr || !scenario->conquest) return error_for(Refusal::unknown_content);
  const auto name =
      request.name().empty() ? scenario->title : checked_name(request.name(), longest_save_name);
  if (!name) return name.error();
  const auto settings = checked_conquest_settings(request.settings());
  if (!settings) return settings.error();
  auto draft = conquest::found_conquest(pack, *scenario, seed);
  if (!draft) return cannot_begin(draft.error());

  storage::StoredSave save{
      .row = {.name = *name, .pack_hash = pack.hash, .months_due = settings->skip_peace()},
      .world = pack::write_world(draft->world),
      .events = draft->events.rows(),
      .history = std::move(draft->ledger.notices),
      .firings = std::move(draft->ledger.firings)};
  v1::ConquestRecord& record = save.row.conquest.emplace();
  record.set_world_id(scenario->id);
  *record.mutable_settings() = *settings;
  record.set_stage(settings->skip_peace() ? v1::CONQUEST_STAGE_PRELUDE : v1::CONQUEST_STAGE_ORDERS);
  record.mutable_versions()->Resize(conquest_view_count, 1);
  codec::note_calendar(record, draft->world, draft->flags);
  *record.add_desks() = new_desk(conquest_seats().front());
  seat_person(save.seating, conquest_seats().front(), host);
  return save;
}

Result<storage::StoredSave, v1::Error> found_imported_save(const std::string& file,
                                                           const std::string& name,
                                                           const Pack& pack,
                                                           const v1::Account& host,
                                                           const Seed& seed) {
  pack::LoadedSave loaded = pack::read_save_file(file, pack);
  if (!loaded.save) return error_listing(Refusal::bad_save_file, std::move(loaded.problems));
  campaign::Progress& progress = loaded.save->progress;
  campaign::reconcile(progress, pack);
  progress.world.seed = world::seed_text(seed);
  if (progress.world.cities.empty() && !pack.campaigns.at(progress.campaign_id).world_id.empty()) {
    auto adopted = campaign::adopt_world(progress, loaded.save->events, pack, seed);
    if (!adopted) return cannot_begin(adopted.error());
    progress = std::move(adopted->progress);
    loaded.save->events = adopted->events.rows();
  }
  auto save = save_named(name, std::move(*loaded.save), pack, host);
  if (save) save->row.imported = true;
  return save;
}

Result<storage::NewBattle, v1::Error> found_skirmish(const v1::CreateSkirmish& request,
                                                     const v1::Account& host,
                                                     const Services& services) {
  const std::shared_ptr<const Pack> pack = services.library.current();
  const Scenario* scenario = find_by_id(pack->scenarios, request.scenario_id());
  if (scenario == nullptr || !scenario->skirmish) return error_for(Refusal::unknown_content);
  const auto settings = checked_settings(request.settings(), pack, scenario->id);
  if (!settings) return settings.error();
  const auto difficulty = checked_difficulty(request.difficulty());
  if (!difficulty) return difficulty.error();
  Skirmish skirmish{scenario->id, *settings};
  seat_person(skirmish.seating, first_seat_of(Team::player), host);
  for (const SeatId seat : skirmish_seats(*settings)) {
    if (request.against_computer() && team_of(seat) == Team::enemy)
      seat_computer(skirmish.seating, seat, *difficulty);
  }
  return new_skirmish(skirmish, pack, services);
}

}  // namespace guandu::server
