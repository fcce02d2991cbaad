#pragma once

#include <string>

namespace guandu::test {

// Makes the next `count` commits fail, on SQLite's connections opened from now on.
void fail_commits(int count);
int commits_so_far();

// Runs SQL from outside, as an admin would. Rows are joined by `;` and columns by `|`.
std::string sql(const std::string& database, const std::string& statements);

}  // namespace guandu::test
