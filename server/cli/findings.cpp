#include "server/cli/findings.hpp"

#include "server/cli/content.hpp"

namespace guandu::cli {

JsonOutput findings_as_json(const std::vector<pack::Problem>& problems) {
  JsonOutput output = JsonOutput::array();
  for (const pack::Problem& problem : problems) {
    output.push_back({{"severity", problem.severity == pack::Severity::error ? "error" : "warning"},
                      {"file", problem.file},
                      {"line", problem.line},
                      {"column", problem.column},
                      {"path", problem.path},
                      {"message", problem.message}});
  }
  return output;
}

void print_findings(const std::string& folder, const std::vector<pack::Problem>& problems) {
  for (const pack::Problem& problem : problems) fmt::print("{}\n", describe_in(folder, problem));
  std::fflush(stdout);
  const auto errors = std::ranges::count(problems, pack::Severity::error, &pack::Problem::severity);
  fmt::print(stderr, "errors: {}, warnings: {}\n", errors, std::ssize(problems) - errors);
}

}  // namespace guandu::cli
