// What reading and writing a save have to agree on.
#pragma once

#include "shared/pack/read/catalog.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::pack {

// Version 1 is the single-player `campaign_save.json`.
inline constexpr int save_version = 2;

// Leaves room to count on from any number that a save holds.
inline constexpr int max_saved_count = 2'000'000'000;

// A number that play can take beyond what an imported file may claim.
int read_bounded(const Node& node, Range imported, Range stored, int otherwise = 0);

void read_inventory(const Node& counts, const Node& gear, const Node& last_serial,
                    const Catalog& catalog, Inventory& inventory);
// `details` may give its `enhancement` and `wear`.
std::optional<Gear> read_gear(const Node& item_id, Object& details, const Catalog& catalog);
Roster read_roster(const Node& node, const Pack& pack, const Catalog& catalog);

}  // namespace guandu::pack
