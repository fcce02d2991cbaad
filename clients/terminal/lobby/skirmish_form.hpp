#pragma once

#include <functional>

#include "clients/terminal/ui/shell.hpp"
#include "guandu/v1/lobby.pb.h"

namespace guandu::terminal {

// Asks for a new skirmish's field, opponent and settings. `catalog` has to offer a field.
void open_skirmish_form(Shell& shell, const v1::Catalog& catalog,
                        std::function<void(const v1::CreateSkirmish&)> start);

}  // namespace guandu::terminal
