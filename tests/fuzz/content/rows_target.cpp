#include "shared/world/events/defaults.hpp"
#include "shared/world/events/rows.hpp"
#include "tests/fuzz/content/oracles.hpp"
#include "tests/fuzz/content/samples.hpp"
#include "tests/fuzz/content/targets.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"
#include "tests/support/files.hpp"

namespace guandu::fuzz {
namespace {

std::vector<EventRow> rows_in(std::string_view input, int last_id) {
  std::vector<EventRow> rows;
  for (const std::string& line : split(input, "\n")) {
    std::vector<std::string> fields = split(line, "\t");
    fields.resize(3);
    rows.push_back({.id = ++last_id,
                    .target = event_target_named(fields[0]).value_or(EventTarget::month),
                    .condition = fields[1],
                    .actions = fields[2]});
  }
  return rows;
}

bool can_run(const EventRow& row) {
  const std::vector<world::RowError> errors = world::check_row(row);
  for (const world::RowError& error : errors) {
    require(!error.message.empty(), "an error in a row has a message");
  }
  const bool condition_is_sound = errors.empty() || errors.front().action;
  require(!!world::evaluate(row.condition, {.date = {190, 1}}) == condition_is_sound,
          "a condition can be tried out if it passes the check, and only then");
  return errors.empty();
}

// The claims take a city, destroy two nations and, unless a row interferes, unite the realm.
campaign::Passage story_on_the_eve_of_all_targets() {
  campaign::Passage story = sample_story();
  story.progress.world.date = {193, 12};
  story.progress.claims = {{"Mill", "Port", "Steppe", "Gate", "Marsh"}, {"Wu"}};
  return story;
}

void check_run(campaign::Passage story, const std::vector<EventRow>& rows) {
  for (const EventRow& row : rows) story.events.insert(row);
  story.progress.world.last_event_id = rows.back().id;
  const auto later = after_months(std::move(story), sample_pack(), 2);
  if (later) {
    check_storable(later->progress, sample_pack());
    return;
  }
  const auto is_about = [&](const char* words) {
    return later.error().find(words) != std::string::npos;
  };
  require(is_about("unknown item") || is_about("no room") || is_about("in one month"),
          "rows that pass the check halt only at a missing item or a limit", later.error());
}

Reach run_rows(std::string_view input) {
  std::vector<EventRow> rows = rows_in(input, sample_story().progress.world.last_event_id);
  std::erase_if(rows, [](const EventRow& row) { return !can_run(row); });
  if (rows.empty()) return Reach::refused;
  check_run(sample_story(), rows);
  check_run(story_on_the_eve_of_all_targets(), rows);
  return Reach::played;
}

// With the actions and conditions that the test packs do not use.
constexpr std::array rare_rows{
    "MONTH\t[\"xor\",[\"Flag\",\"a\",\">\",1],[\"not\",false],[\"ConstBool\",false]]\t"
    R"([["RaiseInvader",10,-1.2],["RaiseNPCNation"],["CreateAdminNPC"],["LostUniqueItem",0.5]])",
    "PRE_MONTH\t[\"or\",[\"Interval\",190,1,1,200,null],[\"Flag\",\"b\",\"x\"]]\t"
    R"([["CreateManyNPC",3,2],["BlockScoutAction",true],["UnblockScoutAction"],["SetFlag","a",2]])",
    "OCCUPY_CITY\ttrue\t"
    R"([["ChangeCity","free",{"pop":"50%","agri":"+9","def":"/2","wall":0.5,"trade":null}]])",
    "DESTROY_NATION\ttrue\t"
    R"([["RegNPC",0,"Ma",null,"Wei","Keep",70,70,70,3,160,191],["GrantItem","sword",2]])",
    "UNITED\ttrue\t"
    R"([["RegNeutralNPC",0,"Lu",null,1,2,9,9,9],["OpenNationBetting",1,9],["FinishNationBetting",1]])",
    "MONTH\ttrue\t"
    R"([["AutoDeleteInvader",2],["InvaderEnding"],["GrantGold",-5]])"};

}  // namespace

Target rows_target() {
  std::vector<EventRow> rows = world::default_rows();
  const auto small = pack::load(test::small_pack_files()).pack;
  for (const Pack* source : {small.get(), &sample_pack()}) {
    for (const auto& [id, scenario] : source->worlds) {
      const Timeline& timeline = scenario.timeline;
      rows.insert(rows.end(), timeline.events.begin(), timeline.events.end());
      rows.insert(rows.end(), timeline.initial_events.begin(), timeline.initial_events.end());
    }
  }
  std::vector<std::string> seeds(rare_rows.begin(), rare_rows.end());
  for (const EventRow& row : rows) {
    seeds.push_back(std::string(name_of(row.target)) + '\t' + row.condition + '\t' + row.actions);
  }
  return text_target(run_rows, std::move(seeds), world::action_names());
}

}  // namespace guandu::fuzz
