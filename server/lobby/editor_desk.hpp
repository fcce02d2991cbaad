#pragma once

#include <memory>

#include "server/lobby/upload.hpp"
#include "server/runtime/session.hpp"

namespace guandu::server {

// What a scenario editor asks. Each request either refuses at once or answers later.
class EditorDesk {
 public:
  explicit EditorDesk(Session& session);

  MaybeError palette(std::uint32_t request_id);
  void take_part(const v1::ScenarioPart& part) { upload_.add(part.offset(), part.part()); }
  MaybeError check(const v1::CheckScenario& request, std::uint32_t request_id);
  MaybeError playtest(const v1::CreatePlaytest& request, std::uint32_t request_id);

 private:
  // Runs `job` among the chores, and gives `then` its value or the client its error. `busy` lives
  // as long as the job, and holds a socket to one of each kind.
  template <typename Job, typename Then>
  MaybeError commission(std::weak_ptr<void>& busy, std::uint32_t request_id, Job job, Then then);

  Session& session_;
  Upload upload_;
  std::weak_ptr<void> describing_;
  std::weak_ptr<void> checking_;
  std::weak_ptr<void> founding_;
};

}  // namespace guandu::server
