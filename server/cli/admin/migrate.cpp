#include "server/cli/admin/migrate.hpp"

#include "server/admin/verify.hpp"
#include "server/cli/admin/operation.hpp"
#include "server/cli/json_output.hpp"
#include "server/runtime/text.hpp"
#include "storage/transfer.hpp"

namespace guandu::cli {
namespace {

// A line for each table, and for a large one each second.
auto progress_printer() {
  using Clock = std::chrono::steady_clock;
  return [last = Clock::now()](const storage::TransferProgress& progress) mutable {
    if (progress.rows_done < progress.rows && Clock::now() - last < std::chrono::seconds(1)) return;
    last = Clock::now();
    fmt::print(stderr, "{} {}: {} of {} rows\n",
               progress.stage == storage::TransferProgress::Stage::copying ? "copied" : "compared",
               progress.table, progress.rows_done, progress.rows);
  };
}

}  // namespace

int run_admin_migrate(const MigrateOptions& options) {
  const std::int64_t rows = storage::transfer(
      options.file, options.url,
      {local_actor(), "migrate", "", admin::text_of({{"file", options.file}})}, progress_printer());
  fmt::print(stderr, "loading every game from the copy\n");
  const admin::Verification found = admin::verify(options.url);
  if (options.json) {
    print_json({{"rows", rows},
                {"saves", found.saves},
                {"battles", found.battles},
                {"commands", found.commands},
                {"problems", found.problems}});
  } else {
    for (const std::string& problem : found.problems)
      fmt::print("{}\n", server::printable(problem));
    fmt::print("rows: {}, saves: {}, battles: {}, commands: {}, problems: {}\n", rows, found.saves,
               found.battles, found.commands, found.problems.size());
  }
  if (found.problems.empty()) return 0;
  fmt::print(stderr,
             "guandu: every row was copied exactly, but those games do not load; `admin verify` on "
             "the file shows whether they did before\n");
  return 1;
}

}  // namespace guandu::cli
