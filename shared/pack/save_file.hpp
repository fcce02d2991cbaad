// A save as JSON: what the database keeps, and what players export and import.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/campaign/progress.hpp"
#include "shared/pack/problem.hpp"
#include "shared/world/history.hpp"

namespace guandu::pack {

struct SaveFile {
  std::string name;
  campaign::Progress progress;
  std::vector<EventRow> events;
  std::vector<world::Notice> history;

  bool operator==(const SaveFile&) const = default;
};

struct LoadedSave {
  // Unset if any problem is an error.
  std::optional<SaveFile> save;
  std::vector<Problem> problems;
};

// Indented, for people. The world's seed is a secret, and is left out.
std::string write_save_file(const SaveFile& save);
// Checks everything against `pack`, as untrusted input.
LoadedSave read_save_file(std::string_view bytes, const Pack& pack);

// The same keys without name, world, events and history, on one line: the `save.progress` column.
// The world's date and last event id are among them.
std::string write_progress(const campaign::Progress& progress);
// Reads what write_progress wrote. Only `progress` is filled.
LoadedSave read_progress(std::string_view text, const Pack& pack);

// All the rest of a world, its seed included, on one line: the `world.state` column.
std::string write_world(const world::World& world);
// Reads what write_world wrote, and takes the date and last event id from `dated`.
Result<world::World, Problem> read_world(std::string_view text, const world::World& dated);

}  // namespace guandu::pack
