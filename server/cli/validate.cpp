#include "server/cli/validate.hpp"

#include "server/cli/content.hpp"
#include "server/cli/findings.hpp"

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

}  // namespace

int run_validate(const ValidateOptions& options) {
  const pack::Loaded loaded = load_or_explain(options.folder);
  if (options.json) {
    JsonOutput output{{"problems", findings_as_json(loaded.problems)}};
    if (loaded.pack) output["hash"] = loaded.pack->hash;
    print_json(output);
  } else {
    print_findings(options.folder, loaded.problems);
  }
  return loaded.pack ? 0 : 1;
}

}  // namespace guandu::cli
