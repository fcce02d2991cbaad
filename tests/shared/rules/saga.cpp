#include "saga.hpp"

#include <gtest/gtest.h>

namespace guandu::test {

Saga::Saga() {
  Field field("Az BC");
  field.make_every_blow_land();
  for (const auto& [letter, officer] : {std::pair{'A', "cao"}, {'B', "dun"}, {'C', "yuan"}}) {
    field[letter].officer_id = officer;
    field[letter].class_id = "";
    field[letter].requires_joined = letter != 'A';
  }
  field['z'].base[Stat::hp] = 1;

  const Campaign campaign{
      .id = "saga",
      .start_scenario = "one",
      .start_date = {184, 5},
      .initial_joined_officers = {"cao", "dun"},
      .chapters = {
          {"one", "One", {184, 5}}, {"two", "Two", {184, 8}}, {"three", "Three", {185, 1}}}};
  pack->defs = field.defs;
  pack->campaigns[campaign.id] = campaign;
  for (const Chapter& chapter : campaign.chapters) {
    field.scenario.id = chapter.scenario_id;
    pack->scenarios[chapter.scenario_id] = field.scenario;
  }
  progress = campaign::new_progress(campaign);
}

Game Saga::march(const std::string& id) const {
  const auto setup =
      campaign::set_out(progress, id.empty() ? progress.current_scenario_id : id, numbered_seed(1));
  Game game{battle::open_battle(pack, *setup), {}};
  game.end_phase();
  return game;
}

void Saga::win(Game game) {
  game.attack('A', 'z');
  EXPECT_EQ(game.winner(), Team::player);
  campaign::take_result(progress, *pack, campaign::result_of(game.state), 0);
}

void Saga::advance(Game game) {
  win(std::move(game));
  progress.date = progress.target_date;
}

Serial Saga::acquire(Gear gear) {
  store(progress.inventory, std::move(gear));
  return progress.inventory.gear.back().serial;
}

}  // namespace guandu::test
