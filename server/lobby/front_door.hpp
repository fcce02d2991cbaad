// Giving a token to somebody who has none: a new guest, or a holder of a name and password.
#pragma once

#include <functional>
#include <string>

#include "server/runtime/session.hpp"

namespace guandu::server {

using OnAdmitted = std::function<void(storage::Member, const std::string& token)>;

// Either calls `on_admitted` or dismisses the session.
void admit_stranger(Session& session, const v1::Hello& hello, std::uint32_t request_id,
                    const OnAdmitted& on_admitted);

// For an account.
Result<storage::Name, v1::Error> account_name(const std::string& typed);

}  // namespace guandu::server
