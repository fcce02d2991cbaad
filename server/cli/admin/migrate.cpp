#include "server/cli/admin/migrate.hpp"

#include <fmt/core.h>

#include <chrono>

#include "server/cli/admin/operation.hpp"
#include "server/cli/admin/verify.hpp"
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
  if (verify_and_report({.database = options.url, .json = options.json}, rows) == 0) return 0;
  fmt::print(stderr,
             "guandu: every row was copied exactly, but those games do not load; `admin verify` on "
             "the file shows whether they did before\n");
  return 1;
}

}  // namespace guandu::cli
