#include "storage/admin_store.hpp"
#include "storage/ownership.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

// Small enough that players' commits do not wait long behind it.
constexpr int pruning_batch = 50;

template <typename... Arguments>
std::int64_t count_deleted(Database& database, const char* sql, const Arguments&... arguments) {
  return std::ssize(database.list_texts(sql, arguments...));
}

// Not while anything has yet to hear of its result.
std::vector<std::string> prune_battles(Transaction& in, int days) {
  if (days == 0) return {};
  std::vector<std::string> ids = in.database.list_texts(
      "SELECT id FROM battle WHERE finished_at < datetime(unixepoch() - 86400 * ?, 'unixepoch') "
      "AND NOT EXISTS (SELECT 1 FROM save WHERE battle_id = battle.id) "
      "AND NOT EXISTS (SELECT 1 FROM rating_due WHERE battle_id = battle.id) LIMIT ?",
      days, pruning_batch);
  for (const std::string& id : ids) erase_room(in, id);
  return ids;
}

// A game may be on its way with content that was the server's a moment ago; a day is ample.
std::int64_t prune_packs(Database& database) {
  return count_deleted(database,
                       "DELETE FROM pack WHERE hash IN (SELECT hash FROM pack "
                       "  WHERE created_at < datetime(unixepoch() - 86400, 'unixepoch') "
                       "  EXCEPT SELECT pack_hash FROM adoption WHERE id >= "
                       "    (SELECT coalesce(max(id), 0) FROM adoption WHERE at < "
                       "datetime(unixepoch() - 86400, 'unixepoch')) "
                       "  EXCEPT SELECT pack_hash FROM save EXCEPT SELECT pack_hash FROM battle "
                       "  EXCEPT SELECT pack_hash FROM checkpoint LIMIT 5) RETURNING 1");
}

void forget_deleted_accounts(Database& database) {
  database.run(
      "DELETE FROM account WHERE id IN (SELECT id FROM account WHERE deleted "
      "  AND NOT EXISTS (SELECT 1 FROM seat WHERE account_id = account.id) "
      "  AND NOT EXISTS (SELECT 1 FROM regard WHERE other_id = account.id) "
      "  AND NOT EXISTS (SELECT 1 FROM chat WHERE account_id = account.id) "
      "  AND NOT EXISTS (SELECT 1 FROM rating WHERE account_id = account.id) "
      "  AND NOT EXISTS (SELECT 1 FROM rating_change WHERE account_id = account.id) "
      "  AND id NOT IN (SELECT author_id FROM report UNION SELECT reporter_id FROM report) "
      "  LIMIT ?)",
      20 * pruning_batch);
}

}  // namespace

void AdminStore::prune(PruningRules rules, Done<Pruned> done) const {
  writer.submit(std::move(done), [rules](Transaction& in) {
    Pruned pruned{.battles = prune_battles(in, rules.battle_days)};
    // It reads every game's row, so only the last batch pays for it.
    if (pruned.battles.empty()) pruned.packs = prune_packs(in.database);
    forget_deleted_accounts(in.database);
    if (rules.token_days == 0) return pruned;
    pruned.tokens = count_deleted(in.database,
                                  "DELETE FROM token WHERE hash IN (SELECT hash FROM token "
                                  "  WHERE last_used_at < datetime(unixepoch() - 86400 * ?, "
                                  "'unixepoch') LIMIT ?) RETURNING 1",
                                  rules.token_days, 20 * pruning_batch);
    pruned.abandoned_guests = in.database.list_texts(
        "SELECT id FROM account WHERE name_key IS NULL AND NOT deleted "
        "AND created_at < datetime(unixepoch() - 86400 * ?, 'unixepoch') "
        "AND NOT EXISTS (SELECT 1 FROM token WHERE account_id = account.id) LIMIT ?",
        rules.token_days, pruning_batch);
    return pruned;
  });
}

}  // namespace guandu::storage
