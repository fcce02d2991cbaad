// Which files of a folder belong to the pack.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/pack/json/node.hpp"

namespace guandu::pack {

inline constexpr std::string_view rules_file = "defs/rules.json";
inline constexpr std::array<std::string_view, 5> required_files{
    "defs/terrain.json", "defs/skills.json", "defs/items.json", "defs/classes.json",
    "defs/officers.json"};

enum class FileRole : std::uint8_t { definitions, campaign, scenario, map, world, none };

FileRole role_of(std::string_view path);
// `001` for `scenarios/001.json`.
std::string stem_of(std::string_view path);

// The path within the pack that `node` names; one that leaves the pack is reported.
std::optional<std::string> read_pack_path(const Node& node, std::string_view example);

// Why a file that is not read looks as if it was meant to be; empty if it does not.
std::string why_stray(std::string_view path);

}  // namespace guandu::pack
