#include "storage/inquiry/questions.hpp"

namespace guandu::storage {
namespace {

// Dates are twelve times the year, plus the month. Flags compare as in conditions, and one that is
// given no value has to differ from 0.
constexpr const char* saves_sql = R"(
  SELECT id, CASE WHEN world_id IS NULL THEN 'save' ELSE 'conquest' END AS kind, name,
    campaign_id, world_id, scenario_id, gold, year, month, finished, imported, battle_id, calendar_error,
    (SELECT group_concat(name, ', ') FROM room_player WHERE room_id = save.id) AS players,
    updated_at
  FROM save
  WHERE (:save IS NULL OR id = :save)
    AND (:name IS NULL OR instr(folded(name), folded(:name)) > 0)
    AND (:player IS NULL OR EXISTS (SELECT 1 FROM room_player WHERE room_id = save.id
      AND (account_id = :player OR instr(folded(room_player.name), folded(:player)) > 0)))
    AND (:campaign IS NULL OR :campaign IN (campaign_id, world_id))
    AND (:scenario IS NULL OR scenario_id = :scenario)
    AND (:from IS NULL OR 12 * year + month >= :from)
    AND (:to IS NULL OR 12 * year + month <= :to)
    AND (:since IS NULL OR date(updated_at) >= date(:since))
    AND (:until IS NULL OR date(updated_at) <= date(:until))
    AND (:flag IS NULL OR (:value IS NOT NULL) = (
      coalesce((SELECT value FROM save_flag WHERE save_id = save.id AND flag = :flag),
               /*pg to_jsonb*/(0)) =
      coalesce(/*pg to_jsonb*/(nullif(:value, NULL)), /*pg to_jsonb*/(0))))
  ORDER BY updated_at DESC, rowid DESC LIMIT -1 OFFSET coalesce(:offset, 0))";

constexpr const char* accounts_sql = R"(
  SELECT player.*, (SELECT count(*) FROM seat WHERE account_id = player.id) AS games FROM player
  WHERE (:search IS NULL OR id = :search OR instr(folded(name), folded(:search)) > 0)
    AND (coalesce(:banned, 0) = 0 OR banned)
  ORDER BY created_at DESC, id LIMIT -1 OFFSET coalesce(:offset, 0))";

constexpr const char* reports_sql = R"(
  SELECT line_id, report.created_at, room_id, author_id, author.name AS author, reporter_id,
    reporter.name AS reporter, text, reason, resolution.at AS resolved_at
  FROM report LEFT JOIN resolution USING (line_id)
    JOIN account AS author ON author.id = author_id
    JOIN account AS reporter ON reporter.id = reporter_id
  WHERE :all = 1 OR resolution.at IS NULL
  ORDER BY report.rowid DESC LIMIT -1 OFFSET coalesce(:offset, 0))";

constexpr const char* sqlite_schema_sql = R"(
  SELECT name, type, (SELECT group_concat(info.name, ', ') FROM pragma_table_xinfo(tree.name) AS info
    WHERE tree.name || '.' || info.name
          NOT IN ('account.password_hash', 'token.hash', 'node.relay_key')) AS columns
  FROM sqlite_schema AS tree WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
  ORDER BY name)";

constexpr const char* postgres_schema_sql = R"(
  SELECT relname AS name, CASE relkind WHEN 'v' THEN 'view' ELSE 'table' END AS type,
    (SELECT string_agg(attname, ', ' ORDER BY attnum) FROM pg_attribute
      WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attname != 'rowid'
        AND relname || '.' || attname
          NOT IN ('account.password_hash', 'token.hash', 'node.relay_key')) AS columns
  FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE nspname = current_schema() AND relkind IN ('r', 'v') ORDER BY name)";

}  // namespace

const char* sql_of(Question question, const Database& database) {
  switch (question) {
    case Question::saves: return saves_sql;
    case Question::players:
      return "SELECT seat, account_id, name FROM room_player WHERE room_id = :save ORDER BY seat";
    case Question::roster:
      return "SELECT officer_id, class_id, level, exp, weapon, armor, accessory FROM save_roster "
             "WHERE save_id = :save";
    case Question::inventory:
      return "SELECT item_id, count, enhancement, wear FROM save_inventory WHERE save_id = :save";
    case Question::flags:
      return "SELECT flag, value, is_boolean FROM save_flag WHERE save_id = :save ORDER BY flag";
    case Question::nations:
      return "SELECT id, name, level, gold, rice, (SELECT count(*) FROM save_city "
             "  WHERE save_id = :save AND nation_id = nation.id) AS cities "
             "FROM save_nation AS nation WHERE save_id = :save ORDER BY id";
    case Question::battles:
      return "SELECT id, scenario_id, title, stage, turn, winner, ending, created_at, finished_at "
             "FROM battle JOIN room USING (id) WHERE save_id = :save ORDER BY battle.rowid DESC";
    case Question::history:
      return "SELECT id, year, month, text FROM history WHERE save_id = :save "
             "ORDER BY id DESC LIMIT -1 OFFSET coalesce(:offset, 0)";
    case Question::checkpoints:
      return "SELECT id, kind, label, year, month, created_at FROM checkpoint "
             "WHERE save_id = :save ORDER BY id DESC";
    case Question::events:
      return "SELECT id, target, priority, condition, action AS actions FROM event "
             "WHERE save_id = :save "
             "ORDER BY instr('PRE_MONTH, MONTH, OCCUPY_CITY, DESTROY_NATION, UNITED', target), "
             "  priority DESC, id";
    case Question::firings:
      return "SELECT id, year, month, target, event_id, trace, actions FROM firing "
             "WHERE save_id = :save AND (:event IS NULL OR event_id = :event) "
             "  AND (:month IS NULL OR 12 * year + month = :month) "
             "ORDER BY id DESC LIMIT -1 OFFSET coalesce(:offset, 0)";
    case Question::accounts: return accounts_sql;
    case Question::reports: return reports_sql;
    case Question::audit:
      return "SELECT id, at, actor, action, subject, detail FROM audit "
             "WHERE :subject IS NULL OR subject = :subject "
             "ORDER BY id DESC LIMIT -1 OFFSET coalesce(:offset, 0)";
    case Question::nodes:
      return "SELECT name, address, version, started_at, draining, rooms, connections, "
             "  ms - seen_ms AS silent_ms FROM node, service_clock ORDER BY name";
    case Question::schema: return database.either(sqlite_schema_sql, postgres_schema_sql);
  }
  return "";
}

}  // namespace guandu::storage
