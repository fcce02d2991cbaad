#include "server/admin/pinned_packs.hpp"

#include <stdexcept>

#include "shared/base/digest.hpp"
#include "shared/pack/load.hpp"

namespace guandu::admin {

const std::shared_ptr<const Pack>& PinnedPacks::find(const std::string& hash) {
  std::shared_ptr<const Pack>& pack = packs_[hash];
  if (pack) return pack;
  const std::string content = archive_.pack(hash);
  if (digest_of(content) != hash) throw std::runtime_error("its content does not match its hash");
  const pack::Loaded loaded = pack::load_pinned(content);
  if (!loaded.pack) throw std::runtime_error(pack::describe(loaded.problems.front()));
  return pack = loaded.pack;
}

}  // namespace guandu::admin
