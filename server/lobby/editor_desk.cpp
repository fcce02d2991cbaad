#include "server/lobby/editor_desk.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec/palette.hpp"
#include "server/lobby/new_rooms.hpp"
#include "server/lobby/playtest.hpp"
#include "server/runtime/text.hpp"
#include "server/runtime/workshop.hpp"

namespace guandu::server {
namespace {

constexpr std::size_t most_scenario_bytes = std::size_t{512} * 1024;
constexpr std::ptrdiff_t most_findings = 200;

v1::Findings findings_of(const std::vector<pack::Problem>& problems) {
  const auto errors = std::ranges::count(problems, pack::Severity::error, &pack::Problem::severity);
  std::ptrdiff_t places_for_errors = std::min(errors, most_findings);
  std::ptrdiff_t places_for_warnings = most_findings - places_for_errors;
  v1::Findings findings;
  for (const pack::Problem& problem : problems) {
    const bool is_error = problem.severity == pack::Severity::error;
    if ((is_error ? places_for_errors : places_for_warnings)-- <= 0) continue;
    v1::Finding& finding = *findings.add_findings();
    finding.set_severity(is_error ? v1::SEVERITY_ERROR : v1::SEVERITY_WARNING);
    finding.set_line(problem.line);
    finding.set_column(problem.column);
    finding.set_path(printable(problem.path));
    finding.set_message(printable(problem.message));
  }
  findings.set_left_out(static_cast<std::uint32_t>(problems.size() - findings.findings_size()));
  return findings;
}

}  // namespace

EditorDesk::EditorDesk(Session& session)
    : session_(session),
      upload_(session, most_scenario_bytes,
              error_for(Refusal::bad_scenario, "A scenario can be at most 512 KiB.")) {}

template <typename Job, typename Then>
MaybeError EditorDesk::commission(std::weak_ptr<void>& busy, std::uint32_t request_id, Job job,
                                  Then then) {
  const Services& services = session_.services();
  std::shared_ptr<void> ticket =
      busy.expired() ? services.scenarios_waiting.try_enter(session_.peer()) : nullptr;
  if (!ticket) return error_for(Refusal::rate_limited);
  busy = ticket;
  auto deliver = session_.later([this, request_id, then = std::move(then)](auto outcome) {
    if (outcome) {
      then(std::move(*outcome));
    } else {
      session_.refuse(outcome.error(), request_id);
    }
  });
  services.chores.post([ticket, workshop = services.library.workshop(), job = std::move(job),
                        deliver = std::move(deliver)]() mutable {
    auto outcome = job(workshop->groundwork());
    // The client may ask again as soon as it has the answer.
    ticket.reset();
    deliver(std::move(outcome));
  });
  return std::nullopt;
}

MaybeError EditorDesk::palette(std::uint32_t request_id) {
  return commission(
      describing_, request_id,
      [](const pack::Groundwork& groundwork) -> Result<v1::Palette, v1::Error> {
        return codec::palette_of(groundwork.catalog.terrain, groundwork.catalog.defs);
      },
      [this, request_id](v1::Palette palette) {
        session_.send(message_of(&v1::ServerMessage::mutable_palette, std::move(palette)),
                      request_id);
      });
}

MaybeError EditorDesk::check(const v1::CheckScenario& request, std::uint32_t request_id) {
  auto file = upload_.finish(request.last().offset(), request.last().part());
  if (!file) return file.error();
  return commission(
      checking_, request_id,
      [file = std::move(*file)](
          const pack::Groundwork& groundwork) -> Result<v1::Findings, v1::Error> {
        return findings_of(pack::check_lone_scenario(groundwork, file));
      },
      [this, request_id](v1::Findings findings) {
        session_.send(message_of(&v1::ServerMessage::mutable_findings, std::move(findings)),
                      request_id);
      });
}

MaybeError EditorDesk::playtest(const v1::CreatePlaytest& request, std::uint32_t request_id) {
  auto file = upload_.finish(request.last().offset(), request.last().part());
  if (!file) return file.error();
  return commission(
      founding_, request_id,
      [request, file = std::move(*file), host = session_.member().account,
       &services = session_.services()](const pack::Groundwork& groundwork) {
        return found_playtest(request, file, groundwork, host, services);
      },
      [this, key = request.request_key(), request_id](storage::NewPlaytest playtest) {
        auto founding = founding_for(session_, key, playtest.battle.id);
        if (!founding) {
          session_.refuse(founding.error(), request_id);
          return;
        }
        session_.services().stores.battles.create_playtest(
            std::move(*founding), std::move(playtest), once_founded(session_, false, request_id));
      });
}

}  // namespace guandu::server
