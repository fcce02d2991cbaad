#include "shared/pack/lone_scenario.hpp"

#include "shared/pack/check/checks.hpp"
#include "shared/pack/read/layout.hpp"

namespace guandu::pack {
namespace {

constexpr std::string_view lone_path = "scenarios/scenario.json";

// Takes the script for one that could not be parsed, of which nothing is known or said.
void read_interlude_without_script(ScenarioDraft& draft) {
  Scripts scripts;
  for (const Json& member : draft.interlude->json().children) {
    Document unreported("", std::optional(member), Origin::stored);
    if (const auto path = read_pack_path(Node(unreported), "")) scripts.try_emplace(*path);
  }
  const Files none;
  Shelf shelf(none);
  read_interlude(draft, shelf, scripts);
}

ScenarioDraft read_lone_scenario(Document& document, const Catalog& catalog) {
  ScenarioDraft draft = read_scenario(Node(document), stem_of(lone_path), catalog);
  if (draft.interlude) read_interlude_without_script(draft);
  // Checks that pair units up are affordable only within the limit.
  if (draft.units.ids.size() > max_units_in_battle) return draft;
  check_arrivals(draft);
  const auto reach =
      draft.map_sized && draft.all_units_read ? std::make_unique<Reach>(draft) : nullptr;
  check_objectives(draft, reach.get());
  check_guards(draft, reach.get());
  return draft;
}

// A pack has to offer something to play.
Json campaign_of_one(const std::string& scenario_id) {
  Json chapters = Json::list();
  chapters.push(Json::string(scenario_id));
  Json campaign = Json::object();
  campaign.set("scenarios", std::move(chapters));
  return campaign;
}

}  // namespace

Groundwork groundwork_of(std::string_view canonical) {
  const Document whole("pinned pack", canonical, Origin::stored);
  Groundwork groundwork;
  for (const Json& file : whole.root()->children) {
    if (role_of(file.key) == FileRole::definitions) groundwork.files.set(file.key, file);
  }
  Shelf shelf(groundwork.files);
  if (shelf.has(rules_file)) read_rules(shelf.open(rules_file), groundwork.catalog);
  for (std::size_t i = 0; i < required_readers.size(); ++i) {
    required_readers.at(i)(shelf.open(required_files.at(i)), groundwork.catalog);
  }
  return groundwork;
}

std::vector<Problem> check_lone_scenario(const Groundwork& groundwork, std::string_view bytes) {
  Document document(std::string(lone_path), bytes, Origin::outside);
  read_lone_scenario(document, groundwork.catalog);
  return document.problems();
}

Loaded load_lone_scenario(const Groundwork& groundwork, std::string_view bytes) {
  Document document(std::string(lone_path), bytes, Origin::outside);
  const ScenarioDraft draft = read_lone_scenario(document, groundwork.catalog);
  if (document.has_errors()) return {.problems = document.problems()};

  Json scenario = *document.root();
  if (draft.interlude) {
    std::erase_if(scenario.children,
                  [&](const Json& member) { return member.key == draft.interlude->key(); });
  }
  Json files = groundwork.files;
  files.set(lone_path, std::move(scenario));
  files.set("campaign/lone.json", campaign_of_one(draft.scenario.id));
  // A file that nothing reads, which a folder's pack would have left out.
  files.set("lone", Json::object());
  return load_pinned(canonical_json(files));
}

}  // namespace guandu::pack
