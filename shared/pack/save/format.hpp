// What reading and writing a save have to agree on.
#pragma once

#include "shared/pack/limits.hpp"
#include "shared/pack/read/catalog.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::pack {

// Version 1 is the single-player `campaign_save.json`.
inline constexpr int save_version = 2;

// Of any one list or table in an imported file, so that a save stays cheap to store.
inline constexpr int max_imported_entries = 9999;

inline constexpr std::size_t max_imported_notices = 50'000;

// Both leave room to count on: an imported number in the save, and a stored one in an int.
inline constexpr int max_imported_count = 1'000'000'000;
inline constexpr int max_saved_count = 2'000'000'000;

// The calendar can run on past the last date that a pack may name.
inline constexpr int last_saved_year = limits::year + 1000;

// These four read a value that has to be there.
inline int read_figure(const Node& node, Range range) {
  return node.required().integer(range.min, range.max).value_or(range.min);
}
inline std::string read_words(const Node& node) { return node.required().text().value_or(""); }

template <std::size_t Count>
std::optional<std::size_t> read_index(const Node& node, std::string_view what,
                                      const std::array<std::string_view, Count>& names) {
  return node.required().one_of(what, Names(names.begin(), names.end()));
}

template <typename Read>
auto read_each(const Node& list, std::size_t most, Read read) {
  std::vector<decltype(read(list))> values;
  for (const Node& element : list.required().at_most(most).list()) values.push_back(read(element));
  return values;
}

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

// Text that is no JSON is kept as text, so that an export loses nothing.
Json embedded(const std::string& text);
std::vector<EventRow> read_saved_rows(const Node& list, const Definitions& defs);
// Every row can write to the chronicle every month, so a small file could fill a disk.
void check_foreign_rows(const Node& node, const std::vector<EventRow>& rows,
                        const Campaign& campaign, const Pack& pack);

}  // namespace guandu::pack
