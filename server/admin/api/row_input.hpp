// Event rows as admins give them, checked as a pack's are and against the save's own content.
#pragma once

#include <string>
#include <vector>

#include "server/admin/api/save_access.hpp"

namespace guandu::admin {

struct CheckedRows {
  // Their ids mean nothing yet.
  std::vector<EventRow> rows;
  std::vector<std::string> warnings;
};

// These two throw Refused, with every problem.
// One row, from the call's arguments. A part that is not given has a harmless value.
CheckedRows row_in_arguments(const Call& call, const OpenedSave& save);
CheckedRows rows_in_file(const std::string& file, const OpenedSave& save);

}  // namespace guandu::admin
