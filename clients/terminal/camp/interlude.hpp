#pragma once

#include "clients/terminal/ui/canvas.hpp"
#include "guandu/v1/save.pb.h"

namespace guandu::terminal {

// What was said and fought, to be read through. Empty if there was no interlude.
Prose transcript(const v1::Interlude& interlude);

}  // namespace guandu::terminal
