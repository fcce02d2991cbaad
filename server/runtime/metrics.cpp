#include "server/runtime/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace guandu::server {
namespace {

double in_seconds(Metrics::Clock::duration time) {
  return std::chrono::duration<double>(time).count();
}

}  // namespace

struct Metrics::Families {
  template <template <typename> typename Builder, typename Metric>
  prometheus::Family<Metric>& family(Builder<Metric> builder, const std::string& name,
                                     const std::string& help) {
    return builder.Name("guandu_" + name).Help(help).Register(registry);
  }
  prometheus::Counter& counter(const std::string& name, const std::string& help) {
    return family(prometheus::BuildCounter(), name, help).Add({});
  }
  prometheus::Gauge& gauge(const std::string& name, const std::string& help) {
    return family(prometheus::BuildGauge(), name, help).Add({});
  }
  prometheus::Histogram& latency(const std::string& name, const std::string& help) {
    const prometheus::Histogram::BucketBoundaries seconds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                                          0.05,   0.1,   0.25,   0.5,   1,    2.5};
    return family(prometheus::BuildHistogram(), name, help).Add({}, seconds);
  }

  prometheus::Registry registry;
  prometheus::Gauge& ready = gauge("ready", "1 while players are taken");
  prometheus::Gauge& connections = gauge("connections", "Open WebSockets");
  prometheus::Gauge& rooms = gauge("rooms", "Rooms in memory");
  prometheus::Gauge& database_bytes = gauge("database_bytes", "The size of the database file");
  prometheus::Gauge& wal_bytes = gauge("wal_bytes", "The size of the write-ahead log");
  prometheus::Gauge& last_backup =
      gauge("last_backup_timestamp_seconds", "Of the newest backup in the folder; 0 for none");
  prometheus::Family<prometheus::Gauge>& queues =
      family(prometheus::BuildGauge(), "queue_depth", "Tasks that are waiting");
  prometheus::Counter& commands =
      counter("commands_total", "Commands answered, rejected ones included");
  prometheus::Counter& encoded_diffs =
      counter("diffs_encoded_total", "Diffs encoded: one for each view, however many share it");
  prometheus::Family<prometheus::Counter>& rejections =
      family(prometheus::BuildCounter(), "rejections_total", "Commands rejected");
  prometheus::Counter& failed_commits = counter("commit_failures_total", "Transactions given up");
  prometheus::Counter& damage = counter("damaged_games_total", "Loads that found a game damaged");
  prometheus::Counter& failed_backups = counter("backup_failures_total", "Backups that failed");
  prometheus::Counter& failed_reloads =
      counter("content_reload_failures_total", "Reloads that left the old content");
  prometheus::Histogram& command_time =
      latency("command_seconds", "From a command's arrival to its answer, the commit included");
  prometheus::Histogram& commit_time =
      latency("commit_seconds", "Transactions that wrote, the sync included");
  // Of every code.
  prometheus::Counter all_rejections;
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {
  // So that the family is there before the first rejection.
  families_->rejections.Add({{"code", "rate_limited"}});
}

Metrics::~Metrics() = default;

void Metrics::count_command(Clock::time_point arrived) {
  families_->commands.Increment();
  families_->command_time.Observe(in_seconds(Clock::now() - arrived));
}

void Metrics::count_encoded_diff() { families_->encoded_diffs.Increment(); }

void Metrics::count_rejection(const std::string& code) {
  families_->rejections.Add({{"code", code}}).Increment();
  families_->all_rejections.Increment();
}

void Metrics::count_commit(const storage::CommitReport& commit) {
  if (commit.failed) {
    families_->failed_commits.Increment();
  } else if (commit.wrote) {
    families_->commit_time.Observe(in_seconds(commit.took));
  }
}

void Metrics::count_damage() { families_->damage.Increment(); }

void Metrics::count_failed_backup() { families_->failed_backups.Increment(); }

void Metrics::count_failed_reload() { families_->failed_reloads.Increment(); }

void Metrics::note_backup(std::chrono::milliseconds unix_time) {
  families_->last_backup.Set(in_seconds(unix_time));
}

Metrics::Totals Metrics::totals() const {
  const auto commits = families_->commit_time.Collect().histogram;
  return {.commands = families_->commands.Value(),
          .rejections = families_->all_rejections.Value(),
          .command_seconds = families_->command_time.Collect().histogram.sample_sum,
          .commits = static_cast<double>(commits.sample_count),
          .commit_seconds = commits.sample_sum};
}

std::string Metrics::exposition(const Levels& levels) {
  families_->ready.Set(levels.ready ? 1 : 0);
  families_->connections.Set(static_cast<double>(levels.connections));
  families_->rooms.Set(static_cast<double>(levels.rooms));
  families_->database_bytes.Set(static_cast<double>(levels.database_bytes));
  families_->wal_bytes.Set(static_cast<double>(levels.wal_bytes));
  for (const auto& [name, depth] : levels.queues)
    families_->queues.Add({{"queue", name}}).Set(static_cast<double>(depth));
  return prometheus::TextSerializer().Serialize(families_->registry.Collect());
}

}  // namespace guandu::server
