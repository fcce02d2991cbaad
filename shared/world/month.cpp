#include "shared/world/month.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/world/syntax.hpp"

namespace guandu::world {
namespace {

std::string describe_stop(const EventRow& row, const RowError& error) {
  const std::string part = error.action ? fmt::format("action {}", *error.action + 1) : "condition";
  return fmt::format("event row {}, {}: {}", row.id, part, error.message);
}

// Returns why the month has to stop, if it does.
std::optional<std::string> dispatch(EventTarget target, std::span<const EventRow> rows,
                                    Month& month) {
  std::vector<const EventRow*> queue;
  for (const EventRow& row : rows) {
    if (row.target == target) queue.push_back(&row);
  }
  std::ranges::sort(queue, [](const EventRow* left, const EventRow* right) {
    return std::pair(right->priority, left->id) < std::pair(left->priority, right->id);
  });

  const Env env{month.date};
  for (const EventRow* row : queue) {
    const CompiledRow compiled = compile(*row);
    if (!compiled.errors.empty()) return describe_stop(*row, compiled.errors.front());
    if (!compiled.condition(env)) continue;
    for (const Effect& effect : compiled.effects) effect(month, row->id);
  }
  return std::nullopt;
}

}  // namespace

Result<Month, std::string> run_month(Date date, std::span<const EventRow> rows) {
  Month month{.date = date};
  if (auto stop = dispatch(EventTarget::pre_month, rows, month)) return std::move(*stop);
  month.date = month_after(date);
  if (auto stop = dispatch(EventTarget::month, rows, month)) return std::move(*stop);
  return month;
}

}  // namespace guandu::world
