-- From version 1 to version 2. The result must be what schema.sql makes.

ALTER TABLE sites ADD COLUMN board TEXT NOT NULL DEFAULT '';
ALTER TABLE sites ADD COLUMN owner TEXT;
ALTER TABLE sites ADD COLUMN id_parameters TEXT NOT NULL DEFAULT '[]';
ALTER TABLE sites ADD COLUMN feed TEXT;
ALTER TABLE sites ADD COLUMN fixed_owner TEXT;
UPDATE sites SET board = host;
CREATE INDEX sites_by_board ON sites (board);
ALTER TABLE entries RENAME COLUMN host TO board;
ALTER TABLE entries ADD COLUMN owner TEXT;

-- Version 1 counted misses of lists that were not shown to be whole.
ALTER TABLE listed ADD COLUMN missed_since TEXT;
ALTER TABLE listed ADD COLUMN is_told INTEGER NOT NULL DEFAULT 0;
UPDATE listed SET misses = 0, is_told = entry <= (SELECT announced FROM sites WHERE id = site)
    OR site != (SELECT runs.site FROM entries JOIN runs ON runs.id = first_run WHERE entries.id = entry);
ALTER TABLE sites RENAME COLUMN announced TO is_partial_told;
UPDATE sites SET is_partial_told = 0;
CREATE INDEX listed_by_site ON listed (site);
CREATE INDEX rules_by_site ON rules (site);

UPDATE runs SET outcome = json_set(
    outcome, '$.state', CASE json_extract(outcome, '$.exit_code') WHEN 0 THEN 'ok' WHEN 3 THEN 'drift' ELSE 'failed' END
);

-- Each resolved place of a record.
CREATE TABLE places (
    entry INTEGER NOT NULL REFERENCES entries,
    city TEXT,
    region TEXT,
    country TEXT NOT NULL,
    latitude REAL,
    longitude REAL
);
CREATE INDEX places_by_entry ON places (entry);

-- The saved searches of a watch file, and the records that each has matched.
CREATE TABLE searches (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, query TEXT NOT NULL);
CREATE TABLE matches (
    search INTEGER NOT NULL REFERENCES searches,
    entry INTEGER NOT NULL REFERENCES entries,
    PRIMARY KEY (search, entry)
) WITHOUT ROWID;

-- The matches that a recipient has yet to get. A recipient is a digest, since its address holds a password.
CREATE TABLE undelivered (
    search INTEGER NOT NULL REFERENCES searches,
    recipient INTEGER NOT NULL,
    entry INTEGER NOT NULL REFERENCES entries,
    PRIMARY KEY (search, recipient, entry)
) WITHOUT ROWID;
