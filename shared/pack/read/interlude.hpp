// Interludes, and the story scripts that they run.
#pragma once

#include <string>
#include <vector>

#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shelf.hpp"
#include "shared/pack/script/parse.hpp"

namespace guandu::pack {

// A script may serve several interludes, each with an entry, a cast and battles of its own.
struct ScriptDraft {
  struct Binding {
    std::string scenario_id;
    Register cast{"cast id"};
    Register battles{"battle id"};
    // Those that its entry leads to.
    IdSet functions;
  };

  Document* document = nullptr;
  ParsedScript parsed;
  std::vector<Binding> bindings;
};

// By path.
using Scripts = ById<ScriptDraft>;

// Reads the scenario's `interlude`, and its script if `scripts` lacks it.
void read_interlude(ScenarioDraft& draft, Shelf& shelf, Scripts& scripts);

// Once every interlude is read.
void check_script_ids(const Scripts& scripts);

}  // namespace guandu::pack
