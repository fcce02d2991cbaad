#include "shared/pack/world_file.hpp"

#include "shared/pack/limits.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/read/shapes.hpp"

namespace guandu::pack {

LoadedTimeline read_timeline(const std::string& file_name, std::string_view bytes,
                             const Definitions& defs, const WorldMap& map) {
  Document document(file_name, bytes, Origin::outside, Repeats::where_read);
  const Register items = Register::of("item", defs.items);
  const Register cities = cities_on(map);
  RowReader rows(items, cities, limits::actions_per_world_row);
  Object object = Node(document).required().object(shapes::world_file);
  Timeline timeline = read_timeline_keys(object, rows);
  if (document.has_errors()) return {.problems = document.problems()};
  return {std::move(timeline), document.problems()};
}

}  // namespace guandu::pack
