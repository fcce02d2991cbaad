#include "server/cli/validate.hpp"

#include "server/cli/content.hpp"
#include "server/cli/json_output.hpp"

namespace guandu::cli {
namespace {

// A folder that cannot be read is a problem like any other, so that --json always prints JSON.
pack::Loaded load_or_explain(const std::string& folder) {
  try {
    return pack::load(read_pack_folder(folder));
  } catch (const std::runtime_error& error) {
    return {.problems = {{.file = ".", .message = error.what()}}};
  }
}

JsonOutput findings_as_json(const pack::Loaded& loaded) {
  JsonOutput output{{"problems", JsonOutput::array()}};
  for (const pack::Problem& problem : loaded.problems) {
    output["problems"].push_back(
        {{"severity", problem.severity == pack::Severity::error ? "error" : "warning"},
         {"file", problem.file},
         {"line", problem.line},
         {"column", problem.column},
         {"path", problem.path},
         {"message", problem.message}});
  }
  if (loaded.pack) output["hash"] = loaded.pack->hash;
  return output;
}

}  // namespace

int run_validate(const ValidateOptions& options) {
  const pack::Loaded loaded = load_or_explain(options.folder);
  if (options.json) {
    print_json(findings_as_json(loaded));
  } else {
    for (const pack::Problem& problem : loaded.problems) {
      fmt::print("{}\n", describe_in(options.folder, problem));
    }
    std::fflush(stdout);
    const auto errors =
        std::ranges::count(loaded.problems, pack::Severity::error, &pack::Problem::severity);
    fmt::print(stderr, "errors: {}, warnings: {}\n", errors, std::ssize(loaded.problems) - errors);
  }
  return loaded.pack ? 0 : 1;
}

}  // namespace guandu::cli
