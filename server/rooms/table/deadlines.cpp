#include "server/rooms/table/deadlines.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/bookkeeping.hpp"
#include "server/rooms/table/seats.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {
namespace {

using battle::Stage;

constexpr std::int64_t time_to_deploy_for_a_rating = 120'000;
// A host may well be off sending the link to a friend.
constexpr std::int64_t least_grace_while_gathering = 300'000;
constexpr std::uint32_t most_turns_missed = 3;
// Computers that cannot reach each other would play for ever.
constexpr int last_turn = 500;

// 0 for ever. A listed room that nobody comes back to must not stay in the lobby.
std::int64_t grace_of(const v1::Table& table, Stage stage) {
  const v1::TableSettings& settings = table.settings();
  const std::int64_t grace = std::int64_t{settings.grace_seconds()} * 1000;
  if (stage != Stage::deployment || table.rated()) return grace;
  if (grace > 0) return std::max(grace, least_grace_while_gathering);
  if (!settings.listed()) return 0;
  return Milliseconds(settings.has_days_per_turn() ? std::chrono::weeks(2) : std::chrono::hours(1))
      .count();
}

// Those who were away already keep their deadlines.
google::protobuf::RepeatedPtrField<v1::Absence> absences_among(const v1::Seating& seating,
                                                               const v1::Table& table, Stage stage,
                                                               std::int64_t now,
                                                               const IsPresent& is_present) {
  google::protobuf::RepeatedPtrField<v1::Absence> absences;
  const std::int64_t grace = grace_of(table, stage);
  if (grace == 0) return absences;
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.computer() || is_present(seat.account().id())) continue;
    v1::Absence& absence = *absences.Add();
    absence.set_seat(seat.number());
    absence.set_gone_at_ms(now + grace);
    for (const v1::Absence& known : table.absences()) {
      if (known.seat() == seat.number()) absence = known;
    }
  }
  return absences;
}

void take_roll(Proceedings& game, const IsPresent& is_present) {
  const auto& known = game.table().absences();
  if (known.empty() && grace_of(game.table(), game.stage()) == 0) return;
  auto absences =
      absences_among(game.seating(), game.table(), game.stage(), game.now(), is_present);
  const auto same_seat = [](const auto& one, const auto& other) {
    return one.seat() == other.seat();
  };
  if (std::equal(known.begin(), known.end(), absences.begin(), absences.end(), same_seat)) return;
  *game.edit_table().mutable_absences() = std::move(absences);
  game.note();
}

void lose_players(Proceedings& game, const std::vector<SeatId>& seats, v1::Ending ending) {
  for (const SeatId seat : seats) {
    if (game.stage() != Stage::finished) lose_player(game, seat, ending);
  }
}

void give_up_on_the_absent(Proceedings& game) {
  std::vector<SeatId> gone;
  for (const v1::Absence& absence : game.table().absences()) {
    if (absence.gone_at_ms() <= game.now()) gone.push_back(static_cast<SeatId>(absence.seat()));
  }
  if (gone.empty()) return;
  const auto is_deserted = [&](Team team) {
    const std::vector<SeatId> people = people_on(game.seating(), team);
    return !people.empty() &&
           std::ranges::all_of(people, [&](SeatId seat) { return contains(gone, seat); });
  };
  if (std::ranges::all_of(both_teams, is_deserted)) {
    end_undecided(game, v1::ENDING_CALLED_OFF);
  } else {
    lose_players(game, gone, v1::ENDING_FORFEITED);
    game.note();
  }
}

std::vector<SeatId> awaited_people(const Proceedings& game, Team team) {
  std::vector<SeatId> seats = people_on(game.seating(), team);
  std::erase_if(seats,
                [&](SeatId seat) { return !battle::is_awaited({game.state(), team}, seat); });
  return seats;
}

// Whoever is there starts as it stands.
void start_or_call_off(Proceedings& game, const IsPresent& is_present) {
  std::vector<SeatId> late = awaited_people(game, Team::player);
  for (const SeatId seat : awaited_people(game, Team::enemy)) late.push_back(seat);
  if (std::ranges::all_of(late, [&](SeatId seat) {
        return is_present(find_seat(game.seating(), seat)->account().id());
      })) {
    for (const SeatId seat : late) game.play_for(seat, battle::EndPhase{});
  }
  if (game.stage() == Stage::deployment) end_undecided(game, v1::ENDING_CALLED_OFF);
}

void call_time(Proceedings& game, Team team) {
  const v1::TableSettings& settings = game.table().settings();
  if (settings.has_bank()) {
    end_in_defeat(game, team, v1::ENDING_OUT_OF_TIME);
    return;
  }
  const int side = static_cast<int>(index_of(team));
  const std::vector<SeatId> late = awaited_people(game, team);
  const std::uint32_t missed = game.record().missed_turns(side) + 1;
  const bool gone = settings.has_days_per_turn() || missed >= most_turns_missed;
  game.edit_record().set_missed_turns(side, gone ? 0 : missed);
  // For the computer, if it has still to play.
  game.edit_table().mutable_clocks(side)->set_runs_out_at_ms(game.now() +
                                                             time_for_a_turn(settings));
  if (gone) {
    lose_players(game, late, v1::ENDING_OUT_OF_TIME);
  } else {
    for (const SeatId seat : late) game.play_for(seat, battle::EndPhase{});
  }
  game.note();
}

}  // namespace

void set_first_deadlines(v1::Table& table, const v1::Seating& seating, Milliseconds now) {
  if (table.rated()) {
    table.set_start_at_ms(now.count() +
                          std::max(time_to_deploy_for_a_rating, time_for_a_turn(table.settings())));
  }
  *table.mutable_absences() = absences_among(seating, table, Stage::deployment, now.count(),
                                             [](const std::string&) { return false; });
}

std::int64_t next_deadline(const v1::Table& table) {
  std::int64_t next = table.start_at_ms();
  const auto consider = [&](std::int64_t deadline) {
    if (deadline != 0 && (next == 0 || deadline < next)) next = deadline;
  };
  for (const v1::Clock& clock : table.clocks()) consider(clock.runs_out_at_ms());
  for (const v1::Absence& absence : table.absences()) consider(absence.gone_at_ms());
  return next;
}

void put_off_table(Proceedings& game, Milliseconds by) {
  if (next_deadline(game.table()) == 0) return;
  v1::Table& table = game.edit_table();
  if (table.start_at_ms() != 0) table.set_start_at_ms(table.start_at_ms() + by.count());
  for (v1::Clock& clock : *table.mutable_clocks()) {
    if (clock.runs_out_at_ms() != 0) clock.set_runs_out_at_ms(clock.runs_out_at_ms() + by.count());
  }
  for (v1::Absence& absence : *table.mutable_absences())
    absence.set_gone_at_ms(absence.gone_at_ms() + by.count());
  game.note();
}

void enforce_deadlines(Proceedings& game, const IsPresent& is_present) {
  const auto is_over = [&] { return game.stage() == Stage::finished; };
  const auto has_passed = [&](std::int64_t deadline) {
    return deadline != 0 && deadline <= game.now();
  };
  if (is_over()) return;
  if (game.state().flow.turn > last_turn) {
    end_undecided(game, v1::ENDING_FOUGHT);
    return;
  }
  if (has_passed(game.table().start_at_ms())) start_or_call_off(game, is_present);
  for (int side = 0; side < game.table().clocks_size(); ++side) {
    if (has_passed(game.table().clocks(side).runs_out_at_ms()))
      call_time(game, both_teams.at(side));
  }
  if (is_over()) return;
  take_roll(game, is_present);
  give_up_on_the_absent(game);
}

}  // namespace guandu::server
