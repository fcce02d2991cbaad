#include "tests/sim/core/crowd/visit.hpp"

#include "tests/sim/core/crowd/moves.hpp"
#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

// By the manual, with nobody there.
bool ends_by_itself(const TrueBattle& battle) {
  const v1::TableSettings& settings = battle.table().settings();
  if (battle.is_siege() || battle.table().rated() || settings.grace_seconds() > 0) return true;
  return battle.state().flow.stage == battle::Stage::deployment
             ? settings.listed()
             : settings.clock_case() != v1::TableSettings::CLOCK_NOT_SET;
}

bool turns_by_itself(const v1::ConquestRecord& conquest) {
  return conquest.settings().minutes_per_month() > 0 &&
         std::ranges::any_of(conquest.desks(),
                             [](const auto& seated) { return seated.desk().nation_id() != 0; });
}

}  // namespace

Visit::Visit(Scene& scene, const std::string& room_id, v1::Hello hello, bool wants_a_seat)
    : scene_(scene),
      room_id_(room_id),
      instance_(hello.instance()),
      wants_a_seat_(wants_a_seat),
      line_(scene, room_id, std::move(hello),
            [this](const v1::ServerMessage& message) { hear(message); }) {}

bool Visit::stays_away() const {
  if (!scene_.is_calm) return false;
  const bool walks_away = scene_.plan.finale == Finale::walk_away;
  if (const TrueBattle* battle = find_by_id(scene_.truth.battles(), room_id_))
    return walks_away && ends_by_itself(*battle);
  const TrueSave& save = scene_.truth.saves().at(room_id_);
  return walks_away && save.conquest && turns_by_itself(*save.conquest);
}

bool Visit::act() {
  if (stays_away()) return line_.hang_up();
  if (scene_.now_and_then(scene_.plan.silences)) {
    scene_.report.note("fault: silence");
    turns_of_silence_ = scene_.chance.below(15);
    if (scene_.chance.one_in(2)) line_.hang_up();
  }
  if (!scene_.is_calm && turns_of_silence_-- > 0) return false;
  if (line_.is_ready()) return take_turn();
  // Few come back to a battle that is over.
  return (!has_seen_the_end_ || scene_.now_and_then(8)) && line_.keep_up();
}

bool Visit::take_turn() {
  const Screen& screen = line_.screen();
  const Player player{scene_, screen, seat_held_by(screen.seating(), screen.account.id()),
                      wants_a_seat_};
  has_seen_the_end_ = screen.view.battle().flow().stage() == v1::STAGE_FINISHED;
  if (has_seen_the_end_ && scene_.now_and_then(6)) return line_.hang_up();
  if (scene_.now_and_then(scene_.plan.wild_commands)) {
    scene_.report.count("client: wild command");
    send(wild_command(player), scene_.chance.one_in(5));
    return true;
  }
  if (scene_.now_and_then(scene_.plan.small_talk)) {
    line_.ask(small_talk(player, instance_ + '-' + std::to_string(++lines_said_)));
    return true;
  }
  if (!accepted_.empty() && scene_.now_and_then(3 * scene_.plan.duplicates)) {
    v1::ClientMessage repeat;
    const std::uint32_t sequence =
        scene_.chance.one_in(2) ? accepted_.back() : scene_.chance.one_of(accepted_);
    *repeat.mutable_command() = sent_.at(sequence - 1);
    line_.ask(std::move(repeat));
    return true;
  }
  if (scene_.settled.contains(room_id_)) return false;
  const Move move = screen.view.has_battle() ? move_in_battle(player)
                    : screen.view.has_save() ? move_in_camp(player)
                                             : move_in_conquest(player);
  if (move) send(*move);
  return move.has_value();
}

void Visit::send(v1::Command command, bool is_late) {
  const v1::Snapshot& view = line_.screen().view;
  // Only the view that it has gives more than 0.
  const std::uint32_t decision = view.battle().flow().decision() + view.save().status().decision() +
                                 view.conquest().status().decision();
  command.set_decision(decision - (is_late ? 1 : 0));
  command.set_sequence(static_cast<std::uint32_t>(sent_.size()) + 1);
  v1::ClientMessage message;
  *message.mutable_command() = sent_.emplace_back(std::move(command));
  line_.ask(std::move(message));
}

void Visit::hear(const v1::ServerMessage& message) {
  if (message.has_result() && !message.result().has_error())
    accepted_.push_back(message.result().sequence());
  if (message.snapshot().has_battle())
    scene_.invitations.try_emplace(room_id_, message.snapshot().battle().info().invitation());
}

std::vector<std::string> Visit::leads() const {
  if (!line_.is_ready()) return {};
  const v1::Snapshot& view = line_.screen().view;
  std::vector<std::string> ids{view.save().status().battle_id(),
                               view.battle().table().rematch_room_id()};
  for (const v1::Clash& clash : view.conquest().clashes().open()) ids.push_back(clash.battle_id());
  std::erase(ids, "");
  return ids;
}

}  // namespace guandu::sim
