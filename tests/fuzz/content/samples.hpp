// The packs of the loader's own tests, as the ground that inputs are tried on.
#pragma once

#include <string>
#include <string_view>

#include "shared/campaign/calendar.hpp"
#include "shared/pack/load.hpp"

namespace guandu::fuzz {

// Battles of every kind, and no world.
const pack::Files& battle_files();
// The same definitions with a world, a story script and the campaign `war`.
const pack::Files& world_files();
// Of both.
const Pack& sample_pack();
// `war`, just founded.
const campaign::Passage& sample_story();

std::string on_one_line(std::string_view json);

}  // namespace guandu::fuzz
