#include "shared/pack/read/campaign.hpp"

#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/layout.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

class CampaignReader {
 public:
  CampaignReader(Shelf& shelf, Scenarios& scenarios, const Atlas& atlas, const Catalog& catalog)
      : shelf_(shelf), scenarios_(scenarios), atlas_(atlas), catalog_(catalog) {}

  CampaignDraft read(const std::string& path) {
    const Node file = shelf_.open(path);
    Object object = file.required().object(shapes::campaign);
    CampaignDraft draft{
        {.id = object["id"].id().value_or(stem_of(path))}, object["id"], object["world"]};
    Campaign& campaign = draft.campaign;
    campaign.title = object["title"].filled_text().value_or(campaign.id);
    read_setting(draft);

    campaign.initial_joined_officers =
        catalog_.officers.read_set(object["initial_joined_officers"]);
    const Node list = object["scenarios"].required();
    if (list.is(Json::Kind::list) && list.is_empty()) list.fault("a campaign needs a scenario");
    for (const Node& entry : list.tuple()) {
      const std::size_t before = draft.scenarios.size();
      if (entry.required()) read_chapter(entry, draft);
      if (!draft.gap && draft.scenarios.size() == before) draft.gap = before;
    }
    if (draft.scenarios.empty()) draft.gap = 0;
    draft.all_founders_read = object && object["initial_joined_officers"].is_sound();
    if (!list.is(Json::Kind::list) || list.is_empty()) chapter_ids_.complete = false;

    const auto start_date = read_date(object["start_date"]);
    date_chapters(start_date, draft);
    read_start(object, start_date, campaign);
    RowReader rows(catalog_.items, cities_, limits::actions_per_row);
    campaign.events = rows.read_rows(object["events"]);
    draft.flags = rows.flags();
    return draft;
  }

 private:
  const ScenarioDraft* scenario_at(const Node& node) {
    const auto path = read_pack_path(node, "scenarios/NAME.json");
    if (!path) return nullptr;
    const FileRole role = role_of(*path);
    if (!shelf_.has(*path)) {
      const auto meant = likely_meant(*path, names_in(scenarios_.by_path));
      node.fault(fmt::format("the pack has no file {}{}", ticked(*path),
                             meant ? "; did you mean " + ticked(*meant) + "?" : ""));
    } else if (role != FileRole::scenario && role != FileRole::none) {
      node.fault(fmt::format("{} is not a scenario file", ticked(*path)));
    } else {
      return &scenarios_.open(*path, shelf_, catalog_);
    }
    return nullptr;
  }

  void read_setting(CampaignDraft& draft) {
    Campaign& campaign = draft.campaign;
    cities_.complete = !draft.world_key;
    Object object = draft.world_key.object(shapes::campaign_world);
    Register worlds = Register::of("world", atlas_.worlds);
    worlds.complete = atlas_.all_worlds_read;
    campaign.world_id = worlds.read(object["id"].required());
    assign(campaign.nation, object["nation"].text());
    assign(campaign.income_percent, object["income_percent"].integer(0, 100));
    if (campaign.income_percent > 0 && !object["nation"]) {
      object["income_percent"].mistake("`income_percent` needs a `nation` whose income it shares");
    }
    draft.world = find_by_id(atlas_.worlds, campaign.world_id);
    if (draft.world == nullptr) return;
    cities_ = draft.world->cities;
    if (object["nation"].is(Json::Kind::string)) {
      draft.world->nations.check(object["nation"], campaign.nation);
    }
  }

  std::string read_chapter_city(const Node& node, const CampaignDraft& draft) const {
    if (draft.world_key) return cities_.read(node);
    if (node.text()) node.warn("`city` has no effect in a campaign without a `world`");
    return {};
  }

  void read_chapter(const Node& entry, CampaignDraft& draft) {
    const bool bare_id = entry.is(Json::Kind::string);
    Object object =
        bare_id ? entry.nothing().object(shapes::chapter) : entry.object(shapes::chapter);
    const Node id_node = bare_id ? entry : object["id"];
    const auto id = object["path"] ? id_node.id() : id_node.required().id();
    const auto title = object["title"].filled_text();
    const std::string city = read_chapter_city(object["city"], draft);
    const ScenarioDraft* found = nullptr;
    if (object["path"]) {
      found = scenario_at(object["path"]);
    } else if (id) {
      found = scenarios_.named(id_node, *id);
    }
    if (found == nullptr || !found->file.is(Json::Kind::object)) {
      chapter_ids_.complete = false;
      return;
    }
    const Scenario& scenario = found->scenario;
    if (id && *id != scenario.id) {
      id_node.fault(fmt::format("this chapter is {}, but the scenario in {} has the id {}",
                                ticked(*id), ticked(found->file.document().file()),
                                ticked(scenario.id)));
      chapter_ids_.complete = false;
    } else if (!chapter_ids_.ids.try_emplace(scenario.id).second) {
      entry.fault(fmt::format("duplicate scenario id {} in this campaign", ticked(scenario.id)));
    } else {
      draft.campaign.chapters.push_back({scenario.id, title.value_or(scenario.name), {}, city});
      draft.scenarios.push_back(found);
      entries_.push_back(entry);
    }
  }

  static void check_gap(const Node& node, Date from, Date to, std::string_view before) {
    if (months_from(from, to) > limits::months_between) {
      node.fault(fmt::format("{} is more than {} months after {}, {}", spelt(to),
                             limits::months_between, before, spelt(from)));
    } else if (to < from) {
      node.warn(fmt::format("{} is earlier than {}, {}; the calendar never runs backwards",
                            spelt(to), before, spelt(from)));
    }
  }

  void date_chapters(std::optional<Date> start_date, CampaignDraft& draft) const {
    std::vector<Chapter>& chapters = draft.campaign.chapters;
    for (std::size_t i = 0; i < chapters.size(); ++i) {
      const ScenarioDraft& source = *draft.scenarios[i];
      const Date next = i == 0 ? start_date.value_or(Date{}) : month_after(chapters[i - 1].date);
      chapters[i].date = source.scenario.date.value_or(next);
      if (i > 0 && source.scenario.date) {
        check_gap(source.date, chapters[i - 1].date, chapters[i].date, "the chapter before");
      } else if (chapters[i].date == Date{limits::year + 1, 1}) {
        entries_[i].fault(fmt::format("this chapter falls after the year {}", limits::year));
      }
    }
  }

  void read_start(Object& object, std::optional<Date> start_date, Campaign& campaign) const {
    const Node node = object["start_scenario"];
    campaign.start_scenario = chapter_ids_.read(node);
    if (campaign.chapters.empty()) return;
    if (!node) campaign.start_scenario = campaign.chapters[0].scenario_id;
    const Chapter* start =
        find_where(campaign.chapters, &Chapter::scenario_id, campaign.start_scenario);
    if (start == nullptr) return;
    if (start != campaign.chapters.data()) {
      node.warn(fmt::format("the campaign starts after {}, which is then played last",
                            ticked(campaign.chapters[0].scenario_id)));
    }
    campaign.start_date = start_date.value_or(start->date);
    check_gap(object["start_date"], campaign.start_date, start->date, "`start_date`");
  }

  Shelf& shelf_;
  Scenarios& scenarios_;
  const Atlas& atlas_;
  const Catalog& catalog_;
  // Those of its world.
  Register cities_{"city"};
  Register chapter_ids_{"chapter"};
  // One for each chapter.
  std::vector<Node> entries_;
};

}  // namespace

const ScenarioDraft& Scenarios::open(const std::string& path, Shelf& shelf,
                                     const Catalog& catalog) {
  if (const ScenarioDraft* known = find_by_id(by_path, path)) return *known;
  ScenarioDraft& draft =
      by_path.emplace(path, read_scenario(shelf.open(path), stem_of(path), catalog)).first->second;
  read_interlude(draft, shelf, scripts);
  if (const auto [first, fresh] = by_id.emplace(draft.scenario.id, &draft); !fresh) {
    draft.id.fault(fmt::format("duplicate scenario id {}; {} has it too", ticked(draft.scenario.id),
                               ticked(first->second->file.document().file())));
  }
  return draft;
}

const ScenarioDraft* Scenarios::named(const Node& node, const std::string& id) const {
  if (const auto* found = find_by_id(by_id, id)) return *found;
  const bool all_parsed = std::ranges::all_of(
      by_path, [](const auto& file) { return file.second.file.is(Json::Kind::object); });
  if (all_parsed) node.report_unknown(Finding::fault, "scenario", id, names_in(by_id));
  return nullptr;
}

CampaignDraft read_campaign(const std::string& path, Shelf& shelf, Scenarios& scenarios,
                            const Atlas& atlas, const Catalog& catalog) {
  return CampaignReader(shelf, scenarios, atlas, catalog).read(path);
}

}  // namespace guandu::pack
