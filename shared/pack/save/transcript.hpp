// An interlude's transcript in a save.
#pragma once

#include <array>
#include <string_view>

#include "shared/campaign/transcript.hpp"
#include "shared/pack/json/node.hpp"

namespace guandu::pack {

// These go by the order of their variants and enumerations.
inline constexpr std::array<std::string_view, 4> beat_types{"talk", "message", "joining", "battle"};
inline constexpr std::array<std::string_view, 5> action_types{"effect", "add_hp", "attack", "hurt",
                                                              "die"};
inline constexpr std::array<std::string_view, 3> outcome_names{"win", "loss", "draw"};

Json json_of_transcript(const campaign::Transcript& transcript);
// An imported one that names an officer or class that `defs` lacks is dropped, with a warning.
campaign::Transcript read_transcript(const Node& node, const Definitions& defs);

}  // namespace guandu::pack
