// What answers an Inquiry, in either engine. Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/inquiry/inquiry.hpp"

namespace guandu::storage {

inline constexpr const char* only_select = "only a SELECT can be run here";
inline constexpr const char* no_hashes =
    "hashes of passwords and tokens cannot be read; the view `player` has the rest of an account";

// Both calls throw SqlError.
class Respondent {
 public:
  virtual ~Respondent() = default;
  virtual Database& database() = 0;
  // `sql` is the server's own, with `:name` for each parameter.
  virtual Rows ask(const char* sql, const Arguments& arguments, std::size_t most_rows) = 0;
  virtual Rows query(const std::string& sql, std::size_t most_rows) = 0;
};

std::unique_ptr<Respondent> sqlite_respondent(const std::string& path, Inquiry::Fold fold);
std::unique_ptr<Respondent> postgres_respondent(const std::string& url);

// Gathers an answer of bounded size.
struct Gathering {
  // False, and the row is left out, once it is full.
  bool take(const Row& row);

  std::size_t most_rows;
  std::size_t bytes = 0;
  Rows answer;
};

}  // namespace guandu::storage
