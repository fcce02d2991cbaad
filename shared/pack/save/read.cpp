#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/transcript.hpp"
#include "shared/pack/save/world_format.hpp"

namespace guandu::pack {
namespace {

using campaign::Progress;

constexpr std::string_view pending_key = "pending_post_battle_choice_scenario_id";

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
                            "claims",
                            "report",
                            "world",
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
  // Play goes on from the last date that an import may have.
  const int last_year =
      object["date"].document().is_stored() ? 2 * last_saved_year : last_saved_year;
  const auto date = read_date(object["date"], last_year);
  progress.world.date = date.value_or(due);
  progress.world.start_year = campaign.start_date.year;
  progress.target_date = read_date(object["target_date"], last_year).value_or(progress.world.date);
  if (object["date"] && !date) return;
  const int months = months_from(progress.world.date, progress.target_date);
  if (months < 0 || months > limits::months_between) {
    object["target_date"].mistake(fmt::format("`target_date` must be 0 to {} months after {}",
                                              limits::months_between, spelt(progress.world.date)));
  } else if (months_from(progress.world.date, due) > limits::months_between) {
    object["date"].mistake(fmt::format("`date` is more than {} months before its scenario's, {}",
                                       limits::months_between, spelt(due)));
  }
}

std::optional<campaign::Report> read_report(const Node& node, const Definitions& defs) {
  static const Shape shape{"report",
                           {"scenario_id", "advancements", "history_before", "interlude"}};
  static const Shape entry_shape{"advancement", {"name", "level", "promoted_to", "gains"}};
  Object object = node.object(shape);
  if (!object) return std::nullopt;
  campaign::Report report{.scenario_id = object["scenario_id"].required().text().value_or("")};
  report.history_before = read_count(object["history_before"]);
  report.interlude = read_transcript(object["interlude"], defs);
  for (const Node& element : object["advancements"].at_most(max_imported_entries).list()) {
    Object entry = element.object(entry_shape);
    report.advancements.push_back(
        {entry["name"].text().value_or(""), entry["level"].integer(0, limits::level).value_or(1),
         entry["promoted_to"].text().value_or(""), read_stats(entry["gains"], -999'999, 999'999)});
  }
  return report;
}

// Event rows and story scripts may spell a flag with capitals, which a choice may not.
Flags read_saved_flags(const Node& node) {
  Flags flags;
  for (const Node& flag : node.at_most(max_imported_entries).entries()) {
    if (!is_flag_name(flag.key())) {
      flag.mistake(fmt::format("the flag {} must be 1 to {} letters, digits and `_`",
                               ticked(flag.key()), limits::id_bytes));
    }
    flags[flag.key()] = read_flag_value(flag).value_or(true);
  }
  return flags;
}

void read_possessions(Object& object, const Pack& pack, Progress& progress) {
  const Catalog catalog = catalog_of(pack.defs);
  assign(progress.gold, object["gold"].required().integer(0, campaign::max_gold));
  read_inventory(object["inventory"], object["gear"], object["last_serial"], catalog,
                 progress.inventory);
  progress.joined_officers = catalog.officers.read_set(object["joined_officers"]);
  progress.roster = read_roster(object["roster"].at_most(max_imported_entries), pack, catalog);
  progress.flags = read_saved_flags(object["flags"]);
  // These two are only ever looked up, so their keys may outlive what they name.
  for (const Node& entry : object["bought"].at_most(max_imported_entries).entries()) {
    progress.bought[entry.key_as_id()] = read_count(entry);
  }
  for (const Node& entry : object["owners"].at_most(max_imported_entries).entries()) {
    progress.owners[entry.key_as_id()] =
        static_cast<SeatId>(read_bounded(entry, {0, seats_per_team - 1}, {0, seat_count - 1}));
  }
}

std::vector<world::Notice> read_history(const Node& list) {
  static const Shape shape{"notice", {"date", "type", "text"}};
  std::vector<world::Notice> history;
  for (const Node& entry : list.at_most(max_imported_notices).list()) {
    Object object = entry.object(shape);
    world::Notice& notice = history.emplace_back();
    assign(notice.date, read_date(object["date"].required(), last_saved_year));
    assign(notice.type, object["type"].integer(0, 8));
    assign(notice.text, object["text"].required().text());
  }
  return history;
}

Claims read_saved_claims(const Node& node) {
  static const Shape shape{"claims", {"cities", "nations"}};
  Object object = node.object(shape);
  return {read_each(object["cities"], max_imported_entries, read_words),
          read_each(object["nations"], max_imported_entries, read_words)};
}

// What an exported file has beyond the progress.
void read_extras(Object& object, const Pack& pack, const Campaign* campaign, SaveFile& save) {
  assign(save.name, object["name"].text());
  save.history = read_history(object["history"]);
  save.events = read_saved_rows(object["events"], pack.defs);
  const Node world = object["world"];
  if (world) read_world_state(world, save.progress.world);
  if (campaign == nullptr) return;
  if (world && world.is_sound()) fit_world_to_pack(world, save.progress.world, *campaign, pack);
  check_foreign_rows(object["events"], save.events, *campaign, pack);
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
  progress.claims = read_saved_claims(object["claims"]);
  progress.report = read_report(object["report"], pack.defs);
  if (!file.document().is_stored()) read_extras(object, pack, campaign, save);
  progress.world.last_event_id = read_count(object["last_event_id"]);
  for (const EventRow& row : save.events) {
    progress.world.last_event_id = std::max(progress.world.last_event_id, row.id);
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
