#include "server/runtime/library.hpp"

#include "server/runtime/catalog.hpp"
#include "server/runtime/workshop.hpp"
#include "shared/base/digest.hpp"

namespace guandu::server {

using storage::Failure;

void Library::adopt(pack::Loaded loaded, storage::Done<storage::Committed> done) {
  auto catalog = std::make_shared<const v1::Catalog>(catalog_of(loaded.pack));
  auto workshop = std::make_shared<const Workshop>(loaded.canonical);
  store_.keep(loaded.pack->hash, std::move(loaded.canonical),
              [this, pack = loaded.pack, catalog, workshop, done = std::move(done)](auto kept) {
                if (kept) {
                  const std::scoped_lock lock(mutex_);
                  by_hash_[pack->hash] = current_ = pack;
                  catalog_ = catalog;
                  workshop_ = workshop;
                }
                done(std::move(kept));
              });
}

std::shared_ptr<const Pack> Library::current() const {
  const std::scoped_lock lock(mutex_);
  return current_;
}

std::shared_ptr<const v1::Catalog> Library::catalog() const {
  const std::scoped_lock lock(mutex_);
  return catalog_;
}

std::shared_ptr<const Workshop> Library::workshop() const {
  const std::scoped_lock lock(mutex_);
  return workshop_;
}

std::shared_ptr<const Pack> Library::in_use(const std::string& hash) const {
  const std::scoped_lock lock(mutex_);
  const auto* known = find_by_id(by_hash_, hash);
  return known == nullptr ? nullptr : known->lock();
}

void Library::find(const std::string& hash, storage::Done<std::shared_ptr<const Pack>> done) {
  if (auto pack = in_use(hash)) {
    done(std::move(pack));
    return;
  }
  store_.fetch(hash, [this, hash, done = std::move(done)](Result<std::string, Failure> content) {
    workers_.post([this, hash, done, content = std::move(content)] {
      done(content ? open(hash, *content) : content.error());
    });
  });
}

Result<std::shared_ptr<const Pack>, Failure> Library::open(const std::string& hash,
                                                           const std::string& content) {
  // Another room may have asked for the same version a moment earlier.
  if (auto pack = in_use(hash)) return pack;
  if (digest_of(content) != hash) return Failure{"its content does not match its hash", true};
  const pack::Loaded loaded = pack::load_pinned(content);
  if (!loaded.pack) {
    return Failure{"its content cannot be read: " + pack::describe(loaded.problems.front()), true};
  }
  const std::scoped_lock lock(mutex_);
  std::erase_if(by_hash_, [](const auto& known) { return known.second.expired(); });
  by_hash_[hash] = loaded.pack;
  return loaded.pack;
}

}  // namespace guandu::server
