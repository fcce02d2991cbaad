#include <utility>

#include "shared/pack/load.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"
#include "shared/pack/save/transcript.hpp"

namespace guandu::pack {
namespace {

Json json_of(int number) { return Json::number(number); }
Json json_of(SeatId seat) { return Json::number(number_of(seat)); }
Json json_of(const std::string& text) { return Json::string(text); }
Json json_of(const FlagValue& value);
Json json_of(const Career& career);
Json json_of(const StoredGear& stored);
Json json_of(const Advancement& advancement);
Json json_of(const EventRow& row);
Json json_of(const world::Notice& notice);

template <typename Value>
Json json_of(const std::vector<Value>& values) {
  Json list = Json::list();
  for (const Value& value : values) list.push(json_of(value));
  return list;
}

template <typename Value>
Json json_of(const ById<Value>& values) {
  Json object = Json::object();
  for (const auto& [id, value] : values) object.set(id, json_of(value));
  return object;
}

Json json_of(Date date) { return json_of(std::vector{date.year, date.month}); }

Json json_of(const Stats& stats) {
  Json object = Json::object();
  for (const Stat stat : all_stats) object.set(key_of(stat), json_of(stats[stat]));
  return object;
}

Json json_of(const FlagValue& value) {
  if (const bool* truth = std::get_if<bool>(&value)) return Json::boolean(*truth);
  if (const int* number = std::get_if<int>(&value)) return json_of(*number);
  return json_of(std::get<std::string>(value));
}

Json with_gear(Json object, const Gear& gear) {
  object.set("item_id", json_of(gear.item_id));
  object.set("enhancement", json_of(gear.enhancement));
  object.set("wear", json_of(gear.wear));
  return object;
}

Json json_of(const StoredGear& stored) {
  Json object = Json::object();
  object.set("serial", Json::number(static_cast<std::uint32_t>(stored.serial)));
  return with_gear(std::move(object), stored.gear);
}

Json json_of(const Career& career) {
  Json equipment = Json::object();
  for (const Slot slot : all_slots) {
    const auto& gear = career.equipment[slot];
    equipment.set(key_of(slot), gear ? with_gear(Json::object(), *gear) : Json{});
  }
  Json object = Json::object();
  object.set("class_id", json_of(career.class_id));
  object.set("level", json_of(career.level));
  object.set("exp", json_of(career.exp));
  object.set("base", json_of(career.base));
  object.set("growth", json_of(career.growth));
  object.set("skills", json_of(career.skills));
  object.set("equipment", std::move(equipment));
  return object;
}

Json json_of(const Advancement& advancement) {
  Json object = Json::object();
  object.set("name", json_of(advancement.name));
  object.set("level", json_of(advancement.level));
  object.set("promoted_to", json_of(advancement.promoted_to));
  object.set("gains", json_of(advancement.gains));
  return object;
}

Json json_of(const campaign::Report& report) {
  Json object = Json::object();
  object.set("scenario_id", json_of(report.scenario_id));
  object.set("advancements", json_of(report.advancements));
  object.set("history_before", json_of(report.history_before));
  object.set("interlude", json_of_transcript(report.interlude));
  return object;
}

Json json_of(const Claims& claims) {
  Json object = Json::object();
  object.set("cities", json_of(claims.cities));
  object.set("nations", json_of(claims.nations));
  return object;
}

Json without_seed(const world::World& world) {
  Json object = embedded(write_world(world));
  std::erase_if(object.children, [](const Json& member) { return member.key == "seed"; });
  return object;
}

Json json_of(const EventRow& row) {
  Json object = Json::object();
  object.set("id", json_of(row.id));
  object.set("target", Json::string(name_of(row.target)));
  object.set("priority", json_of(row.priority));
  object.set("condition", embedded(row.condition));
  object.set("actions", embedded(row.actions));
  return object;
}

Json json_of(const world::Notice& notice) {
  Json object = Json::object();
  object.set("date", json_of(notice.date));
  object.set("type", json_of(notice.type));
  object.set("text", json_of(notice.text));
  return object;
}

Json versioned() {
  Json object = Json::object();
  object.set("save_version", json_of(save_version));
  return object;
}

void add_progress(Json& object, const campaign::Progress& progress) {
  object.set("campaign_id", json_of(progress.campaign_id));
  object.set("current_scenario_id", json_of(progress.current_scenario_id));
  object.set("completed_scenarios", json_of(progress.completed_scenarios));
  object.set("date", json_of(progress.world.date));
  object.set("target_date", json_of(progress.target_date));
  object.set("gold", json_of(progress.gold));
  object.set("inventory", json_of(progress.inventory.consumables));
  object.set("gear", json_of(progress.inventory.gear));
  object.set("last_serial", Json::number(progress.inventory.last_serial));
  object.set("bought", json_of(progress.bought));
  object.set("joined_officers", json_of(progress.joined_officers));
  object.set("roster", json_of(progress.roster));
  object.set("owners", json_of(progress.owners));
  object.set("flags", json_of(progress.flags));
  object.set("pending_post_battle_choice_scenario_id",
             json_of(progress.pending_choice_scenario_id));
  object.set("applied_post_battle_choices", json_of(progress.applied_choices));
  object.set("claims", json_of(progress.claims));
  object.set("report", progress.report ? json_of(*progress.report) : Json{});
  object.set("last_event_id", json_of(progress.world.last_event_id));
}

Json json_of_file(const SaveFile& save) {
  Json object = versioned();
  object.set("name", json_of(save.name));
  add_progress(object, save.progress);
  object.set("world", without_seed(save.progress.world));
  object.set("events", json_of(save.events));
  object.set("history", json_of(save.history));
  return object;
}

std::size_t values_in(const Json& json) {
  std::size_t count = 1;
  for (const Json& child : json.children) count += values_in(child);
  return count;
}

bool can_be_imported(std::size_t bytes, std::size_t values, std::size_t notices) {
  return bytes <= max_file_bytes && values <= limits::values_per_file &&
         notices <= max_imported_notices;
}

// With as much of the end of its chronicle as an import takes, after a line that says so.
SaveFile abridged(SaveFile save) {
  const std::vector<world::Notice> history = std::exchange(save.history, {});
  const auto remark = [&](std::size_t count) -> world::Notice {
    return {history.front().date, 0,
            std::to_string(count) + " lines are left out here, for which a save file has no room."};
  };
  save.history = {remark(history.size())};
  const Json rest = json_of_file(save);
  std::size_t bytes = canonical_json(rest).size();
  std::size_t values = values_in(rest);
  auto first = history.end();
  for (; first != history.begin(); --first) {
    const Json entry = json_of(*std::prev(first));
    bytes += canonical_json(entry).size() + 1;
    values += values_in(entry);
    if (!can_be_imported(bytes, values, history.end() - first + 2)) break;
  }
  const auto left_out = static_cast<int>(first - history.begin());
  save.history = {remark(left_out)};
  save.history.insert(save.history.end(), first, history.end());
  if (auto& report = save.progress.report; report && report->history_before > 0) {
    report->history_before = std::max(1, report->history_before - left_out + 1);
  }
  return save;
}

}  // namespace

std::string write_save_file(const SaveFile& save) {
  const Json object = json_of_file(save);
  const std::size_t values = values_in(object);
  for (const auto write : {indented_json, canonical_json}) {
    std::string file = write(object);
    if (can_be_imported(file.size(), values, save.history.size())) return file;
  }
  return canonical_json(save.history.empty() ? object : json_of_file(abridged(save)));
}

std::string write_progress(const campaign::Progress& progress) {
  Json object = versioned();
  add_progress(object, progress);
  return canonical_json(object);
}

}  // namespace guandu::pack
