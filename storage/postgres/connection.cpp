#include "storage/postgres/connection.hpp"

#include <poll.h>

#include <sstream>

#include "shared/base/lookup.hpp"
#include "storage/location.hpp"
#include "storage/postgres/values.hpp"
#include "storage/postgres/wording.hpp"

namespace guandu::storage {
namespace {

constexpr int between_looks_ms = 100;

// Whatever the database's own settings are, a commit is durable and values are spelt as expected.
constexpr const char* session_setup = R"(
  SET client_encoding = 'UTF8'; SET DateStyle = 'ISO'; SET TimeZone = 'UTC';
  SET extra_float_digits = 1; SET standard_conforming_strings = on; SET jit = off;
  SET default_transaction_isolation = 'read committed'; SET client_min_messages = notice;
  SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';)";

std::string on_one_line(const char* message) {
  std::istringstream words(message == nullptr ? "" : message);
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

// libpq's own complaint may quote the password.
void check_url(const std::string& url) {
  if (!url.starts_with("postgres://") && !url.starts_with("postgresql://"))
    throw SqlError("a database's URL has to start with postgres:// or postgresql://");
  if (!place_in(url)) {
    throw SqlError(
        "the URL is malformed; write postgres://USER:PASSWORD@HOST:PORT/NAME, with any special "
        "characters percent-encoded");
  }
}

std::vector<std::string> column_names_of(const PGresult* outcome) {
  std::vector<std::string> names;
  names.reserve(PQnfields(outcome));
  for (int column = 0; column < PQnfields(outcome); ++column)
    names.emplace_back(PQfname(outcome, column));
  return names;
}

}  // namespace

void PostgresConnection::Finish::operator()(pg_conn* connection) const { PQfinish(connection); }
void PostgresConnection::Clear::operator()(pg_result* result) const { PQclear(result); }

PostgresConnection::PostgresConnection(std::string url, Manner manner)
    : url_(std::move(url)), manner_(std::move(manner)) {
  check_url(url_);
  connect();
}

void PostgresConnection::connect() {
  // What the URL says wins, since it comes last.
  const std::array<const char*, 8> keys{"connect_timeout",
                                        "keepalives_idle",
                                        "keepalives_interval",
                                        "tcp_user_timeout",
                                        "fallback_application_name",
                                        "target_session_attrs",
                                        "dbname"};
  const std::array<const char*, 8> values{
      "3", "3", "1", "6000", "guandu", manner_.writes ? "read-write" : "any", url_.c_str()};
  names_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(connection_.get()) != CONNECTION_OK) lose(PQerrorMessage(connection_.get()));
  const auto on_notice = [](void* posted, const char* notice) {
    if (std::string_view(notice).find("the nodes will hear") != std::string_view::npos)
      *static_cast<bool*>(posted) = true;
  };
  PQsetNoticeProcessor(session(), on_notice, &posted_);
  PQsetnonblocking(session(), 1);
  try {
    if (PQserverVersion(session()) < 150'000) throw SqlError("PostgreSQL 15 or later is needed");
    if (std::string_view(PQparameterStatus(session(), "server_encoding")) != "UTF8")
      throw SqlError("its encoding has to be UTF8");
    run_script(session_setup + manner_.setup);
  } catch (const SqlError&) {
    connection_.reset();
    throw;
  }
}

pg_conn* PostgresConnection::session() const {
  if (!connection_) throw Outage("there is no connection to the database");
  return connection_.get();
}

void PostgresConnection::lose(const std::string& why) {
  connection_.reset();
  throw Outage(on_one_line(why.c_str()));
}

PostgresConnection::Deadline PostgresConnection::next_deadline() const {
  return manner_.patience.count() == 0 ? Deadline::max()
                                       : std::chrono::steady_clock::now() + manner_.patience;
}

// Hanging up is the one way to stop a statement that cannot itself hang.
void PostgresConnection::await_socket(bool to_write, Deadline deadline) {
  pollfd socket{PQsocket(session()), static_cast<short>(POLLIN | (to_write ? POLLOUT : 0))};
  while (poll(&socket, 1, between_looks_ms) <= 0) {
    if (should_stop_ && should_stop_()) lose("interrupted");
    if (std::chrono::steady_clock::now() >= deadline) lose("the database does not answer");
  }
  if (PQconsumeInput(session()) == 0) lose(PQerrorMessage(session()));
}

void PostgresConnection::flush(Deadline deadline) {
  int unsent = 0;
  while ((unsent = PQflush(session())) == 1) await_socket(true, deadline);
  if (unsent != 0) lose(PQerrorMessage(session()));
}

PostgresConnection::Outcome PostgresConnection::await_outcome(int sent) {
  if (sent != 1) lose(PQerrorMessage(session()));
  const Deadline deadline = next_deadline();
  flush(deadline);
  Outcome last;
  while (!last || PQresultStatus(last.get()) != PGRES_COPY_IN) {
    while (PQisBusy(session()) != 0) await_socket(false, deadline);
    Outcome next(PQgetResult(session()));
    if (!next) break;
    if (!last || PQresultStatus(last.get()) != PGRES_FATAL_ERROR) last = std::move(next);
  }
  check(last.get());
  return last;
}

void PostgresConnection::check(const pg_result* outcome) {
  if (PQresultStatus(outcome) != PGRES_FATAL_ERROR) return;
  const std::string state = on_one_line(PQresultErrorField(outcome, PG_DIAG_SQLSTATE));
  const std::string message = on_one_line(PQresultErrorField(outcome, PG_DIAG_MESSAGE_PRIMARY));
  // A primary that has been demoted is still there, but read-only.
  if (PQstatus(session()) != CONNECTION_OK || state.empty() || state.starts_with("57P") ||
      (manner_.writes && state == "25006")) {
    lose(message.empty() ? PQerrorMessage(session()) : message);
  }
  // A deadlock, a lock that was waited for in vain, or a key that has just been taken or deleted.
  constexpr std::array<std::string_view, 5> clashes{"40001", "40P01", "55P03", "23505", "23503"};
  if (contains(clashes, state)) throw Contention(message);
  if (state == "XX001" || state == "XX002") throw Corruption(message);
  throw SqlError(message);
}

void PostgresConnection::read_rows(pg_result* outcome, const OnRow& on_row) {
  const std::string_view deed = PQcmdStatus(outcome);
  if (deed.starts_with("INSERT") || deed.starts_with("UPDATE") || deed.starts_with("DELETE"))
    rows_changed_ += std::stoll(PQcmdTuples(outcome));
  for (int row = 0; row < PQntuples(outcome); ++row) on_row(PostgresRow(outcome, row));
}

void PostgresConnection::execute(const char* sql, std::span<const Parameter> parameters,
                                 const OnRow& on_row) {
  const EncodedParameters given(parameters);
  auto name = names_.find(sql);
  if (name == names_.end()) {
    const std::string fresh = 's' + std::to_string(names_.size());
    await_outcome(PQsendPrepare(session(), fresh.c_str(), for_postgres(sql).c_str(), given.count(),
                                given.types.data()));
    name = names_.emplace(sql, fresh).first;
  }
  const Outcome outcome = await_outcome(
      PQsendQueryPrepared(session(), name->second.c_str(), given.count(), given.values.data(),
                          given.lengths.data(), given.formats.data(), 0));
  // That is how PostgreSQL answers the COMMIT of a transaction in which something has failed.
  if (std::string_view(PQcmdStatus(outcome.get())) == "ROLLBACK")
    throw SqlError("the transaction was rolled back");
  read_rows(outcome.get(), on_row);
  if (posted_ && PQtransactionStatus(session()) == PQTRANS_IDLE) wake_the_nodes();
}

void PostgresConnection::wake_the_nodes() noexcept {
  try {
    run_script("NOTIFY guandu");
    posted_ = false;
  } catch (const std::exception&) {
    // The commit stands, and they look at their next heartbeat anyhow.
    roll_back_if_open();
  }
}

std::vector<std::string> PostgresConnection::execute_once(const std::string& sql,
                                                          std::span<const Parameter> parameters,
                                                          const OnRow& on_row) {
  const EncodedParameters given(parameters);
  const Outcome outcome = await_outcome(
      PQsendQueryParams(session(), sql.c_str(), given.count(), given.types.data(),
                        given.values.data(), given.lengths.data(), given.formats.data(), 0));
  read_rows(outcome.get(), on_row);
  return column_names_of(outcome.get());
}

void PostgresConnection::parse(const std::string& sql) {
  await_outcome(PQsendPrepare(session(), "", sql.c_str(), 0, nullptr));
}

std::vector<std::string> PostgresConnection::browse(const std::string& sql,
                                                    std::span<const Parameter> parameters,
                                                    int rows_at_a_time,
                                                    const std::function<bool(const Row&)>& on_row) {
  execute_once("DECLARE browsed NO SCROLL CURSOR FOR " + sql, parameters, {});
  const std::string fetch = "FETCH " + std::to_string(rows_at_a_time) + " FROM browsed";
  std::vector<std::string> names;
  for (bool wanted = true, more = true; wanted && more;) {
    if (should_stop_ && should_stop_()) lose("interrupted");
    more = false;
    names = execute_once(fetch, {}, [&](const Row& row) {
      more = true;
      wanted = wanted && on_row(row);
    });
  }
  run_script("CLOSE browsed");
  return names;
}

void PostgresConnection::copy_in(const std::string& sql,
                                 const std::function<void(const Send&)>& write) {
  run_script(sql);
  try {
    write([this](std::string_view text) {
      if (PQputCopyData(session(), text.data(), static_cast<int>(text.size())) != 1)
        lose(PQerrorMessage(session()));
      flush(next_deadline());
    });
  } catch (...) {
    connection_.reset();
    throw;
  }
  await_outcome(PQputCopyEnd(session(), nullptr));
}

void PostgresConnection::run_script(const std::string& sql) {
  await_outcome(PQsendQuery(session(), sql.c_str()));
}

void PostgresConnection::roll_back_if_open() noexcept {
  try {
    if (connection_ && PQtransactionStatus(session()) != PQTRANS_IDLE) run_script("ROLLBACK");
  } catch (const std::exception&) {
    connection_.reset();
  }
}

bool PostgresConnection::await_notification(std::chrono::milliseconds time) {
  const auto take_all = [this] {
    bool any = false;
    for (; PGnotify* notification = PQnotifies(session()); any = true) PQfreemem(notification);
    return any;
  };
  if (take_all()) return true;
  pollfd socket{PQsocket(session()), POLLIN};
  if (poll(&socket, 1, static_cast<int>(time.count())) > 0 && PQconsumeInput(session()) == 0)
    lose(PQerrorMessage(session()));
  return take_all();
}

void name_session(PostgresConnection& connection, std::int64_t node) {
  connection.run("SELECT set_config('application_name', ? || ?, false)", node_session_prefix, node);
}

}  // namespace guandu::storage
