#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/load.hpp"

namespace guandu::test {

inline constexpr const char* terrain_file = "defs/terrain.json";
inline constexpr const char* skills_file = "defs/skills.json";
inline constexpr const char* items_file = "defs/items.json";
inline constexpr const char* classes_file = "defs/classes.json";
inline constexpr const char* officers_file = "defs/officers.json";
inline constexpr const char* rules_file = "defs/rules.json";
inline constexpr const char* campaign_file = "campaign/campaign.json";
inline constexpr const char* ford_file = "scenarios/ford.json";
inline constexpr const char* pass_file = "scenarios/pass.json";
inline constexpr const char* duel_file = "scenarios/duel.json";
inline constexpr const char* yard_file = "scenarios/yard.json";

using Problems = std::vector<pack::Problem>;

std::string listed(const Problems& problems);
// Exactly one problem: of this severity, at this JSON path, with `words` in its message.
testing::AssertionResult is_only(const Problems& problems, pack::Severity severity,
                                 std::string_view path, std::string_view words);

// JSON text with the value at a JSON pointer replaced or added, or taken out.
std::string with_value(const std::string& json, const std::string& pointer, std::string_view value);
std::string without_value(const std::string& json, const std::string& pointer);
// Throws if `text` lacks `from`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

// The pack in sample/, which uses every key of the format, for a test to spoil.
class Sample {
 public:
  Sample();

  Sample& set(const std::string& file, const std::string& pointer, std::string_view value);
  Sample& drop(const std::string& file, const std::string& pointer);
  // Edits the text itself, keeping its layout.
  Sample& retype(const std::string& file, std::string_view from, std::string_view to);
  Sample& put(const std::string& file, std::string bytes);
  Sample& remove(const std::string& file);
  Sample& rename(const std::string& file, const std::string& new_name);

  const pack::Files& files() const { return files_; }
  pack::Loaded load() const { return pack::load(files_); }
  // Throws if there is any problem.
  std::shared_ptr<const Pack> pack() const;

  // Refused, for this one problem.
  testing::AssertionResult fails(std::string_view path, std::string_view words) const;
  // Loaded, with this one warning.
  testing::AssertionResult warns(std::string_view path, std::string_view words) const;
  testing::AssertionResult is_clean() const;

 private:
  pack::Files files_;
};

inline Sample yard_with(const std::string& pointer, std::string_view value) {
  return Sample().set(yard_file, pointer, value);
}

}  // namespace guandu::test
