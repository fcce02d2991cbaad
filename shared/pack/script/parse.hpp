// Parses a story script. Which ids it may use is for the interludes that run it to say.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/content/story_script.hpp"
#include "shared/pack/script/source.hpp"

namespace guandu::pack {

// What a function's statements name.
struct ScriptNames {
  struct Assignment {
    std::string variable;
    // Unset if it is another variable's.
    std::optional<int> value;
  };

  std::vector<ScriptWord> calls;
  std::vector<ScriptWord> cast;
  std::vector<ScriptWord> battles;
  std::vector<ScriptWord> variables;
  std::vector<Assignment> assignments;
  // The cast ids of `RPGMember.add`.
  std::vector<std::string> recruits;
};

struct ParsedScript {
  script::Functions functions;
  // By function.
  ById<ScriptNames> names;
  // False if a problem already reported may have hidden a function.
  bool all_functions_read = false;
};

// Reports to `document`. `text` is UTF-8 with `\n` for line ends.
ParsedScript parse_script(std::string_view text, Document& document);

}  // namespace guandu::pack
