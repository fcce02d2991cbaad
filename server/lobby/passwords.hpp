// Argon2id, away from the I/O threads. Each call ends in exactly one of its callbacks, on the
// session's thread, unless the socket closes first.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/runtime/session.hpp"

namespace guandu::server {

using OnError = std::function<void(v1::Error)>;

// The work itself, which blocks. Empty if the memory cannot be had.
std::string password_hash(const std::string& password, std::size_t memory);

void hash_password(Session& session, const std::string& typed, OnError on_error,
                   std::function<void(std::string hash)> on_hashed);

// Wrong passwords are throttled by `subject`, a name's key. A missing `stored` takes as long as a
// wrong password, and is refused in the same words.
void verify_password(Session& session, const std::string& subject, const std::string& typed,
                     std::optional<storage::Password> stored, OnError on_error,
                     std::function<void(storage::Password)> on_verified);

}  // namespace guandu::server
