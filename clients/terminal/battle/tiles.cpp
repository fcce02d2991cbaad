#include "clients/terminal/battle/tiles.hpp"

#include <array>
#include <charconv>
#include <cwctype>
#include <utility>

#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"

namespace guandu::terminal {
namespace {

struct Overlay {
  const char* mark;
  int ink;
  int paper;
};
constexpr Overlay in_cone{"'", 3, 58};
constexpr Overlay in_danger{"!", 1, 52};
constexpr Overlay in_reach{"+", 6, 17};
constexpr Overlay on_path{"•", 7, 25};
constexpr Overlay in_earshot{")", 5, 53};
constexpr Overlay in_area{"#", 3, 94};
constexpr Overlay aimed_at{">", 3, 88};
constexpr Overlay pointed_out{"»", 7, 127};
constexpr int ground_paper = 234;

std::string terrain_face(const v1::Terrain& terrain) {
  static constexpr auto faces = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"road", "::"},  {"forest", "&&"},  {"hill", "^^"},    {"mountain", "/\\"},
      {"water", "~~"}, {"bridge", "=="},  {"village", "[]"}, {"fort", "{}"},
      {"gate", "]["},  {"camp", "/|"},    {"marsh", ",,"},   {"ford", "~:"},
      {"deck", "\\/"}, {"flames", "}{"},  {"ice", "--"},     {"steppe", ".,"},
      {"reeds", ";;"}, {"field", "\"\""}, {"rampart", "|_"}, {"palisade", "||"},
  });
  for (const auto& [id, face] : faces) {
    if (terrain.id() == id) return std::string(face);
  }
  if (terrain.move_costs().empty()) return "##";
  return terrain.defense() > 0 || terrain.avoid() > 0 ? "%%" : ". ";
}

// The nearest in the palette's 6×6×6 cube, a little brighter.
int terrain_ink(const std::string& colour) {
  int rgb = 0x808080;
  if (colour.size() == 7) std::from_chars(colour.data() + 1, colour.data() + 7, rgb, 16);
  const auto level = [&](int shift) {
    return std::clamp((((rgb >> shift) & 0xff) - 20) / 40, 0, 5);
  };
  return 16 + 36 * level(16) + 6 * level(8) + level(0);
}

// Upper case for friends and lower case for foes; one wide character fills the face.
std::string initials(const std::string& name, bool friendly) {
  const std::u32string letters = decode(name);
  const auto space = letters.rfind(U' ');
  std::u32string two = space == std::u32string::npos ? letters.substr(0, 2)
                                                     : letters[0] + letters.substr(space + 1, 1);
  for (char32_t& letter : two) letter = friendly ? std::towupper(letter) : std::towlower(letter);
  if (columns(encode(two)) > 2) two.resize(1);
  return fit(encode(two), 2);
}

std::string foe_mark(const v1::Unit& foe) {
  if (foe.records().held().empty()) return "×";
  return foe.records().held(0).awareness() == v1::AWARENESS_SEEN ? "!" : "?";
}

std::string arrow_for(v1::Facing facing) {
  constexpr std::array arrows{" ", "▲", "▶", "▼", "◀"};
  return v1::Facing_IsValid(facing) ? arrows[facing] : " ";
}

class Tiler {
 public:
  Tiler(const v1::BattleView& view, const Draft& draft)
      : view_(view), board_(view.board()), draft_(draft), tiles_(board_.cells_size()) {}

  std::vector<Tile> lay(const v1::Seat* seat, std::optional<Spot> pointed) {
    lay_ground();
    if (view_.info().rules().fog() && view_.flow().stage() != v1::STAGE_FINISHED) lay_fog();
    lay_ranges(seat);
    lay_units(seat);
    for (const Target& target : targets_of(view_, draft_)) cover(cell_of(target.spot), aimed_at);
    if (pointed) cover(cell_of(*pointed), pointed_out);
    for (const v1::Cell& cell : board_.void_cells()) at(cell) = {};
    return std::move(tiles_);
  }

 private:
  using Cells = google::protobuf::RepeatedPtrField<v1::Cell>;

  Tile& at(const v1::Cell& cell) {
    const std::size_t index = cell.y() * board_.width() + cell.x();
    const bool inside = cell.x() >= 0 && cell.x() < board_.width() && index < tiles_.size();
    return inside ? tiles_[index] : outside_;
  }

  void cover(const v1::Cell& cell, const Overlay& overlay) {
    Tile& tile = at(cell);
    tile.mark = overlay.mark;
    tile.mark_ink = overlay.ink;
    tile.style.paper = overlay.paper;
  }

  void cover(const Cells& cells, const Overlay& overlay) {
    for (const v1::Cell& cell : cells) cover(cell, overlay);
  }

  void lay_ground() {
    for (int y = 0; y < board_.height(); ++y) {
      for (int x = 0; x < board_.width(); ++x) {
        const v1::Terrain& terrain = terrain_at(board_, {x, y});
        at(cell_of({x, y})) = {
            .face = terrain_face(terrain),
            .style = {.ink = terrain_ink(terrain.color()), .paper = ground_paper}};
      }
    }
    const auto set_object = [&](const v1::Cell& cell, const char* face) {
      at(cell).face = face;
      at(cell).style = {.ink = 3, .paper = ground_paper, .bold = true};
    };
    for (const v1::Cell& cell : board_.objective_cells()) set_object(cell, "()");
    for (const v1::Cell& cell : board_.exits()) set_object(cell, "<>");
    for (const v1::Trap& trap : view_.objects().traps()) set_object(trap.cell(), "_^");
    for (const v1::GroundItem& item : view_.objects().items()) set_object(item.cell(), "$ ");
  }

  void lay_fog() {
    const std::vector<Tile> clear = tiles_;
    for (Tile& tile : tiles_) {
      tile.mark = "░";
      tile.mark_ink = 238;
      tile.style = {.ink = 242, .paper = 232, .dim = true};
    }
    for (const v1::Unit& unit : view_.units()) {
      if (!is_fielded(unit) || unit.identity().team() != view_.info().viewer()) continue;
      const v1::Sight& sight = unit.sight();
      for (const Cells* cells : {&sight.core(), &sight.edge(), &sight.around()}) {
        for (const v1::Cell& cell : *cells) {
          if (&at(cell) != &outside_) at(cell) = clear[&at(cell) - tiles_.data()];
        }
      }
    }
  }

  void lay_ranges(const v1::Seat* seat) {
    if (view_.flow().stage() == v1::STAGE_DEPLOYMENT) cover(board_.formation_cells(), in_reach);
    const v1::Unit* selected = unit_with(view_, draft_.unit_id);
    const bool inspecting = selected && !holds(ready_units(view_, seat), selected);
    if (inspecting) cover(draft_.options.threat(), in_danger);
    if (!draft_.aim) {
      for (const v1::Destination& move : draft_.options.moves()) cover(move.cell(), in_reach);
    }
    for (const v1::Unit& unit : view_.units()) {
      const bool shown = draft_.all_cones || spot_of(unit.position()) == draft_.cursor;
      if (!shown || !is_fielded(unit) || is_friend(view_, unit)) continue;
      warn(unit.sight().core(), in_cone);
      warn(unit.sight().edge(), in_cone);
    }
    if (draft_.danger) warn(draft_.danger->cells(), in_danger);
    if (draft_.plan) {
      cover(draft_.plan->forecast.earshot().cells(), in_earshot);
      cover(draft_.plan->forecast.area(), in_area);
    }
    if (const v1::Destination* move = pending_move(draft_)) cover(move->path(), on_path);
  }

  // A cell that the unit can reach keeps saying so.
  void warn(const Cells& cells, const Overlay& overlay) {
    for (const v1::Cell& cell : cells) {
      const bool reachable = at(cell).mark == in_reach.mark || at(cell).mark == "*";
      cover(cell, {reachable ? "*" : overlay.mark, overlay.ink, reachable ? 54 : overlay.paper});
    }
  }

  void lay_units(const v1::Seat* seat) {
    const auto ready = ready_units(view_, seat);
    for (const v1::Unit& unit : view_.units()) {
      if (!is_fielded(unit)) continue;
      const bool friendly = is_friend(view_, unit);
      const bool is_ready = holds(ready, &unit);
      const bool red = unit.identity().team() == v1::TEAM_ENEMY;
      const bool spent = friendly && !is_ready && !ready.empty();
      const int paper = spent ? 240 : (red ? 124 : 26);
      at(unit.position()) = {
          .mark = friendly ? (is_ready ? "@" : "-") : foe_mark(unit),
          .face = initials(unit.identity().name(), friendly),
          .arrow = arrow_for(has_sight(view_) ? unit.facing() : v1::FACING_UNSPECIFIED),
          .caption = std::to_string(unit.hp()),
          .style = {.ink = unit.id() == draft_.unit_id ? 226 : 231, .paper = paper, .bold = true},
          .mark_ink = 226};
    }
  }

  const v1::BattleView& view_;
  const v1::Board& board_;
  const Draft& draft_;
  std::vector<Tile> tiles_;
  Tile outside_;
};

}  // namespace

std::vector<Tile> lay_tiles(const v1::BattleView& view, const v1::Seat* seat, const Draft& draft,
                            std::optional<Spot> pointed) {
  return Tiler(view, draft).lay(seat, pointed);
}

Prose tile_legend() {
  return {{"@CC ready    -CC done, ally  ×ys foe    ?ys wary"},
          {"!ys alert    >ys target      ▶ facing   ░ fog"},
          {"+ can go     • the way       ! danger   ' watched"},
          {"* risky move # area hit      ) earshot  $ item"},
          {"() goal      <> exit         _^ trap    ## blocked"}};
}

}  // namespace guandu::terminal
