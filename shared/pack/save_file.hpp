// A save as JSON: what the database keeps, and what players export and import.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// Indented, for people.
std::string write_save_file(const SaveFile& save);
// Checks everything against `pack`, as untrusted input.
LoadedSave read_save_file(std::string_view bytes, const Pack& pack);

// The same keys without name, events and history, on one line: the `save.progress` column.
std::string write_progress(const campaign::Progress& progress);
// Reads what write_progress wrote. Only `progress` is filled.
LoadedSave read_progress(std::string_view text, const Pack& pack);

}  // namespace guandu::pack
