// What reading and writing a save have to agree on.
#pragma once

#include "shared/pack/read/catalog.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::pack {

// Version 1 is the single-player `campaign_save.json`.
inline constexpr int save_version = 2;

// Of any one list or table in an imported file, so that a save stays cheap to store.
inline constexpr int max_imported_entries = 9999;

// Both leave room to count on: an imported number in the save, and a stored one in an int.
inline constexpr int max_imported_count = 1'000'000'000;
inline constexpr int max_saved_count = 2'000'000'000;

// A number that play can take beyond what an imported file may claim.
int read_bounded(const Node& node, Range imported, Range stored, int otherwise = 0);
// A number that may have been earned under an older pack: above this pack's `cap` it is kept,
// with a warning.
int read_earned(const Node& node, int cap, int limit, int otherwise = 0);
// A counter, which is `least` if left out.
int read_count(const Node& node, int least = 0);

void read_inventory(const Node& counts, const Node& gear, const Node& last_serial,
                    const Catalog& catalog, Inventory& inventory);
// `details` may give its `enhancement` and `wear`.
std::optional<Gear> read_gear(const Node& item_id, Object& details, const Catalog& catalog);
Roster read_roster(const Node& node, const Pack& pack, const Catalog& catalog);

}  // namespace guandu::pack
