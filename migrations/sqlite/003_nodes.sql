-- Only PostgreSQL is shared between nodes. Here all of this stays empty, so that the same
-- statements and the same admins' queries work on both.
CREATE TABLE node (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  address TEXT NOT NULL,
  relay_key TEXT NOT NULL,
  version TEXT NOT NULL,
  started_at TEXT NOT NULL DEFAULT (datetime()),
  seen_ms INTEGER NOT NULL,
  lease_ms INTEGER NOT NULL,
  draining INTEGER NOT NULL DEFAULT 0 CHECK (draining IN (0, 1)),
  rooms INTEGER NOT NULL DEFAULT 0,
  connections INTEGER NOT NULL DEFAULT 0
) STRICT;

ALTER TABLE service_clock ADD COLUMN ticked_unix_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE room ADD COLUMN node_id INTEGER;
ALTER TABLE room ADD COLUMN unserved_since INTEGER;
ALTER TABLE ticket ADD COLUMN node_id INTEGER;
