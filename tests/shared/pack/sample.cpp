#include "sample.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>

#include "tests/support/files.hpp"

namespace guandu::test {

std::string listed(const Problems& problems) {
  std::string lines = std::to_string(problems.size()) + " problems";
  for (const pack::Problem& problem : problems) lines += "\n" + pack::describe(problem);
  return lines;
}

testing::AssertionResult is_only(const Problems& problems, pack::Severity severity,
                                 std::string_view path, std::string_view words) {
  const bool matches = problems.size() == 1 && problems[0].severity == severity &&
                       problems[0].path == path &&
                       problems[0].message.find(words) != std::string::npos;
  return testing::AssertionResult(matches) << listed(problems);
}

std::string with_value(const std::string& json, const std::string& pointer,
                       std::string_view value) {
  // The value goes in as text, so that a test decides how it is spelt.
  auto tree = nlohmann::json::parse(json);
  tree[nlohmann::json::json_pointer(pointer)] = "<value>";
  return replaced(tree.dump(2), R"("<value>")", value);
}

std::string without_value(const std::string& json, const std::string& pointer) {
  const nlohmann::json removal{{"op", "remove"}, {"path", pointer}};
  return nlohmann::json::parse(json).patch(nlohmann::json::array({removal})).dump(2);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  text.replace(text.find(from), from.size(), to);
  return text;
}

Sample::Sample() {
  static const pack::Files pristine = read_pack_files(source_path("tests/shared/pack/sample"));
  files_ = pristine;
}

Sample& Sample::set(const std::string& file, const std::string& pointer, std::string_view value) {
  return put(file, with_value(files_.at(file), pointer, value));
}

Sample& Sample::drop(const std::string& file, const std::string& pointer) {
  return put(file, without_value(files_.at(file), pointer));
}

Sample& Sample::retype(const std::string& file, std::string_view from, std::string_view to) {
  return put(file, replaced(files_.at(file), from, to));
}

Sample& Sample::put(const std::string& file, std::string bytes) {
  files_[file] = std::move(bytes);
  return *this;
}

Sample& Sample::remove(const std::string& file) {
  files_.erase(file);
  return *this;
}

Sample& Sample::rename(const std::string& file, const std::string& new_name) {
  return put(new_name, files_.at(file)).remove(file);
}

std::shared_ptr<const Pack> Sample::pack() const {
  const pack::Loaded loaded = load();
  if (!loaded.problems.empty()) throw std::runtime_error(listed(loaded.problems));
  return loaded.pack;
}

testing::AssertionResult Sample::fails(std::string_view path, std::string_view words) const {
  const pack::Loaded loaded = load();
  if (loaded.pack) return testing::AssertionFailure() << "loaded with " << listed(loaded.problems);
  return is_only(loaded.problems, pack::Severity::error, path, words);
}

testing::AssertionResult Sample::warns(std::string_view path, std::string_view words) const {
  const pack::Loaded loaded = load();
  if (!loaded.pack) return testing::AssertionFailure() << "refused for " << listed(loaded.problems);
  return is_only(loaded.problems, pack::Severity::warning, path, words);
}

testing::AssertionResult Sample::is_clean() const {
  const pack::Loaded loaded = load();
  return testing::AssertionResult(loaded.pack && loaded.problems.empty())
         << listed(loaded.problems);
}

}  // namespace guandu::test
