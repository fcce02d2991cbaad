#include "shared/pack/read/layout.hpp"

#include <fmt/core.h>

#include "shared/base/lookup.hpp"
#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {
namespace {

Names steps_of(std::string_view path) {
  Names steps;
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find_first_of("/\\", start), path.size());
    steps.push_back(path.substr(start, end - start));
    start = end + 1;
  }
  return steps;
}

// Hidden files, and what editors and archivers leave behind.
bool is_litter(std::string_view step) {
  return step.starts_with('.') || step.starts_with('#') || step.ends_with('~') ||
         step == "__MACOSX" || step == "Thumbs.db" || step == "desktop.ini";
}

}  // namespace

FileRole role_of(std::string_view path) {
  if (path == rules_file || contains(required_files, path)) return FileRole::definitions;
  const Names steps = steps_of(path);
  if (steps.size() != 2 || is_litter(steps[1]) || !path.ends_with(".json")) return FileRole::none;
  if (steps[0] == "campaign") return FileRole::campaign;
  if (steps[0] == "maps") return FileRole::map;
  if (steps[0] == "worlds") return FileRole::world;
  return steps[0] == "scenarios" ? FileRole::scenario : FileRole::none;
}

std::string stem_of(std::string_view path) {
  const std::string_view name = steps_of(path).back();
  return printable(name.substr(0, name.rfind('.')));
}

std::optional<std::string> read_pack_path(const Node& node, std::string_view example) {
  constexpr std::string_view pack_root = "res://data/";
  const auto written = node.text();
  if (!written) return std::nullopt;
  std::string_view rest = *written;
  if (rest.starts_with(pack_root)) rest.remove_prefix(pack_root.size());

  bool leaves = rest.find_first_of("/\\~") == 0 || rest.find(':') != std::string_view::npos;
  Names kept;
  for (const std::string_view step : steps_of(rest)) {
    if (step == ".." && kept.empty()) {
      leaves = true;
    } else if (step == "..") {
      kept.pop_back();
    } else if (!step.empty() && step != ".") {
      kept.push_back(step);
    }
  }
  if (leaves) {
    node.fault(fmt::format("the path {} leaves the pack; write it as `{}{}`", ticked(*written),
                           pack_root, example));
    return std::nullopt;
  }
  std::string path;
  for (const std::string_view step : kept) path.append(path.empty() ? "" : "/").append(step);
  return composed(path);
}

std::string why_stray(std::string_view path) {
  const Names steps = steps_of(path);
  const std::string name = folded(steps.back());
  if (std::ranges::any_of(steps, is_litter) || name.ends_with(".schema.json") ||
      name.ends_with(".md") || name.ends_with(".import") || name.starts_with("readme")) {
    return {};
  }
  const Names folders{"defs", "campaign", "scenarios", "maps", "worlds"};
  const bool in_place = steps.size() == 2 && contains(folders, steps[0]);
  if (!in_place && name.find(".json") == std::string::npos) return {};

  const std::string_view stem = steps.back().substr(0, steps.back().find('.'));
  const auto table =
      likely_meant(stem, {"officers", "classes", "terrain", "items", "skills", "rules"});
  const auto folder = steps.size() == 2 ? likely_meant(steps[0], folders) : std::nullopt;
  std::string meant;
  if (folder && folder != "defs") {
    meant = fmt::format("{}/{}.json", *folder, stem);
  } else if (table) {
    meant = fmt::format("defs/{}.json", *table);
  }
  if (!meant.empty()) return "this file is not read; did you mean " + ticked(meant) + "?";
  return "this file is not read; a pack has defs/{officers,classes,terrain,items,skills,rules}"
         ".json and {campaign,scenarios,maps,worlds}/*.json";
}

}  // namespace guandu::pack
