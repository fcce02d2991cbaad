#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

void AccountStore::create(v1::Account account, std::string token_hash, Done<Committed> done) const {
  writer.submit(std::move(done), [account = std::move(account),
                                  hash = std::move(token_hash)](Transaction& in) {
    in.database.run("INSERT INTO account (id, name) VALUES (?, ?)", account.id(), account.name());
    in.database.run("INSERT INTO token (hash, account_id) VALUES (?, ?)", hash, account.id());
    return Committed{};
  });
}

void AccountStore::find(std::string token_hash, Done<std::optional<v1::Account>> done) const {
  writer.submit(std::move(done), [hash = std::move(token_hash)](Transaction& in) {
    return in.database.find(
        "SELECT id, name FROM token JOIN account ON id = account_id WHERE hash = ?",
        [](const Row& row) {
          v1::Account account;
          account.set_id(row.text(0));
          account.set_name(row.text(1));
          return account;
        },
        hash);
  });
}

void AccountStore::rename(v1::Account account, Done<Committed> done) const {
  writer.submit(std::move(done), [account = std::move(account)](Transaction& in) {
    in.database.run("UPDATE account SET name = ? WHERE id = ?", account.name(), account.id());
    return Committed{};
  });
}

}  // namespace guandu::storage
