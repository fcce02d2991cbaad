-- As of the last fold: a player is there whose leaving would start a period of grace. These are the
-- battles that a starting server has to load.
ALTER TABLE battle ADD COLUMN attended INTEGER NOT NULL DEFAULT 0 CHECK (attended IN (0, 1));

UPDATE battle SET attended = 1
WHERE stage != 'finished'
  AND (settings ->> '$.grace_seconds' OR (listed AND stage = 'deployment' AND wake_at IS NULL));

CREATE INDEX battle_attended ON battle (id) WHERE attended;
