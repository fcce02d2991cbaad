CREATE TABLE account (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- Only a token's SHA-256 is kept.
CREATE TABLE token (
  hash TEXT PRIMARY KEY,
  account_id TEXT NOT NULL REFERENCES account ON DELETE CASCADE,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- Every version of the content that a game may have pinned.
CREATE TABLE pack (
  hash TEXT PRIMARY KEY,
  content TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE room (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('save', 'battle')),
  -- Rises each time the room is loaded. A write that carries an older epoch is refused.
  epoch INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- A campaign battle has none of its own: its save's lets people in.
CREATE TABLE invitation (
  code TEXT PRIMARY KEY,
  room_id TEXT NOT NULL UNIQUE REFERENCES room ON DELETE CASCADE
) STRICT;

-- The room that a lobby request made, so that sending it again makes no other.
CREATE TABLE request (
  account_id TEXT NOT NULL REFERENCES account ON DELETE CASCADE,
  request_key TEXT NOT NULL,
  room_id TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  PRIMARY KEY (account_id, request_key)
) STRICT;

-- People's seats; the computer's are not listed.
CREATE TABLE seat (
  room_id TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  number INTEGER NOT NULL CHECK (number BETWEEN 0 AND 7),
  -- The lowest on a team is its host.
  arrival INTEGER NOT NULL,
  account_id TEXT NOT NULL REFERENCES account,
  name TEXT NOT NULL,
  PRIMARY KEY (room_id, number),
  UNIQUE (account_id, room_id)
) STRICT;

CREATE TABLE save (
  id TEXT PRIMARY KEY REFERENCES room ON DELETE CASCADE,
  name TEXT NOT NULL,
  campaign_id TEXT AS (progress ->> '$.campaign_id'),
  -- The next to be played; NULL once the campaign is complete.
  scenario_id TEXT AS (nullif(progress ->> '$.current_scenario_id', '')),
  gold INTEGER AS (progress ->> '$.gold'),
  year INTEGER AS (progress ->> '$.date[0]'),
  month INTEGER AS (progress ->> '$.date[1]'),
  imported INTEGER NOT NULL CHECK (imported IN (0, 1)),
  purse_locked INTEGER NOT NULL CHECK (purse_locked IN (0, 1)),
  pack_hash TEXT NOT NULL REFERENCES pack,
  content_note TEXT NOT NULL,
  -- Whether months are waiting to be run, and what stopped them if anything did.
  months_due INTEGER NOT NULL CHECK (months_due IN (0, 1)),
  calendar_error TEXT NOT NULL,
  battle_id TEXT REFERENCES battle,
  decision INTEGER NOT NULL,
  version INTEGER NOT NULL,
  updated_at TEXT NOT NULL DEFAULT (datetime()),
  -- The keys of an exported save file.
  progress TEXT NOT NULL CHECK (json_valid(progress))
) STRICT;

CREATE INDEX save_catching_up ON save (id) WHERE months_due AND calendar_error = '';

-- Each client instance's last accepted command. A battle keeps its own in its journal.
CREATE TABLE save_receipt (
  save_id TEXT NOT NULL REFERENCES save ON DELETE CASCADE,
  account_id TEXT NOT NULL,
  instance TEXT NOT NULL,
  sequence INTEGER NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (save_id, account_id, instance)
) STRICT;

CREATE TABLE event (
  save_id TEXT NOT NULL REFERENCES save ON DELETE CASCADE,
  id INTEGER NOT NULL CHECK (id BETWEEN 1 AND 2147483647),
  target TEXT NOT NULL
    CHECK (target IN ('PRE_MONTH', 'MONTH', 'OCCUPY_CITY', 'DESTROY_NATION', 'UNITED')),
  priority INTEGER NOT NULL DEFAULT 1000 CHECK (priority BETWEEN -2147483648 AND 2147483647),
  condition TEXT NOT NULL CHECK (json_valid(condition)),
  action TEXT NOT NULL CHECK (json_valid(action) AND json_type(action) = 'array'),
  PRIMARY KEY (save_id, id)
) STRICT;

CREATE INDEX event_dispatch ON event (save_id, target, priority DESC, id ASC);

CREATE TABLE history (
  save_id TEXT NOT NULL REFERENCES save ON DELETE CASCADE,
  id INTEGER NOT NULL,
  year INTEGER NOT NULL,
  month INTEGER NOT NULL,
  type INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (save_id, id)
) STRICT;

CREATE TABLE battle (
  id TEXT PRIMARY KEY REFERENCES room ON DELETE CASCADE,
  save_id TEXT REFERENCES save ON DELETE CASCADE,
  scenario_id TEXT NOT NULL,
  title TEXT NOT NULL,
  pack_hash TEXT NOT NULL REFERENCES pack,
  -- These four and the snapshot are as of the last fold. A battle is folded when it ends.
  stage TEXT NOT NULL DEFAULT 'deployment' CHECK (stage IN ('deployment', 'fighting', 'finished')),
  turn INTEGER NOT NULL DEFAULT 1,
  winner TEXT CHECK (winner IN ('player', 'enemy')),
  commands INTEGER NOT NULL DEFAULT 0,
  -- guandu.v1.BattleRecord: before the first command, and after `commands` of them.
  opening BLOB NOT NULL,
  snapshot BLOB NOT NULL
) STRICT;

CREATE INDEX battle_by_save ON battle (save_id) WHERE save_id IS NOT NULL;

-- The hot tail of every battle's journal. An index here would make each room dirty a page of its
-- own at every commit, so the server indexes it in memory.
CREATE TABLE journal (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  battle_id TEXT NOT NULL,
  -- guandu.v1.JournalEntry
  entry BLOB NOT NULL
) STRICT;

CREATE TABLE journal_chunk (
  battle_id TEXT NOT NULL REFERENCES battle ON DELETE CASCADE,
  first_number INTEGER NOT NULL,
  -- guandu.v1.JournalChunk
  entries BLOB NOT NULL,
  PRIMARY KEY (battle_id, first_number)
) STRICT;

-- Written with its cause, and deleted with its effect.
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  room_id TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  -- guandu.v1.Letter
  letter TEXT NOT NULL CHECK (json_valid(letter))
) STRICT;

CREATE INDEX outbox_by_room ON outbox (room_id, id);

CREATE VIEW save_roster AS
SELECT save.id AS save_id, career.key AS officer_id,
       career.value ->> '$.class_id' AS class_id,
       career.value ->> '$.level' AS level,
       career.value ->> '$.exp' AS exp,
       career.value ->> '$.equipment.weapon.item_id' AS weapon,
       career.value ->> '$.equipment.armor.item_id' AS armor,
       career.value ->> '$.equipment.accessory.item_id' AS accessory
FROM save, json_each(save.progress, '$.roster') AS career;

CREATE VIEW save_inventory AS
SELECT save.id AS save_id, stack.key AS item_id, stack.value AS count,
       NULL AS enhancement, NULL AS wear
FROM save, json_each(save.progress, '$.inventory') AS stack
UNION ALL
SELECT save.id, gear.value ->> '$.item_id', 1,
       gear.value ->> '$.enhancement', gear.value ->> '$.wear'
FROM save, json_each(save.progress, '$.gear') AS gear;

CREATE VIEW save_flag AS
SELECT save.id AS save_id, flag.key AS flag, flag.value AS value
FROM save, json_each(save.progress, '$.flags') AS flag;
