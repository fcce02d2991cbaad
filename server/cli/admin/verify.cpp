#include "server/cli/admin/verify.hpp"

#include "server/admin/verify.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {

int verify_and_report(const VerifyOptions& options, std::optional<std::int64_t> rows_copied) {
  const admin::Verification found = admin::verify(options.database);
  if (options.json) {
    JsonOutput report{{"saves", found.saves},
                      {"battles", found.battles},
                      {"commands", found.commands},
                      {"problems", found.problems}};
    if (rows_copied) report["rows"] = *rows_copied;
    print_json(report);
  } else {
    for (const std::string& problem : found.problems)
      fmt::print("{}\n", server::printable(problem));
    if (rows_copied) fmt::print("rows: {}, ", *rows_copied);
    fmt::print("saves: {}, battles: {}, commands: {}, problems: {}\n", found.saves, found.battles,
               found.commands, found.problems.size());
  }
  return found.problems.empty() ? 0 : 1;
}

int run_admin_verify(const VerifyOptions& options) { return verify_and_report(options, {}); }

}  // namespace guandu::cli
