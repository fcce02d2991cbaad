-- Written with the change that it tells of. It is never pruned.
CREATE TABLE audit (
  id INTEGER PRIMARY KEY,
  at TEXT NOT NULL DEFAULT (datetime()),
  actor TEXT NOT NULL,
  action TEXT NOT NULL,
  -- The id of a save, room, account or line; empty for the server as a whole.
  subject TEXT NOT NULL,
  detail TEXT NOT NULL CHECK (json_valid(detail))
) STRICT;
CREATE INDEX audit_by_subject ON audit (subject);

CREATE TABLE ban (
  account_id TEXT PRIMARY KEY REFERENCES account ON DELETE CASCADE,
  reason TEXT NOT NULL,
  -- NULL for good.
  until TEXT
) STRICT;

-- A reported line that an admin has dealt with. Another report of it opens it again.
CREATE TABLE resolution (
  line_id TEXT PRIMARY KEY,
  at TEXT NOT NULL DEFAULT (datetime())
) STRICT;
CREATE TRIGGER reported_again AFTER INSERT ON report BEGIN
  DELETE FROM resolution WHERE line_id = new.line_id;
END;

CREATE TABLE announcement (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  text TEXT NOT NULL,
  until_unix_ms INTEGER NOT NULL
) STRICT;

-- Each time that the server's content changed. The last row is what new games get.
CREATE TABLE adoption (
  id INTEGER PRIMARY KEY,
  pack_hash TEXT NOT NULL REFERENCES pack ON DELETE CASCADE,
  at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- All of a save but its party, its battles and its firings.
CREATE TABLE checkpoint (
  save_id TEXT NOT NULL REFERENCES save ON DELETE CASCADE,
  id INTEGER NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('auto', 'edit', 'manual')),
  label TEXT NOT NULL,
  year INTEGER NOT NULL,
  month INTEGER NOT NULL,
  created_at TEXT NOT NULL DEFAULT (datetime()),
  pack_hash TEXT NOT NULL REFERENCES pack,
  months_due INTEGER NOT NULL,
  last_firing_id INTEGER NOT NULL,
  progress TEXT NOT NULL,
  world TEXT NOT NULL,
  -- JSON lists of rows, each a list of its columns.
  events TEXT NOT NULL,
  history TEXT NOT NULL,
  PRIMARY KEY (save_id, id)
) STRICT;

-- So that pruning scans no table for each row that it deletes.
CREATE INDEX rating_change_by_player ON rating_change (account_id);
CREATE INDEX battle_by_finish ON battle (finished_at) WHERE finished_at IS NOT NULL;

CREATE VIEW player AS
SELECT id, name, name_key IS NOT NULL AS registered, deleted, created_at,
  (SELECT max(last_used_at) FROM token WHERE token.account_id = account.id) AS last_seen_at,
  ban.account_id IS NOT NULL AS banned, ban.reason AS ban_reason, ban.until AS banned_until
FROM account LEFT JOIN ban ON ban.account_id = id AND (until IS NULL OR until > datetime());

CREATE VIEW room_player AS
SELECT room_id, number AS seat, account_id, name FROM seat JOIN account ON account.id = account_id;

-- With a conquest's flags too.
DROP VIEW save_flag;
CREATE VIEW save_flag AS
SELECT save.id AS save_id, flag.key AS flag, flag.value AS value,
  flag.type IN ('true', 'false') AS is_boolean
FROM save, json_each(save.progress, '$.flags') AS flag
UNION ALL
SELECT save.id, flag.value ->> '$.name',
  coalesce(flag.value ->> '$.truth', flag.value ->> '$.number', flag.value ->> '$.text'),
  flag.value ->> '$.truth' IS NOT NULL
FROM save, json_each(save.progress, '$.world_flags') AS flag;
