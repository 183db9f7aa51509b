-- The last numbers given out: `serial` for versions and leases, `seq` for the log.
CREATE TABLE IF NOT EXISTS counters (serial INTEGER NOT NULL, seq INTEGER NOT NULL);
INSERT INTO counters SELECT 0, 0 WHERE NOT EXISTS (SELECT 1 FROM counters);

-- Expiry has no index, which every message would pay for. `tidy` walks these two tables instead.
CREATE TABLE IF NOT EXISTS records (
    shelf TEXT, key TEXT, version INTEGER NOT NULL, expires REAL, value BLOB NOT NULL, PRIMARY KEY (shelf, key)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS marks (once TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, at REAL NOT NULL, tags BLOB NOT NULL, value BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS tags (tag TEXT, seq INTEGER, PRIMARY KEY (tag, seq)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS blocks (block INTEGER PRIMARY KEY, earliest REAL NOT NULL, latest REAL NOT NULL);

-- Only the first entry of a lane has `ready`: the time from which it may be claimed, or claimed again.
CREATE TABLE IF NOT EXISTS queue (
    id INTEGER PRIMARY KEY, lane TEXT NOT NULL, due REAL NOT NULL, ready REAL, lease TEXT,
    attempts INTEGER NOT NULL DEFAULT 0, payload BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS lanes ON queue (lane);
CREATE INDEX IF NOT EXISTS heads ON queue (ready) WHERE ready IS NOT NULL;
