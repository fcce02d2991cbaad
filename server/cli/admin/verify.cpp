#include "server/cli/admin/verify.hpp"

#include "server/admin/verify.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {

int run_admin_verify(const VerifyOptions& options) {
  const admin::Verification found = admin::verify(options.database);
  if (options.json) {
    print_json({{"saves", found.saves},
                {"battles", found.battles},
                {"commands", found.commands},
                {"problems", found.problems}});
  } else {
    for (const std::string& problem : found.problems)
      fmt::print("{}\n", server::printable(problem));
    fmt::print("saves: {}, battles: {}, commands: {}, problems: {}\n", found.saves, found.battles,
               found.commands, found.problems.size());
  }
  return found.problems.empty() ? 0 : 1;
}

}  // namespace guandu::cli
