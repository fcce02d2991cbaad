CREATE TABLE account (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  -- The name, normalised and case-folded. Both this and the Argon2id hash are NULL for a guest.
  name_key TEXT UNIQUE,
  password_hash TEXT CHECK ((password_hash IS NULL) = (name_key IS NULL)),
  -- A deleted account keeps only its id, for the games that it played.
  deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1)),
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- Only a token's SHA-256 is kept.
CREATE TABLE token (
  hash TEXT PRIMARY KEY,
  device_id TEXT NOT NULL,
  account_id TEXT NOT NULL REFERENCES account ON DELETE CASCADE,
  created_at TEXT NOT NULL,
  -- To the hour.
  last_used_at TEXT NOT NULL
) STRICT;

CREATE INDEX token_by_account ON token (account_id);

CREATE TABLE regard (
  account_id TEXT NOT NULL REFERENCES account,
  other_id TEXT NOT NULL REFERENCES account,
  kind TEXT NOT NULL CHECK (kind IN ('muted', 'blocked')),
  PRIMARY KEY (account_id, other_id)
) STRICT;

CREATE INDEX regard_by_other ON regard (other_id);

-- Deadlines count in this, which stands still while no server runs.
CREATE TABLE service_clock (ms INTEGER NOT NULL) STRICT;

INSERT INTO service_clock VALUES (0);

-- Every version of the content that a game may have pinned.
CREATE TABLE pack (
  hash TEXT PRIMARY KEY,
  content TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE room (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('save', 'conquest', 'battle')),
  -- Rises each time the room is loaded. A write that carries an older epoch is refused.
  epoch INTEGER NOT NULL DEFAULT 0,
  created_at TEXT NOT NULL DEFAULT (datetime())
) STRICT;

-- A campaign's or conquest's battle has none of its own: its save's lets people in.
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

CREATE INDEX request_by_room ON request (room_id);

-- People's seats; the computer's are not listed.
CREATE TABLE seat (
  room_id TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  number INTEGER NOT NULL CHECK (number BETWEEN 0 AND 15),
  -- The lowest on a team is its host.
  arrival INTEGER NOT NULL,
  account_id TEXT NOT NULL REFERENCES account,
  PRIMARY KEY (room_id, number),
  UNIQUE (account_id, room_id)
) STRICT;

-- A party's run of a campaign, or a conquest.
CREATE TABLE save (
  id TEXT PRIMARY KEY REFERENCES room ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- Stored, so that lists do not read `progress`. One of these two is NULL.
  campaign_id TEXT AS (progress ->> '$.campaign_id') STORED,
  world_id TEXT AS (progress ->> '$.world_id') STORED,
  -- The next to be played; NULL once the campaign is complete.
  scenario_id TEXT AS (nullif(progress ->> '$.current_scenario_id', '')) STORED,
  gold INTEGER AS (progress ->> '$.gold') STORED,
  year INTEGER AS (coalesce(progress ->> '$.date[0]', progress ->> '$.date.year', 0)) STORED,
  month INTEGER AS (coalesce(progress ->> '$.date[1]', progress ->> '$.date.month')) STORED,
  finished INTEGER AS
    (iif(world_id IS NULL, scenario_id IS NULL, progress ->> '$.stage' = 'CONQUEST_STAGE_OVER')) STORED,
  imported INTEGER NOT NULL CHECK (imported IN (0, 1)),
  purse_locked INTEGER NOT NULL CHECK (purse_locked IN (0, 1)),
  difficulty TEXT NOT NULL DEFAULT 'normal' CHECK (difficulty IN ('easy', 'normal', 'hard')),
  pack_hash TEXT NOT NULL REFERENCES pack,
  content_note TEXT NOT NULL,
  -- Whether months are waiting to be run, and what stopped them if anything did.
  months_due INTEGER NOT NULL CHECK (months_due IN (0, 1)),
  calendar_error TEXT NOT NULL,
  battle_id TEXT REFERENCES battle,
  decision INTEGER NOT NULL,
  version INTEGER NOT NULL,
  -- These two are a conquest's: a bit per leader who is not ready, and the month's deadline by the
  -- service clock.
  awaited_seats INTEGER NOT NULL,
  wake_at INTEGER,
  updated_at TEXT NOT NULL DEFAULT (datetime()),
  -- The keys of an exported save file, or a guandu.v1.ConquestRecord.
  progress TEXT NOT NULL CHECK (json_valid(progress))
) STRICT;

CREATE INDEX save_catching_up ON save (id) WHERE months_due AND calendar_error = '';
CREATE INDEX save_by_pack ON save (pack_hash);
CREATE INDEX save_by_battle ON save (battle_id) WHERE battle_id IS NOT NULL;
CREATE INDEX save_by_deadline ON save (wake_at) WHERE wake_at IS NOT NULL;

-- Apart from its save, because it is large and changes only with the months.
CREATE TABLE world (
  save_id TEXT PRIMARY KEY REFERENCES save ON DELETE CASCADE,
  state TEXT NOT NULL CHECK (json_valid(state))
) STRICT;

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

-- A calendar that a row has stopped is tried again once the save's rows have changed.
CREATE TRIGGER event_mended AFTER UPDATE ON event BEGIN
  UPDATE save SET calendar_error = '' WHERE id = old.save_id AND calendar_error != '';
END;

CREATE TRIGGER event_removed AFTER DELETE ON event BEGIN
  UPDATE save SET calendar_error = '' WHERE id = old.save_id AND calendar_error != '';
END;

-- Each time that a row's condition held. The row may since have been deleted.
CREATE TABLE firing (
  save_id TEXT NOT NULL REFERENCES save ON DELETE CASCADE,
  id INTEGER NOT NULL,
  year INTEGER NOT NULL,
  month INTEGER NOT NULL,
  -- Both NULL for an initial event.
  target TEXT,
  event_id INTEGER,
  trace TEXT NOT NULL CHECK (json_valid(trace)),
  -- Their names, joined by commas.
  actions TEXT NOT NULL,
  PRIMARY KEY (save_id, id)
) STRICT, WITHOUT ROWID;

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
  -- A skirmish's guandu.v1.TableSettings; NULL for a save's battle.
  settings TEXT CHECK (settings IS NULL OR json_valid(settings)),
  listed INTEGER NOT NULL CHECK (listed IN (0, 1)),
  rated INTEGER NOT NULL CHECK (rated IN (0, 1)),
  free_seats INTEGER NOT NULL DEFAULT 0,
  -- The rest are as of the last fold. A battle is folded when its stage changes.
  stage TEXT NOT NULL DEFAULT 'deployment' CHECK (stage IN ('deployment', 'fighting', 'finished')),
  turn INTEGER NOT NULL DEFAULT 1,
  winner TEXT CHECK (winner IN ('player', 'enemy')),
  ending TEXT CHECK (ending IN
    ('fought', 'resigned', 'out_of_time', 'forfeited', 'draw_agreed', 'called_off')),
  finished_at TEXT,
  -- One bit per seat.
  awaited_seats INTEGER NOT NULL DEFAULT 0,
  -- The next deadline, by the service clock.
  wake_at INTEGER,
  -- A player is there whose leaving would start a period of grace, so a starting server loads it.
  attended INTEGER NOT NULL DEFAULT 0 CHECK (attended IN (0, 1)),
  commands INTEGER NOT NULL DEFAULT 0,
  -- guandu.v1.BattleRecord: before the first command, and after `commands` of them.
  opening BLOB NOT NULL,
  snapshot BLOB NOT NULL
) STRICT;

CREATE INDEX battle_by_save ON battle (save_id) WHERE save_id IS NOT NULL;
CREATE INDEX battle_by_pack ON battle (pack_hash);
CREATE INDEX battle_listed ON battle (stage) WHERE listed AND stage != 'finished';
CREATE INDEX battle_attended ON battle (id) WHERE attended;
CREATE INDEX battle_by_deadline ON battle (wake_at) WHERE wake_at IS NOT NULL;

-- A battle on a scenario from the editor, with a pack of its own. Only the newest are kept.
CREATE TABLE playtest (
  number INTEGER PRIMARY KEY,
  battle_id TEXT NOT NULL UNIQUE REFERENCES battle ON DELETE CASCADE,
  account_id TEXT NOT NULL REFERENCES account
) STRICT;

CREATE INDEX playtest_by_account ON playtest (account_id);

-- The hot tail of every battle's journal. An index here would make each room dirty a page of its
-- own at every commit, so the server indexes it in memory. A row stays here for a while after it
-- has been folded into a chunk.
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

CREATE TABLE chat (
  id TEXT PRIMARY KEY,
  room_id TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  account_id TEXT NOT NULL REFERENCES account,
  request_key TEXT NOT NULL,
  side TEXT NOT NULL CHECK (side IN ('player', 'enemy', 'onlookers')),
  channel TEXT NOT NULL CHECK (channel IN ('room', side)),
  text TEXT NOT NULL,
  unix_ms INTEGER NOT NULL,
  UNIQUE (account_id, room_id, request_key)
) STRICT;

CREATE INDEX chat_by_channel ON chat (room_id, channel);

-- Holds a copy of the line, which outlasts its room and its author's account.
CREATE TABLE report (
  reporter_id TEXT NOT NULL REFERENCES account,
  line_id TEXT NOT NULL,
  author_id TEXT NOT NULL REFERENCES account,
  room_id TEXT NOT NULL,
  text TEXT NOT NULL,
  reason TEXT NOT NULL,
  created_at TEXT NOT NULL DEFAULT (datetime()),
  PRIMARY KEY (reporter_id, line_id)
) STRICT;

-- Somebody who is waiting for a match, or has just been given one.
CREATE TABLE ticket (
  account_id TEXT PRIMARY KEY REFERENCES account,
  -- Names the socket that asked.
  holder TEXT NOT NULL,
  scenario_id TEXT NOT NULL,
  daily INTEGER NOT NULL CHECK (daily IN (0, 1)),
  -- By the service clock.
  since INTEGER NOT NULL,
  battle_id TEXT REFERENCES battle ON DELETE CASCADE
) STRICT;

-- Glicko-2. An account has a row from its first rated game on.
CREATE TABLE rating (
  account_id TEXT PRIMARY KEY REFERENCES account,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  rated_at TEXT NOT NULL
) STRICT;

CREATE INDEX rating_order ON rating (rating DESC, account_id);

-- Written with a rated game's result, and deleted with its effect on the ratings.
CREATE TABLE rating_due (
  battle_id TEXT PRIMARY KEY REFERENCES battle ON DELETE CASCADE
) STRICT;

CREATE TABLE rating_change (
  battle_id TEXT NOT NULL REFERENCES battle ON DELETE CASCADE,
  account_id TEXT NOT NULL REFERENCES account,
  before INTEGER NOT NULL,
  after INTEGER NOT NULL,
  PRIMARY KEY (battle_id, account_id)
) STRICT;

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

CREATE VIEW save_city AS
SELECT save_id,
       city.value ->> '$.id' AS id,
       city.value ->> '$.name' AS name,
       city.value ->> '$.level' AS level,
       city.value ->> '$.nation' AS nation_id,
       city.value ->> '$.pop' AS pop,
       city.value ->> '$.agri' AS agri,
       city.value ->> '$.comm' AS comm,
       city.value ->> '$.secu' AS secu,
       city.value ->> '$.def' AS def,
       city.value ->> '$.wall' AS wall,
       city.value ->> '$.trust' AS trust,
       city.value ->> '$.supplied' AS supplied
FROM world, json_each(world.state, '$.cities') AS city;

CREATE VIEW save_nation AS
SELECT save_id,
       nation.value ->> '$.id' AS id,
       nation.value ->> '$.name' AS name,
       nation.value ->> '$.capital' AS capital_id,
       nation.value ->> '$.level' AS level,
       nation.value ->> '$.gold' AS gold,
       nation.value ->> '$.rice' AS rice,
       nation.value ->> '$.tax' AS tax,
       nation.value ->> '$.bill' AS bill
FROM world, json_each(world.state, '$.nations') AS nation;

CREATE VIEW save_officer AS
SELECT save_id,
       officer.value ->> '$.id' AS id,
       officer.value ->> '$.name' AS name,
       officer.value ->> '$.nation' AS nation_id,
       officer.value ->> '$.city' AS city_id,
       officer.value ->> '$.rank' AS rank,
       officer.value ->> '$.leadership' AS leadership,
       officer.value ->> '$.strength' AS strength,
       officer.value ->> '$.intel' AS intel,
       officer.value ->> '$.age' AS age,
       officer.value ->> '$.gold' AS gold,
       officer.value ->> '$.rice' AS rice,
       officer.value ->> '$.crew' AS crew
FROM world, json_each(world.state, '$.officers') AS officer;
