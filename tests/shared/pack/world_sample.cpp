#include "world_sample.hpp"

#include <stdexcept>

#include "shared/campaign/story.hpp"
#include "shared/world/census.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {

Sample world_sample() {
  static const pack::Files added = read_pack_files(source_path("tests/shared/pack/world_sample"));
  Sample sample;
  for (const auto& [path, bytes] : added) sample.put(path, bytes);
  return sample.set(officers_file, "/li_dian/auto_skill",
                    R"({"kind": "heal", "chance": 30, "count": 2, "amount": 25})");
}

Sample sample_with_script(std::string script) {
  return world_sample()
      .drop(siege_file, "/briefing")
      .drop(siege_file, "/deployments/1")
      .put(ferry_file, std::move(script));
}

Party::Party(const Sample& sample, std::uint64_t seed) : pack(sample.pack()) {
  auto founded = campaign::found_story(*pack, pack->campaigns.at("war"), numbered_seed(seed));
  if (!founded) throw std::runtime_error(founded.error());
  progress = std::move(founded->progress);
  events = std::move(founded->events);
}

Party& Party::win(const std::string& scenario_id) {
  campaign::take_result(progress, *pack,
                        {.scenario_id = scenario_id, .won = true, .inventory = progress.inventory},
                        0);
  return *this;
}

Party& Party::choose(const std::string& choice_id) {
  if (campaign::choose(progress, *pack, choice_id) != allowed) throw std::runtime_error("refused");
  return *this;
}

world::Ledger Party::step() {
  auto passed = campaign::pass_time({progress, events}, *pack);
  if (!passed) throw std::runtime_error(passed.error());
  progress = std::move(passed->progress);
  events = std::move(passed->events);
  return passed->ledger;
}

Party& Party::wait_for_camp() {
  while (campaign::stage_of(progress) == campaign::Stage::calendar) step();
  return *this;
}

const world::City& Party::city(const std::string& name) const {
  return progress.world.cities.at(number_of(world::city_named(progress.world, name)) - 1);
}

}  // namespace guandu::test
