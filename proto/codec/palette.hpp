#pragma once

#include "guandu/v1/editor.pb.h"
#include "shared/content/definitions.hpp"

namespace guandu::codec {

// `terrain` is by map character.
v1::Palette palette_of(const ById<Terrain>& terrain, const Definitions& defs);

}  // namespace guandu::codec
