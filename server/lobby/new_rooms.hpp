// What the desks that make rooms have in common.
#pragma once

#include <string>
#include <vector>

#include "server/runtime/session.hpp"

namespace guandu::server {

Result<storage::Founding, v1::Error> founding_for(const Session& session,
                                                  const std::string& request_key,
                                                  std::string room_id);

// Answers the request, and tells the lists that have changed.
storage::Done<storage::Founded> once_founded(Session& session, bool listed,
                                             std::uint32_t request_id);

// The refusal's sentence, and then the first of the file's errors, one to a line.
v1::Error error_listing(Refusal refusal, std::vector<pack::Problem> problems);

}  // namespace guandu::server
