#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"

namespace guandu::pack {
namespace {

using campaign::Progress;

constexpr std::string_view pending_key = "pending_post_battle_choice_scenario_id";
constexpr std::size_t max_notices = 50'000;
// The calendar can run on past the last date that a pack may name.
constexpr int last_saved_year = limits::year + 1000;

const Shape& save_shape() {
  static const Shape shape{"save",
                           {"save_version",
                            "name",
                            "campaign_id",
                            "current_scenario_id",
                            "completed_scenarios",
                            "date",
                            "target_date",
                            "gold",
                            "inventory",
                            "gear",
                            "last_serial",
                            "bought",
                            "joined_officers",
                            "roster",
                            "owners",
                            "flags",
                            pending_key,
                            "applied_post_battle_choices",
                            "report",
                            "last_event_id",
                            "events",
                            "history"}};
  return shape;
}

// False if the rest of the file cannot be understood.
bool read_version(const Node& file) {
  if (!file.is(Json::Kind::object)) {
    file.required().entries();
    return false;
  }
  const Node node = file.peek("save_version");
  if (!node) node.fault("this is not a save: it has no `save_version`");
  const auto version = node.integer(0, max_saved_count);
  if (version > save_version) {
    node.fault(
        fmt::format("this save is of version {}, and this server reads up to version {}; import it "
                    "on a newer one",
                    *version, save_version));
  }
  return version && *version <= save_version;
}

// The one campaign that has the most of the scenarios that the save names.
const Campaign* infer_campaign(Object& object, const Pack& pack) {
  IdSet named;
  if (object["current_scenario_id"]) named.insert(object["current_scenario_id"].json().text);
  if (object["completed_scenarios"]) {
    for (const Json& id : object["completed_scenarios"].json().children) named.insert(id.text);
  }
  std::map<std::ptrdiff_t, Names> by_matches;
  for (const auto& [id, campaign] : pack.campaigns) {
    const auto is_named = [&](const Chapter& chapter) {
      return named.contains(chapter.scenario_id);
    };
    by_matches[std::ranges::count_if(campaign.chapters, is_named)].emplace_back(id);
  }
  const Node node = object["campaign_id"];
  if (by_matches.empty()) {
    node.fault("this pack has no campaign to play the save in");
    return nullptr;
  }
  const auto& [matches, ids] = *by_matches.rbegin();
  if (ids.size() == 1) return find_by_id(pack.campaigns, ids[0]);
  node.fault(matches == 0 ? "no campaign of this pack has the scenarios that the save names"
                          : fmt::format("the save is ambiguous: it fits the campaigns {} and {}; "
                                        "add a `campaign_id`",
                                        ticked(ids[0]), ticked(ids[1])));
  return nullptr;
}

void read_saved_choices(Object& object, const Pack& pack, const Register& chapters,
                        Progress& progress) {
  const auto is_completed = [&](const Node& node, const std::string& id) {
    if (!chapters.check(node, id)) return false;
    if (contains(progress.completed_scenarios, id)) return true;
    node.fault(fmt::format("{} has a choice here, but is not completed", ticked(id)));
    return false;
  };
  for (const Node& entry : object["applied_post_battle_choices"].entries()) {
    if (!is_completed(entry, entry.key())) continue;
    Register choices{"choice"};
    for (const Choice& choice : pack.scenarios.at(entry.key()).choices) choices.add(choice.id);
    progress.applied_choices[entry.key()] = choices.read(entry);
  }
  const Node pending = object[pending_key];
  const auto id = pending.is_empty() ? std::nullopt : pending.id();
  if (!id || !is_completed(pending, *id)) return;
  progress.pending_choice_scenario_id = *id;
  if (pack.scenarios.at(*id).choices.empty()) {
    pending.fault(fmt::format("{} offers no choice to wait for", ticked(*id)));
  } else if (progress.applied_choices.contains(*id)) {
    pending.mistake(fmt::format("the choice after {} is both pending and applied", ticked(*id)));
  }
}

void read_journey(Object& object, const Pack& pack, const Campaign& campaign, Progress& progress) {
  Register chapters{"scenario"};
  for (const Chapter& chapter : campaign.chapters) chapters.add(chapter.scenario_id);
  progress.campaign_id = campaign.id;
  progress.completed_scenarios = chapters.read_set(object["completed_scenarios"]);
  const Node current = object["current_scenario_id"];
  if (!current.is(Json::Kind::null)) current.required();
  progress.current_scenario_id = current.is_empty() ? "" : chapters.read(current);
  // A finished version 1 save still names its last scenario.
  if (!current.document().is_stored() &&
      progress.completed_scenarios.size() == campaign.chapters.size()) {
    progress.current_scenario_id.clear();
  }
  read_saved_choices(object, pack, chapters, progress);
}

// The chapter that the save has come to: the current one, else the first open one, else the last.
const Chapter& chapter_reached(const Campaign& campaign, const Progress& progress) {
  const auto& id = progress.current_scenario_id;
  if (const Chapter* current = find_where(campaign.chapters, &Chapter::scenario_id, id)) {
    return *current;
  }
  const auto open = std::ranges::find_if(campaign.chapters, [&](const Chapter& chapter) {
    return !contains(progress.completed_scenarios, chapter.scenario_id);
  });
  return open == campaign.chapters.end() ? campaign.chapters.back() : *open;
}

void read_calendar(Object& object, const Campaign& campaign, Progress& progress) {
  const Date due = chapter_reached(campaign, progress).date;
  const auto date = read_date(object["date"], last_saved_year);
  progress.date = date.value_or(due);
  progress.target_date = read_date(object["target_date"], last_saved_year).value_or(progress.date);
  if (object["date"] && !date) return;
  const int months = months_from(progress.date, progress.target_date);
  if (months < 0 || months > limits::months_between) {
    object["target_date"].mistake(fmt::format("`target_date` must be 0 to {} months after {}",
                                              limits::months_between, spelt(progress.date)));
  } else if (months_from(progress.date, due) > limits::months_between) {
    object["date"].mistake(fmt::format("`date` is more than {} months before its scenario's, {}",
                                       limits::months_between, spelt(due)));
  }
}

std::optional<campaign::Report> read_report(const Node& node) {
  static const Shape shape{"report", {"scenario_id", "advancements", "history_before"}};
  static const Shape entry_shape{"advancement", {"name", "level", "promoted_to", "gains"}};
  Object object = node.object(shape);
  if (!object) return std::nullopt;
  campaign::Report report{.scenario_id = object["scenario_id"].required().text().value_or("")};
  report.history_before = read_count(object["history_before"]);
  for (const Node& element : object["advancements"].at_most(max_imported_entries).list()) {
    Object entry = element.object(entry_shape);
    report.advancements.push_back(
        {entry["name"].text().value_or(""), entry["level"].integer(0, limits::level).value_or(1),
         entry["promoted_to"].text().value_or(""), read_stats(entry["gains"], -999'999, 999'999)});
  }
  return report;
}

void read_possessions(Object& object, const Pack& pack, Progress& progress) {
  const Catalog catalog = catalog_of(pack.defs);
  assign(progress.gold, object["gold"].required().integer(0, campaign::max_gold));
  read_inventory(object["inventory"], object["gear"], object["last_serial"], catalog,
                 progress.inventory);
  progress.joined_officers = catalog.officers.read_set(object["joined_officers"]);
  progress.roster = read_roster(object["roster"].at_most(max_imported_entries), pack, catalog);
  progress.flags = read_flags(object["flags"].at_most(max_imported_entries));
  // These two are only ever looked up, so their keys may outlive what they name.
  for (const Node& entry : object["bought"].at_most(max_imported_entries).entries()) {
    progress.bought[entry.key_as_id()] = read_count(entry);
  }
  for (const Node& entry : object["owners"].at_most(max_imported_entries).entries()) {
    progress.owners[entry.key_as_id()] =
        static_cast<SeatId>(read_bounded(entry, {0, seats_per_team - 1}, {0, seat_count - 1}));
  }
}

std::vector<EventRow> read_saved_rows(const Node& list) {
  static const Shape shape{"event_row", {"id", "target", "priority", "condition", "actions"}};
  std::vector<EventRow> rows;
  for (const Node& entry : list.at_most(limits::event_rows).list()) {
    Object object = entry.object(shape);
    EventRow row =
        read_event_row(object["target"].required(), object["priority"],
                       object["condition"].required(), object["actions"].required().tuple());
    assign(row.id, object["id"].required().integer(1, max_imported_count));
    if (row.id != 0 && find_where(rows, &EventRow::id, row.id) != nullptr) {
      object["id"].fault(fmt::format("duplicate event row id {}", row.id));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<world::Notice> read_history(const Node& list) {
  static const Shape shape{"notice", {"date", "type", "text"}};
  std::vector<world::Notice> history;
  for (const Node& entry : list.at_most(max_notices).list()) {
    Object object = entry.object(shape);
    world::Notice& notice = history.emplace_back();
    assign(notice.date, read_date(object["date"].required(), last_saved_year));
    assign(notice.type, object["type"].integer(0, 8));
    assign(notice.text, object["text"].required().text());
  }
  return history;
}

// Every row can write to the chronicle every month, so a small file could fill a disk.
void check_foreign_rows(const Node& node, const std::vector<EventRow>& rows,
                        const Campaign& campaign) {
  constexpr std::size_t most_kib = 32;
  std::size_t bytes = 0;
  for (const EventRow& row : rows) {
    if (!contains(campaign.events, row)) bytes += row.condition.size() + row.actions.size();
  }
  if (bytes <= most_kib * 1024) return;
  node.fault(fmt::format("the event rows that are not the campaign's own take more than {} KiB",
                         most_kib));
}

// What an exported file has beyond the progress.
void read_extras(Object& object, const Campaign* campaign, SaveFile& save) {
  assign(save.name, object["name"].text());
  save.history = read_history(object["history"]);
  save.events = read_saved_rows(object["events"]);
  if (campaign == nullptr) return;
  check_foreign_rows(object["events"], save.events, *campaign);
  if (!object["events"]) save.events = campaign->events;
  if (!object["joined_officers"]) save.progress.joined_officers = campaign->initial_joined_officers;
}

SaveFile read_save(const Node& file, const Pack& pack) {
  SaveFile save;
  if (!read_version(file)) return save;
  Object object = file.object(save_shape());
  const Campaign* campaign =
      object["campaign_id"]
          ? find_by_id(pack.campaigns,
                       Register::of("campaign", pack.campaigns).read(object["campaign_id"]))
          : infer_campaign(object, pack);
  Progress& progress = save.progress;
  if (campaign != nullptr) {
    read_journey(object, pack, *campaign, progress);
    read_calendar(object, *campaign, progress);
  }
  read_possessions(object, pack, progress);
  progress.report = read_report(object["report"]);
  if (!file.document().is_stored()) read_extras(object, campaign, save);
  progress.last_event_id = read_count(object["last_event_id"]);
  for (const EventRow& row : save.events) {
    progress.last_event_id = std::max(progress.last_event_id, row.id);
  }
  return save;
}

LoadedSave load_save(Document document, const Pack& pack) {
  SaveFile save = read_save(Node(document), pack);
  if (document.has_errors()) return {.problems = document.problems()};
  return {std::move(save), document.problems()};
}

}  // namespace

LoadedSave read_save_file(std::string_view bytes, const Pack& pack) {
  return load_save({"save.json", bytes, Origin::outside}, pack);
}

LoadedSave read_progress(std::string_view text, const Pack& pack) {
  return load_save({"save.progress", text, Origin::stored}, pack);
}

}  // namespace guandu::pack
