// The next months of a save, played on a copy.
#include <fmt/format.h>

#include <map>
#include <tuple>

#include "server/admin/api/handlers.hpp"
#include "server/admin/api/save_access.hpp"
#include "shared/ai/realm/statecraft.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/conquest/month.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::admin {
namespace {

constexpr std::size_t most_lines_of_a_dry_run = 5000;
constexpr int seconds_for_a_dry_run = 20;

struct Figure {
  std::string name;
  Json value;
};

// By kind, id and field.
using Figures = std::map<std::tuple<std::string, int, std::string>, Figure>;

Figures figures_of(const campaign::Passage& save) {
  Figures figures;
  const Json world = Json::parse(pack::write_world(save.progress.world));
  for (const auto& [kind, list] :
       {std::pair("city", "cities"), {"nation", "nations"}, {"officer", "officers"}}) {
    for (const Json& thing : world.value(list, Json::array())) {
      for (const auto& [field, value] : thing.items())
        figures[{kind, thing.at("id"), field}] = {thing.at("name"), value};
    }
  }
  figures[{"save", 0, "gold"}] = {"", save.progress.gold};
  for (const auto& [flag, value] : save.progress.flags) {
    figures[{"flag", 0, flag}] = {"",
                                  std::visit([](const auto& held) { return Json(held); }, value)};
  }
  ById<int> items = save.progress.inventory.consumables;
  for (const StoredGear& stored : save.progress.inventory.gear) ++items[stored.gear.item_id];
  for (const auto& [item, count] : items) figures[{"item", 0, item}] = {"", count};
  for (const EventRow& row : save.events.rows())
    figures[{"event", row.id, "id"}] = {std::to_string(row.id), row.id};
  return figures;
}

// What has come or gone shows as its `id` alone. Officers, who are many, are put last.
Json changes_between(const Figures& before, const Figures& after) {
  Figures either = before;
  either.insert(after.begin(), after.end());
  std::vector<Json> changes;
  for (const auto& [key, figure] : either) {
    const auto& [kind, id, field] = key;
    const Json old = before.contains(key) ? before.at(key).value : Json();
    const Json fresh = after.contains(key) ? after.at(key).value : Json();
    const bool lasts =
        id == 0 || (before.contains({kind, id, "id"}) && after.contains({kind, id, "id"}));
    if (old == fresh || (!lasts && field != "id")) continue;
    changes.push_back({{"kind", kind},
                       {"name", figure.name},
                       {"field", field},
                       {"before", old},
                       {"after", fresh}});
  }
  std::ranges::stable_partition(changes,
                                [](const Json& change) { return change.at("kind") != "officer"; });
  return changes;
}

// The computer gives every nation's orders.
Result<campaign::Passage, std::string> next_of_a_conquest(const OpenedSave& save,
                                                          campaign::Passage passage) {
  campaign::Progress& progress = passage.progress;
  if (progress.world.is_over() || save.stored.row.conquest->stage() == v1::CONQUEST_STAGE_OVER)
    return std::string("the conquest is over");
  auto draft =
      world::attempt({.defs = &save.pack->defs,
                      .world = std::move(progress.world),
                      .events = std::move(passage.events),
                      .flags = std::move(progress.flags)},
                     [&](world::Draft& copy) {
                       conquest::play_month(copy, save.map().classes, {ai::plan_month(copy.world)});
                     });
  if (!draft) return draft.error();
  progress.world = std::move(draft->world);
  progress.flags = std::move(draft->flags);
  return campaign::Passage{std::move(progress), std::move(draft->events), std::move(draft->ledger)};
}

// False if there was no room.
bool add_line(Json& list, Json line) {
  if (list.size() == most_lines_of_a_dry_run) return false;
  list.push_back(std::move(line));
  return true;
}

}  // namespace

Json dry_run(const Call& call) {
  const OpenedSave save = open_save(call);
  campaign::Passage passage{save.progress, world::EventTable(save.stored.events)};
  const Figures before = figures_of(passage);
  const auto is_late = call.deadline(seconds_for_a_dry_run);

  int months = 0;
  std::string stopped;
  Json firings = Json::array();
  Json history = Json::array();
  bool whole = true;
  while (months < call.whole("months", 12)) {
    auto next = save.is_conquest() ? next_of_a_conquest(save, passage)
                                   : campaign::pass_time(passage, *save.pack);
    if (!next || is_late()) {
      stopped = next ? "the dry run ran out of time" : next.error();
      break;
    }
    // Settling a victory's claims takes no time.
    if (next->progress.world.date != passage.progress.world.date) ++months;
    passage = std::move(*next);
    const world::Ledger ledger = std::exchange(passage.ledger, {});
    for (const world::Firing& firing : ledger.firings) {
      whole &= add_line(firings, {{"year", firing.date.year},
                                  {"month", firing.date.month},
                                  {"target", name_of(firing.target)},
                                  {"event_id", firing.row_id},
                                  {"actions", fmt::format("{}", fmt::join(firing.actions, ","))}});
    }
    for (const world::Notice& notice : ledger.notices) {
      whole &= add_line(history, {{"year", notice.date.year},
                                  {"month", notice.date.month},
                                  {"text", world::plain_text(notice.text)}});
    }
  }
  Json changes = Json::array();
  for (Json& change : changes_between(before, figures_of(passage)))
    whole &= add_line(changes, std::move(change));
  const Date date = passage.progress.world.date;
  return {{"months", months},   {"year", date.year},  {"month", date.month}, {"stopped", stopped},
          {"firings", firings}, {"history", history}, {"changes", changes},  {"truncated", !whole}};
}

}  // namespace guandu::admin
