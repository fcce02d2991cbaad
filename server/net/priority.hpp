#pragma once

namespace guandu::net {

// How far a thread stands back for those that answer players. The values are steps of `nice`.
enum class Priority { foreground = 0, background = 5, spare_time = 15 };

// For the calling thread, and for good. Where the system refuses, nothing changes.
void lower_own_priority(Priority priority);

}  // namespace guandu::net
