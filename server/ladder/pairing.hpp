#pragma once

#include <span>
#include <utility>
#include <vector>

#include "server/runtime/executor.hpp"
#include "storage/community.hpp"

namespace guandu::server {

// How far from its own rating somebody who has waited this long accepts a foe's.
double rating_window(Milliseconds waited);

// `seekers` come longest waiting first. Each in turn gets the nearest in rating of those in its
// queue whom it suits and who suit it.
std::vector<std::pair<storage::Ticket, storage::Ticket>> pair_up(
    std::span<const storage::Seeker> seekers, Milliseconds now);

}  // namespace guandu::server
