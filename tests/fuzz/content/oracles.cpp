#include "tests/fuzz/content/oracles.hpp"

#include <algorithm>
#include <utility>

#include "shared/pack/json/unicode.hpp"
#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

std::string listed(const std::vector<pack::Problem>& problems) {
  std::string lines;
  for (const pack::Problem& problem : problems) lines += pack::describe(problem) + '\n';
  return lines;
}

void check_problems(bool accepted, const std::vector<pack::Problem>& problems,
                    std::string_view file, std::string_view text) {
  const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
  bool any_error = false;
  for (const pack::Problem& problem : problems) {
    any_error = any_error || problem.severity == pack::Severity::error;
    const bool legible = !problem.message.empty() && !problem.file.empty() &&
                         pack::decode(problem.file + problem.path + problem.message).fault.empty();
    const bool placed =
        problem.line >= 1 && problem.column >= 1 &&
        (problem.file != file || (problem.line <= lines && problem.column <= std::ssize(text) + 1));
    if (legible && placed) continue;
    require(legible, "a problem has a file and a message in UTF-8", pack::describe(problem));
    require(placed, "a problem has a position in its file", pack::describe(problem));
  }
  require(accepted != any_error, "a file is refused if it has an error, and only then");
}

void check_storable(const campaign::Progress& progress, const Pack& pack) {
  pack::LoadedSave stored = pack::read_progress(pack::write_progress(progress), pack);
  require(stored.save.has_value(), "stored progress opens", listed(stored.problems));
  campaign::Progress& read = stored.save->progress;
  auto state = pack::read_world(pack::write_world(progress.world), read.world);
  require(!!state, "a stored world opens", state ? "" : pack::describe(state.error()));
  read.world = std::move(*state);
  require(read == progress, "a stored save opens as it was");
}

void check_exportable(pack::SaveFile save, const Pack& pack) {
  save.progress.world.seed.clear();
  const std::string file = pack::write_save_file(save);
  const pack::LoadedSave imported = pack::read_save_file(file, pack);
  require(imported.save.has_value(), "an export can be imported", listed(imported.problems));
  require(imported.save->progress == save.progress && imported.save->history == save.history,
          "an export is imported as it was", file);
  // A row's JSON may be spelt otherwise.
  require(imported.save->events == save.events || pack::write_save_file(*imported.save) == file,
          "an export's rows are imported as they were", file);
}

Result<campaign::Passage, std::string> after_months(campaign::Passage story, const Pack& pack,
                                                    int months) {
  campaign::Progress& progress = story.progress;
  Date end = progress.world.date;
  for (int month = 0; month < months; ++month) end = month_after(end);
  progress.target_date = std::max(progress.target_date, end);
  std::vector<world::Notice> notices;
  while (!progress.claims.empty() || progress.world.date < end) {
    auto next = campaign::pass_time({std::exchange(progress, {}), std::move(story.events)}, pack);
    if (!next) {
      require(next.error().starts_with("event row "), "a halt names its row", next.error());
      return next;
    }
    story = std::move(*next);
    notices.insert(notices.end(), story.ledger.notices.begin(), story.ledger.notices.end());
  }
  story.ledger.notices = std::move(notices);
  return story;
}

}  // namespace guandu::fuzz
