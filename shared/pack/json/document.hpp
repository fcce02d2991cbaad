#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/json/json.hpp"
#include "shared/pack/problem.hpp"

namespace guandu::pack {

enum class Origin : std::uint8_t {
  // A designer's or a player's file: every check applies.
  outside,
  // Text that this program once accepted and stored: refused only if it cannot be played.
  stored,
};

enum class Finding : std::uint8_t {
  // The value cannot be used.
  fault,
  // The value can be used, but is surely not what was meant.
  mistake,
  warning,
};

// Where a key that is given twice is an error.
enum class Repeats : std::uint8_t { anywhere, where_read };

// One file's tree, and the problems found in it.
class Document {
 public:
  Document(std::string file, std::string_view bytes, Origin origin,
           Repeats repeats = Repeats::anywhere);
  // For a tree that is already parsed, or with none, for a file that is not there to be read.
  Document(std::string file, std::optional<Json> root, Origin origin);

  const std::string& file() const { return file_; }
  // Null if the file could not be parsed.
  const Json* root() const { return root_ ? &*root_ : nullptr; }
  bool is_stored() const { return origin_ == Origin::stored; }

  // `json` lies in this tree, or is null for the file as a whole.
  void report(Finding finding, const Json* json, Position at, std::string message);
  // For a reader, with Repeats::where_read: whether `member` is given twice, and any key beneath
  // it.
  void report_repeat(const Json& member);
  void report_repeats(const Json& json);
  // Notes an error in `json` itself or, if `key` is given, in its lack of that key.
  void spoil(const Json* json, std::string_view key) { spoilt_.emplace(json, key); }
  bool is_spoilt(const Json* json, std::string_view key) const {
    return spoilt_.contains({json, key});
  }
  // Whether an error has been noted at or beneath `json`.
  bool has_error_within(const Json& json) const;
  // Only ever rises, so that a caller can tell whether a part was read cleanly.
  int faults() const { return faults_; }
  std::size_t problems_found() const { return found_; }
  bool has_errors() const { return has_errors_; }
  // Whether further problems go unlisted.
  bool is_full() const;
  // In order of position.
  std::vector<Problem> problems() const;

 private:
  std::string path_to(const Json& target) const;

  std::string file_;
  Origin origin_;
  std::optional<Json> root_;
  std::vector<Problem> problems_;
  std::optional<Problem> overflow_;
  std::set<std::pair<const Json*, std::string_view>> spoilt_;
  std::size_t found_ = 0;
  int faults_ = 0;
  bool has_errors_ = false;
};

}  // namespace guandu::pack
