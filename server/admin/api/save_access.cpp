#include "server/admin/api/save_access.hpp"

#include "proto/codec/army_records.hpp"
#include "proto/codec/conquest_records.hpp"
#include "server/admin/await.hpp"
#include "server/admin/pinned_packs.hpp"
#include "server/rooms/stored_saves.hpp"

namespace guandu::admin {

Json find_save(const Call& call, storage::Inquiry& inquiry) {
  const Json found =
      objects_of(inquiry.ask(storage::Question::saves, {{"save", call.text("save")}}, 1));
  if (found.empty()) throw not_found("save");
  return found.front();
}

void require_save(const Call& call) {
  storage::Inquiry inquiry = call.inquiry();
  find_save(call, inquiry);
}

const WorldMap& OpenedSave::map() const {
  static const WorldMap none;
  const WorldScenario* scenario =
      find_by_id(pack->worlds, is_conquest() ? stored.row.conquest->world_id()
                                             : pack->campaigns.at(progress.campaign_id).world_id);
  return scenario == nullptr ? none : pack->maps.at(scenario->map_id);
}

OpenedSave open_save(const Call& call) {
  require_save(call);
  storage::Archive archive(call.context.database);
  OpenedSave save{archive.save(call.text("save"))};
  const storage::SaveRow& row = save.stored.row;
  if (call.context.services != nullptr) save.pack = call.services().library.current();
  if (!save.pack || save.pack->hash != row.pack_hash)
    save.pack = PinnedPacks(archive).find(row.pack_hash);
  if (row.conquest) {
    save.progress.world = server::world_in(save.stored.world, codec::calendar_of(*row.conquest));
    save.progress.flags = codec::flags_in(row.conquest->world_flags());
  } else {
    save.progress = server::progress_in(save.stored, *save.pack);
  }
  return save;
}

void intervene(const Call& call, server::Intervention intervention) {
  const auto error = await<server::MaybeError>([&](const auto& done) {
    intervention.done = done;
    call.rooms().intervene(std::move(intervention));
  });
  if (!error) return;
  const auto is = [&](server::Refusal refusal) {
    return error->code() == server::error_for(refusal).code();
  };
  if (is(server::Refusal::storage_unavailable))
    throw Unavailable("the change could not be committed; try again");
  if (is(server::Refusal::unknown_room)) throw Refused(404, "not_found", error->message());
  throw Refused(409, "conflict", error->message());
}

}  // namespace guandu::admin
