#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "server/runtime/executor.hpp"
#include "shared/pack/load.hpp"
#include "storage/stores.hpp"

namespace guandu::server {

class Workshop;

// The content that new games get, and the older versions that games have pinned. Used from any
// thread; its callbacks come on any thread too.
class Library {
 public:
  Library(const storage::PackStore& store, Executor& workers) : store_(store), workers_(workers) {}

  // Stores the pack, and only then makes it the current one.
  void adopt(pack::Loaded loaded, storage::Done<storage::Committed> done);
  std::shared_ptr<const Pack> current() const;
  // What can be started from the current pack.
  std::shared_ptr<const v1::Catalog> catalog() const;
  // Of the current pack.
  std::shared_ptr<const Workshop> workshop() const;
  void find(const std::string& hash, storage::Done<std::shared_ptr<const Pack>> done);

 private:
  std::shared_ptr<const Pack> in_use(const std::string& hash) const;
  Result<std::shared_ptr<const Pack>, storage::Failure> open(const std::string& hash,
                                                             const std::string& content);

  const storage::PackStore& store_;
  Executor& workers_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Pack> current_;
  std::shared_ptr<const v1::Catalog> catalog_;
  std::shared_ptr<const Workshop> workshop_;
  // A version stays in memory only while some game holds it.
  ById<std::weak_ptr<const Pack>> by_hash_;
};

}  // namespace guandu::server
