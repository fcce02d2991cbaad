#include "tests/bench/versus/load/guandu/skirmish.hpp"

#include <algorithm>
#include <utility>

namespace guandu::bench {

Skirmish::Skirmish(Poller& poller, std::uint16_t port, const v1::TableSettings& settings,
                   bool keeps_units)
    : poller_(poller), port_(port), host_(poller), guest_(poller) {
  request_.set_scenario_id("guandu_plain");
  *request_.mutable_settings() = settings;
  viewers_.emplace_back(*this, keeps_units);
  viewers_.emplace_back(*this, keeps_units);
}

void Skirmish::open(Then then) {
  leave();
  opened_ = std::move(then);
  const auto create = [this] { host_.host(port_, request_, [this] { take_seats(); }); };
  if (guest_.token().empty()) {
    guest_.sign_in(port_, create);
  } else {
    create();
  }
}

void Skirmish::take_seats() {
  player(0).join(port_, host_.room(), host_.token());
  player(1).join(port_, host_.room(), guest_.token());
  when([this] { return is_gathered(); },
       [this] {
         player(1).take_seat();
         when([this] { return !player(1).awaits_result(); }, [this] { get_ready(); });
       });
}

void Skirmish::get_ready() {
  const auto awaited = [this](int side) { return player(side).flow().awaited_seats_size() > 0; };
  const auto fighting = [this](int side) {
    return player(side).flow().stage() == v1::STAGE_FIGHTING && !player(side).awaits_result();
  };
  when([=] { return awaited(0) && awaited(1); },
       [this, fighting] {
         v1::BattleCommand ready;
         ready.mutable_end_phase();
         player(0).order(ready);
         player(1).order(ready);
         when([=] { return fighting(0) && fighting(1); }, std::exchange(opened_, {}));
       });
}

void Skirmish::admit(const std::string& token) {
  viewers_.emplace_back(*this, false).viewer.join(port_, host_.room(), token);
}

bool Skirmish::is_gathered() const {
  return std::ranges::all_of(viewers_, [](const Place& place) { return place.viewer.has_view(); });
}

void Skirmish::leave() {
  for (Place& place : viewers_) place.viewer.leave();
}

void Skirmish::rejoin(std::uint16_t port, Then then) {
  port_ = port;
  for (Place& place : viewers_) place.viewer.rejoin(port);
  when([this] { return is_gathered() && !counted_; }, std::move(then));
}

int Skirmish::retries() const { return player(0).retries() + player(1).retries(); }

void Skirmish::order(int side, const v1::BattleCommand& command, Then then) {
  counted_ = std::move(then);
  if (!request_.settings().fog()) {
    for (Place& place : viewers_) place.owed_version = place.viewer.version() + 1;
    owed_ = static_cast<int>(viewers_.size());
  }
  player(side).order(command);
}

void Skirmish::when(std::function<bool()> condition, Then then) {
  if (condition()) {
    then();
  } else {
    condition_ = std::move(condition);
    satisfied_ = std::move(then);
  }
}

void Skirmish::hear_from(Place& place) {
  if (place.owed_version != 0 && place.viewer.version() >= place.owed_version) {
    place.owed_version = 0;
    --owed_;
  }
  on_news();
}

void Skirmish::on_news() {
  if (counted_ && owed_ == 0 && !player(0).awaits_result() && !player(1).awaits_result()) {
    std::exchange(counted_, {})();
  }
  if (condition_ && condition_()) {
    condition_ = {};
    std::exchange(satisfied_, {})();
  }
}

}  // namespace guandu::bench
