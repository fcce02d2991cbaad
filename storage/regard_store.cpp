#include "storage/account_rows.hpp"
#include "storage/community.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

// Each socket of an account holds a copy of them.
constexpr int most_regards = 1000;

v1::Regards regards_of(Database& database, const std::string& account_id) {
  v1::Regards regards;
  database.each(
      "SELECT id, name, name_key IS NOT NULL, kind = 'blocked' FROM regard "
      "JOIN account ON id = other_id WHERE account_id = ? ORDER BY name, id",
      [&](const Row& row) {
        v1::Regarded& other = *regards.add_accounts();
        *other.mutable_account() = account_in(row, 0);
        other.set_regard(row.as<bool>(3) ? v1::REGARD_BLOCKED : v1::REGARD_MUTED);
      },
      account_id);
  return regards;
}

}  // namespace

void AccountStore::set_regard(std::string account_id, v1::SetRegard change,
                              Done<std::optional<v1::Regards>> done) const {
  writer.submit(
      std::move(done), [id = std::move(account_id), change = std::move(change)](Transaction& in) {
        if (!find_account(in.database, change.account_id())) return std::optional<v1::Regards>();
        in.database.run("DELETE FROM regard WHERE account_id = ? AND other_id = ?", id,
                        change.account_id());
        const auto kept =
            in.database.find_integer("SELECT count(*) FROM regard WHERE account_id = ?", id);
        if (change.regard() != v1::REGARD_UNSPECIFIED && kept < most_regards) {
          const std::string_view kind = change.regard() == v1::REGARD_BLOCKED ? "blocked" : "muted";
          in.database.run("INSERT INTO regard (account_id, other_id, kind) VALUES (?, ?, ?)", id,
                          change.account_id(), kind);
        }
        return std::optional(regards_of(in.database, id));
      });
}

void AccountStore::list_regards(std::string account_id, Done<v1::Regards> done) const {
  writer.submit(std::move(done), [id = std::move(account_id)](Transaction& in) {
    return regards_of(in.database, id);
  });
}

}  // namespace guandu::storage
