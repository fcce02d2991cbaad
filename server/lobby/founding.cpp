#include "server/lobby/founding.hpp"

#include <fmt/core.h>

#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/settings.hpp"
#include "server/runtime/text.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::server {
namespace {

constexpr std::size_t problems_shown = 20;

// A name that was not typed just now is passed over if it will not do.
Result<storage::StoredSave, v1::Error> save_named(const std::string& typed, pack::SaveFile file,
                                                  const Pack& pack, const v1::Account& host) {
  auto name = checked_name(typed.empty() ? file.name : typed, longest_save_name);
  if (!name && !typed.empty()) return name.error();
  file.name = name ? *name : pack.campaigns.at(file.progress.campaign_id).title;
  return new_save(std::move(file), pack, host);
}

v1::Error import_error(std::vector<pack::Problem> problems) {
  std::erase_if(problems, [](const pack::Problem& problem) {
    return problem.severity != pack::Severity::error;
  });
  std::string message = error_for(Refusal::bad_save_file).message();
  for (std::size_t index = 0; index < std::min(problems.size(), problems_shown); ++index) {
    message += '\n' + pack::describe(problems[index]);
  }
  if (problems.size() > problems_shown) {
    message += fmt::format("\nand {} more", problems.size() - problems_shown);
  }
  return error_for(Refusal::bad_save_file, message);
}

}  // namespace

Result<storage::StoredSave, v1::Error> found_save(const v1::CreateSave& request, const Pack& pack,
                                                  const v1::Account& host) {
  const Campaign* campaign = find_by_id(pack.campaigns, request.campaign_id());
  if (campaign == nullptr) return error_for(Refusal::unknown_content);
  return save_named(request.name(),
                    {.progress = campaign::new_progress(*campaign), .events = campaign->events},
                    pack, host);
}

Result<storage::StoredSave, v1::Error> found_imported_save(const std::string& file,
                                                           const std::string& name,
                                                           const Pack& pack,
                                                           const v1::Account& host) {
  pack::LoadedSave loaded = pack::read_save_file(file, pack);
  if (!loaded.save) return import_error(std::move(loaded.problems));
  campaign::reconcile(loaded.save->progress, pack);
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
  Skirmish skirmish{scenario->id, *settings};
  seat_person(skirmish.seating, first_seat_of(Team::player), host);
  for (const SeatId seat : skirmish_seats(*settings)) {
    if (request.against_computer() && team_of(seat) == Team::enemy)
      seat_computer(skirmish.seating, seat);
  }
  return new_skirmish(skirmish, pack, services);
}

}  // namespace guandu::server
