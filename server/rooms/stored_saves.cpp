#include "server/rooms/stored_saves.hpp"

#include <spdlog/spdlog.h>

#include "server/runtime/text.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::server {
namespace {

constexpr std::size_t max_chronicle_bytes = pack::max_file_bytes / 2;
// What an entry takes in a save file beside its text.
constexpr std::size_t bytes_per_entry = 128;

Result<std::string, storage::Failure> file_of(storage::StoredSave save, const Pack& pack) {
  try {
    std::ranges::sort(save.events, {}, &EventRow::id);
    return pack::write_save_file(
        {save.row.name, progress_in(save, pack), std::move(save.events), std::move(save.history)});
  } catch (const std::exception& error) {
    return storage::Failure{error.what(), true};
  }
}

}  // namespace

campaign::Progress progress_in(const storage::StoredSave& save, const Pack& pack) {
  pack::LoadedSave loaded = pack::read_progress(save.row.progress, pack);
  if (!loaded.save) throw std::runtime_error(pack::describe(loaded.problems.front()));
  campaign::Progress& progress = loaded.save->progress;
  progress.world = world_in(save.world, progress.world);
  return std::move(progress);
}

world::World world_in(const std::string& state, const world::World& dated) {
  auto world = pack::read_world(state, dated);
  if (!world) throw std::runtime_error(pack::describe(world.error()));
  return std::move(*world);
}

void stop_calendar(storage::SaveRow& row, const std::string& save_id, std::string_view why) {
  row.calendar_error = printable(why);
  spdlog::warn("the calendar of save {} has stopped: {}", save_id, row.calendar_error);
}

bool chronicle_has_room(std::span<const world::Notice> history,
                        std::span<const world::Notice> more) {
  std::size_t bytes = 0;
  for (const auto notices : {history, more}) {
    for (const world::Notice& notice : notices) bytes += bytes_per_entry + notice.text.size();
  }
  return more.empty() || bytes <= max_chronicle_bytes;
}

void export_save(const Services& services, const std::string& save_id,
                 std::shared_ptr<const Pack> pack, std::shared_ptr<void> ticket,
                 storage::Done<std::string> done) {
  services.stores.saves.read(
      save_id, [&workers = services.workers, pack, ticket = std::move(ticket),
                done = std::move(done)](auto save) mutable {
        workers.post([pack, ticket = std::move(ticket), done, save = std::move(save)]() mutable {
          auto file = save ? file_of(std::move(*save), *pack) : save.error();
          // The client may ask again as soon as it has the answer.
          ticket.reset();
          done(std::move(file));
        });
      });
}

}  // namespace guandu::server
