#include "server/cluster/cluster.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"

namespace guandu::server {
namespace {

constexpr Milliseconds between_beats = storage::longest_tick / 2;
constexpr Milliseconds between_spreadings{50};
// However many nodes post, this one reads no more often.
constexpr Milliseconds between_readings{10};
constexpr Milliseconds between_tidyings{10'000};
constexpr Milliseconds after_a_failure{200};
constexpr Milliseconds time_to_hand_over{2000};
// The longest lease, and a little.
constexpr Milliseconds longest_wait_for_a_name{65'000};

}  // namespace

Cluster::Cluster(const std::string& url, storage::NodeCard card, const Services& services,
                 Rooms& rooms, Host host)
    : card_(std::move(card)),
      services_(services),
      rooms_(rooms),
      host_(std::move(host)),
      membership_(url) {
  services_.stores.nodes.act_for(0);
  const auto give_up_at = Clock::now() + std::min(2 * card_.lease, longest_wait_for_a_name);
  for (beat(); id_ == 0; beat()) {
    if (Clock::now() > give_up_at) {
      throw std::runtime_error("another running node is called " + card_.name +
                               "; give each a --node-name of its own");
    }
    std::this_thread::sleep_for(between_beats);
  }
  services_.news.set_tap([this](const std::string& topic) {
    if (!news::is_about_a_list(topic)) return;
    const std::scoped_lock lock(news_mutex_);
    news_.insert(topic);
  });
  thread_ = std::thread([this] { run(); });
}

Cluster::~Cluster() {
  stopping_ = true;
  thread_.join();
  services_.news.set_tap(nullptr);
  try {
    spread_news();
    membership_.leave();
  } catch (const std::runtime_error& error) {
    spdlog::warn("the other nodes will have to wait for this one's lease to run out: {}",
                 printable(error.what()));
  }
}

bool Cluster::is_ready() const {
  const std::scoped_lock lock(mutex_);
  return id_ != 0 && !draining_ && Clock::now() < lease_end_.load();
}

void Cluster::drain() {
  {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(draining_, true)) return;
    services_.stores.nodes.act_for(0);
  }
  spdlog::info("handing over {} rooms", rooms_.loaded());
  // The players are sent away only once their rooms are free, so that they need not try twice.
  hand_over().wait_for(time_to_hand_over);
  // Not from the writer, whose posts are held back, and could come after the sockets have closed.
  rooms_.move_all_out();
}

std::future<void> Cluster::hand_over() {
  const auto ended = std::make_shared<std::promise<void>>();
  const std::scoped_lock lock(mutex_);
  services_.stores.nodes.hand_over(id_, services_.clock.now(), [this, ended](const auto& freed) {
    hand_over_failed_ = !freed;
    ended->set_value();
  });
  return ended->get_future();
}

void Cluster::run() {
  while (!stopping_) {
    try {
      take_a_turn();
      if (!std::exchange(trouble_, {}).empty()) spdlog::info("the database is back");
    } catch (const std::exception& error) {
      if (std::exchange(trouble_, error.what()) != error.what())
        spdlog::error("no heartbeat: {}", printable(error.what()));
      next_beat_ = {};
      std::this_thread::sleep_for(after_a_failure);
      writer_last_well_ = Clock::now();
    }
  }
}

// A notification only saves waiting for the next heartbeat.
void Cluster::take_a_turn() {
  const bool notified = membership_.await_bulletins(between_spreadings);
  const bool beat_is_due = Clock::now() >= next_beat_;
  if (beat_is_due) beat();
  if (Clock::now() >= next_spreading_) spread_news();
  if (!notified && !beat_is_due) return;
  for (const storage::Bulletin& bulletin : membership_.read_bulletins()) {
    if (bulletin.kind == "node") next_beat_ = {};
    act_on(bulletin, services_, rooms_, host_.handlers);
  }
  std::this_thread::sleep_for(between_readings);
}

void Cluster::beat() {
  const Clock::time_point began = Clock::now();
  next_beat_ = began + between_beats;
  if (id_ == 0) try_to_join();
  storage::Pulse pulse = membership_.beat(rooms_.loaded(), host_.connections());
  services_.clock.follow(pulse.service_time, storage::longest_tick);

  const storage::NodeEntry* own = find_where(pulse.nodes, &storage::NodeEntry::id, id_);
  if (own != nullptr) {
    lease_end_ = began + card_.lease;
    if (own->draining && !card_.draining) host_.on_drain();
    if (hand_over_failed_.exchange(false)) hand_over();
  } else if (id_ != 0) {
    lose_place("the other nodes have given it up for dead");
  }
  mind_the_writer();
  note_roster(std::move(pulse.nodes));
  for (const std::string& name : membership_.retire_the_silent())
    spdlog::warn("the node {} has fallen silent, and its rooms are taken over", printable(name));

  if (began < next_tidying_) return;
  next_tidying_ = began + between_tidyings;
  database_bytes_ = membership_.database_bytes();
  if (services_.roster.is_senior()) membership_.forget_old_bulletins();
}

void Cluster::try_to_join() {
  if (const std::scoped_lock lock(mutex_); draining_ || !writer_is_well_) return;
  const std::optional<std::int64_t> id = membership_.join(card_);
  if (!id) return;
  {
    const std::scoped_lock lock(mutex_);
    id_ = *id;
    hand_over_failed_ = draining_;
    if (!draining_) services_.stores.nodes.act_for(id_);
  }
  if (!card_.draining) spdlog::info("this is the node {}", card_.name);
  if (lease_end_.load() != Clock::time_point()) catch_up(services_, host_.handlers);
}

// Its rooms' epochs have been raised, so nothing that it still holds could be committed.
void Cluster::lose_place(const char* why) {
  spdlog::warn("this node gives up its rooms, since {}", why);
  const std::scoped_lock lock(mutex_);
  id_ = 0;
  services_.stores.nodes.act_for(0);
  rooms_.move_all_out();
  next_beat_ = {};
}

// A node whose heart beats while its writer fails or hangs would keep its rooms from everybody.
void Cluster::mind_the_writer() {
  const std::uint64_t progress = services_.stores.nodes.progress();
  writer_is_well_ = std::exchange(writer_progress_, progress) != progress && host_.can_commit();
  if (writer_is_well_) {
    writer_last_well_ = Clock::now();
    last_served_ = services_.clock.now();
  }
  if (id_ == 0 || Clock::now() - writer_last_well_ < card_.lease) return;
  membership_.give_up(last_served_);
  lose_place("it cannot commit");
}

void Cluster::note_roster(std::vector<storage::NodeEntry> nodes) {
  std::vector<std::int64_t> serving;
  for (const storage::NodeEntry& node : nodes) {
    if (!node.draining) serving.push_back(node.id);
  }
  services_.roster.update(card_.name, std::move(nodes));
  if (std::exchange(serving_, serving) == serving) return;
  // What a node that has gone was in the middle of.
  for (const char* topic : {news::new_ticket, news::rating_due, news::listed_rooms})
    services_.news.ring_here(topic);
}

void Cluster::spread_news() {
  next_spreading_ = Clock::now() + between_spreadings;
  std::set<std::string> topics;
  {
    const std::scoped_lock lock(news_mutex_);
    topics.swap(news_);
  }
  if (topics.empty()) return;
  try {
    membership_.post(bulletin_of_news(topics));
  } catch (const std::runtime_error&) {
    const std::scoped_lock lock(news_mutex_);
    news_.merge(topics);
    throw;
  }
}

}  // namespace guandu::server
