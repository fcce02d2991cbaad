#include <fmt/core.h>

#include "shared/content/story_script.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"
#include "shared/pack/save/transcript.hpp"

namespace guandu::pack {
namespace {

constexpr Range any_slot{0, static_cast<int>(autobattle::most_fighters) - 1};
constexpr Range any_amount{0, any_int.max};

// Reads the script of a battle whose figures are known.
class PlaybackReader {
 public:
  PlaybackReader(const autobattle::Record& record, bool all_figures_read)
      : record_(record), all_figures_read_(all_figures_read) {}

  autobattle::Action read(const Node& node) const {
    static const Shape shape{"played_action", {"type", "side", "slot", "skill", "targets"}};
    Object object = node.object(shape);
    const auto type = read_index(object["type"], "type", action_types);
    if (!type) return {};
    const std::string_view name = action_types.at(*type);
    if (name == "attack") return autobattle::Attack{fighter(object)};
    if (name == "effect") {
      const auto skill = read_index(object["skill"], "skill", auto_skill_names).value_or(0);
      return autobattle::Effect{fighter(object), static_cast<AutoSkill::Kind>(skill)};
    }
    if (name == "add_hp") return autobattle::AddHp{targets(object["targets"], true)};
    if (name == "hurt") return autobattle::Hurt{targets(object["targets"], true)};
    autobattle::Die die;
    for (const auto& target : targets(object["targets"], false))
      die.fighters.push_back(target.fighter);
    return die;
  }

 private:
  autobattle::FighterId fighter(Object& object) const {
    const autobattle::FighterId id{read_team(object["side"].required()).value_or(Team::player),
                                   read_figure(object["slot"], any_slot)};
    const auto& side = record_.figures.at(index_of(id.side));
    if (all_figures_read_ && object["side"].is_sound() && object["slot"].is_sound() &&
        find_where(side, &autobattle::Figure::slot, id.slot) == nullptr) {
      object["slot"].fault(fmt::format("nobody of this side has the slot {}", id.slot));
    }
    return id;
  }

  std::vector<autobattle::Target> targets(const Node& list, bool with_hp) const {
    static const Shape shape{"played_target", {"side", "slot", "amount", "hp_left"}};
    return read_each(list, autobattle::most_fighters, [&](const Node& node) {
      Object object = node.object(shape);
      return autobattle::Target{fighter(object),
                                with_hp ? read_figure(object["amount"], any_amount) : 0,
                                with_hp ? read_figure(object["hp_left"], any_amount) : 0};
    });
  }

  const autobattle::Record& record_;
  bool all_figures_read_;
};

class TranscriptReader {
 public:
  explicit TranscriptReader(const Definitions& defs) : defs_(defs) {}

  bool all_ids_known() const { return all_ids_known_; }

  campaign::Beat read(const Node& node) {
    static const Shape shape{"beat",
                             {"type", "officer_id", "variant", "text", "outcome", "rounds", "gold",
                              "exp", "player", "enemy", "script"}};
    Object object = node.object(shape);
    const auto type = read_index(object["type"], "type", beat_types);
    if (!type) return {};
    const std::string_view name = beat_types.at(*type);
    if (name == "message") return campaign::Message{read_words(object["text"])};
    if (name == "battle") return battle(object);
    std::string officer_id = id_in(defs_.officers, "officer", object["officer_id"]);
    if (name == "joining") return campaign::Joining{std::move(officer_id)};
    return campaign::Talk{std::move(officer_id), read_figure(object["variant"], any_int),
                          read_words(object["text"])};
  }

 private:
  template <typename Value>
  std::string id_in(const ById<Value>& defined, std::string_view what, const Node& node) {
    std::string id = read_words(node);
    if (all_ids_known_ && node && node.is_sound() && !defined.contains(id)) {
      all_ids_known_ = false;
      node.warn(fmt::format("this pack has no {} {}, so the interlude cannot be shown again", what,
                            ticked(id)));
    }
    return id;
  }

  std::vector<autobattle::Figure> figures(const Node& list) {
    static const Shape shape{"figure", {"name", "class_id", "officer_id", "slot", "level", "hp"}};
    std::set<int> slots;
    return read_each(list, autobattle::most_fighters, [&](const Node& node) {
      Object object = node.object(shape);
      const Node class_id = object["class_id"];
      const Node officer_id = object["officer_id"];
      autobattle::Figure figure{
          read_words(object["name"]),
          class_id.is_empty() ? "" : id_in(defs_.classes, "class", class_id),
          officer_id.is_empty() ? "" : id_in(defs_.officers, "officer", officer_id),
          read_figure(object["slot"], any_slot),
          read_figure(object["level"], {1, limits::level}),
          read_figure(object["hp"], {1, any_int.max})};
      if (object["slot"].is_sound() && !slots.insert(figure.slot).second) {
        object["slot"].fault(fmt::format("another of this side has the slot {}", figure.slot));
      }
      return figure;
    });
  }

  autobattle::Record battle(Object& object) {
    // Each turn of each fighter is at most an effect, a heal, an attack, its wounds and its dead.
    constexpr std::size_t most_actions = 2 * autobattle::most_fighters * autobattle::last_round * 5;
    const auto outcome = read_index(object["outcome"], "outcome", outcome_names).value_or(0);
    autobattle::Record record{
        .figures = {figures(object["player"]), figures(object["enemy"])},
        .outcome = static_cast<autobattle::Outcome>(outcome),
        .rounds = read_figure(object["rounds"], {0, autobattle::last_round}),
        .prize = {read_figure(object["gold"], any_amount), read_figure(object["exp"], any_amount)}};
    const PlaybackReader playback(record,
                                  object["player"].is_sound() && object["enemy"].is_sound());
    record.script = read_each(object["script"], most_actions,
                              [&](const Node& node) { return playback.read(node); });
    return record;
  }

  const Definitions& defs_;
  bool all_ids_known_ = true;
};

}  // namespace

campaign::Transcript read_transcript(const Node& node, const Definitions& defs) {
  static const Shape shape{"transcript", {"beats", "error"}};
  Object object = node.object(shape);
  TranscriptReader reader(defs);
  campaign::Transcript transcript{read_each(object["beats"], script::max_statements,
                                            [&](const Node& beat) { return reader.read(beat); }),
                                  object["error"].text().value_or("")};
  if (!reader.all_ids_known() && !node.document().is_stored()) return {};
  return transcript;
}

}  // namespace guandu::pack
