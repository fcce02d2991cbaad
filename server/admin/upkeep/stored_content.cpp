#include "server/admin/upkeep/stored_content.hpp"

#include "server/admin/await.hpp"

namespace guandu::admin {

std::optional<std::string> stored_content_hash(const storage::Stores& stores) {
  return await_store<std::optional<std::string>>(
      [&](const auto& done) { stores.admin.find_content(done); });
}

pack::Loaded stored_content(const storage::Stores& stores, const std::string& hash) {
  auto canonical =
      await_store<std::string>([&](const auto& done) { stores.packs.fetch(hash, done); });
  pack::Loaded content = pack::load_pinned(canonical);
  content.canonical = std::move(canonical);
  return content;
}

}  // namespace guandu::admin
