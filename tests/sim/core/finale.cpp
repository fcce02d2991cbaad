#include "tests/sim/core/finale.hpp"

namespace guandu::sim {
namespace {

using namespace std::chrono_literals;

// Each is tried in turn while nobody has anything to do. The last outlasts every deadline.
constexpr std::array<server::Milliseconds, 8> waits{1s, 5s, 11s, 61s, 31min, 25h, 24h * 15, 5s};
constexpr int most_rounds = 2000;

class Goals {
 public:
  explicit Goals(Scene& scene) : scene_(scene) {}

  // Empty when all have been reached.
  std::string first_unmet() {
    std::string unmet;
    for (const auto& [id, save] : scene_.truth.saves()) {
      if (is_met(save)) scene_.settled.insert(id);
      if (!scene_.settled.contains(id)) unmet = "the save " + id;
    }
    for (const auto& [id, battle] : scene_.truth.battles()) {
      // A conquest's timer goes on opening sieges.
      const bool is_later_siege = scene_.settled.contains(battle.record().origin().save_id());
      if (!battle.is_finished() && !(battle.is_siege() && is_later_siege))
        unmet = "the battle " + id;
    }
    return unmet.empty() && scene_.truth.has_mail() ? "the mail" : unmet;
  }

 private:
  bool is_met(const TrueSave& save) {
    const bool plays_out = scene_.plan.finale == Finale::play_out;
    if (!save.conquest) {
      const campaign::Stage stage = campaign::stage_of(save.progress);
      // A command from before the calm may still open a battle.
      scene_.settled.erase(save.id);
      return save.battle_id.empty() &&
             (stage == campaign::Stage::complete || (stage == campaign::Stage::camp && !plays_out));
    }
    const v1::ConquestStage stage = save.conquest->stage();
    if (stage == v1::CONQUEST_STAGE_PRELUDE) return false;
    const int last_month =
        last_months_.try_emplace(save.id, save.month() + (plays_out ? 6 : 1)).first->second;
    return stage == v1::CONQUEST_STAGE_OVER || save.month() >= last_month;
  }

  Scene& scene_;
  ById<int> last_months_;
};

}  // namespace

void play_finale(Scene& scene, Weather& weather, std::deque<Person>& people) {
  scene.is_calm = true;
  weather.end_faults();
  Goals goals(scene);
  std::size_t idle_rounds = 0;
  std::int64_t progress = 0;
  for (int round = 0; !scene.report.breach(); ++round) {
    weather.settle();
    const std::string unmet = goals.first_unmet();
    bool acted = false;
    for (Person& person : people) acted = person.act() || acted;
    if (unmet.empty() && !acted) break;
    if (std::exchange(progress, scene.truth.changes()) != scene.truth.changes() || acted)
      idle_rounds = 0;
    if (round == most_rounds || idle_rounds == waits.size()) {
      scene.report.fail(Promise::can_finish, "{} is stuck", unmet.empty() ? "a client" : unmet);
    } else if (!acted) {
      weather.pass(waits.at(idle_rounds++));
    }
  }
  for (const auto& socket : scene.sockets) {
    if (socket->is_open() && socket->screen().view.version() != 0)
      scene.witness.check_is_current(socket->screen());
  }
}

}  // namespace guandu::sim
