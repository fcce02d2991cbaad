#include "shared/pack/json/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/limits.hpp"
#include "shared/pack/load.hpp"

namespace guandu::pack {

Document::Document(std::string file, std::string_view bytes, Origin origin, Repeats repeats)
    : file_(std::move(file)), origin_(origin) {
  if (!is_stored() && bytes.size() > max_file_bytes) {
    report(Finding::fault, nullptr, {}, "the file is larger than 4 MiB");
    return;
  }
  // A pinned pack holds all its files in one object, one level deeper.
  Parsed parsed = is_stored() ? parse_json(bytes, limits::depth + 1, bytes.size())
                              : parse_json(bytes, limits::depth, limits::values_per_file);
  root_ = std::move(parsed.root);
  for (SyntaxError& error : parsed.errors) {
    report(Finding::fault, nullptr, error.at, std::move(error.message));
  }
  if (root_ && repeats == Repeats::anywhere) report_repeats(*root_);
}

Document::Document(std::string file, std::optional<Json> root, Origin origin)
    : file_(std::move(file)), origin_(origin), root_(std::move(root)) {}

void Document::report(Finding finding, const Json* json, Position at, std::string message) {
  if (finding != Finding::fault && is_stored()) return;
  const Severity severity = finding == Finding::warning ? Severity::warning : Severity::error;
  ++found_;
  if (finding == Finding::fault) ++faults_;
  if (severity == Severity::error) has_errors_ = true;
  if (!is_full()) {
    problems_.push_back({severity, printable(file_), at.line, at.column,
                         json == nullptr ? "" : path_to(*json), std::move(message)});
  } else if (!overflow_ || overflow_->severity < severity) {
    overflow_ = {
        severity, printable(file_),
        at.line,  at.column,
        "",       fmt::format("more problems follow; only {} are listed", problems_.size())};
  }
}

bool Document::has_error_within(const Json& json) const {
  if (spoilt_.empty()) return false;
  const auto first = spoilt_.lower_bound({&json, {}});
  return (first != spoilt_.end() && first->first == &json) ||
         std::ranges::any_of(json.children,
                             [&](const Json& child) { return has_error_within(child); });
}

bool Document::is_full() const { return problems_.size() >= limits::problems_per_file; }

std::vector<Problem> Document::problems() const {
  std::vector<Problem> sorted = problems_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const Problem& one, const Problem& other) {
    return Position{one.line, one.column} < Position{other.line, other.column};
  });
  if (overflow_) sorted.push_back(*overflow_);
  return sorted;
}

void Document::report_repeat(const Json& member) {
  if (member.repeats_line == 0) return;
  report(Finding::fault, &member, member.key_at,
         fmt::format("duplicate key {}; it is first given on line {}", ticked(member.key),
                     member.repeats_line));
}

void Document::report_repeats(const Json& json) {
  for (const Json& child : json.children) {
    report_repeat(child);
    report_repeats(child);
  }
}

// Children stand in file order, so positions lead to the target, and reading needs to keep no path.
std::string Document::path_to(const Json& target) const {
  std::string path;
  for (const Json* here = root(); here != nullptr && here != &target;) {
    const auto after = std::ranges::upper_bound(here->children, target.at, {}, &Json::at);
    if (after == here->children.begin()) break;
    const Json& child = *std::prev(after);
    if (here->kind == Json::Kind::list) {
      path += fmt::format("[{}]", &child - here->children.data());
    } else {
      path += path.empty() ? "" : ".";
      path += printable(std::string_view(child.key).substr(0, limits::id_bytes));
    }
    here = &child;
  }
  return path;
}

}  // namespace guandu::pack
