#pragma once

namespace guandu::net {

// Lets the process open as many files and sockets as its hard limit allows.
void raise_descriptor_limit();

// Whether a new socket has eaten into the descriptors that are kept for the database, backups and
// reloads.
bool is_in_reserve(int descriptor);

}  // namespace guandu::net
