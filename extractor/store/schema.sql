-- Times are UTC, as 2026-03-05T07:00:00Z. Digests are 64-bit integers.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- A site is a start URL. Sites of one board, such as two searches of it, share their records.
CREATE TABLE sites (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL UNIQUE,
    host TEXT NOT NULL,
    listing_url TEXT,                     -- where the list was found, which may be a sitemap
    shapes TEXT NOT NULL DEFAULT '[]',    -- where the list is only of URLs: those that lead to records
    not_before TEXT,                      -- from a Retry-After too long to wait for
    is_partial_told INTEGER NOT NULL DEFAULT 0,  -- a hook has heard that its list is partial
    board TEXT NOT NULL DEFAULT '',       -- the host, and a path too where many boards share the host
    owner TEXT,                           -- as its own pages name it, for the records that name none
    id_parameters TEXT NOT NULL DEFAULT '[]',  -- those that look like tracking, and yet tell its records apart
    feed TEXT,                            -- the request by which its scripts fetch the list
    fixed_owner TEXT                      -- as the user named it, for all its records
);
CREATE INDEX sites_by_board ON sites (board);

CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    site INTEGER NOT NULL REFERENCES sites,
    made_at TEXT NOT NULL,
    origin TEXT NOT NULL,  -- learned, given, repaired, corrected or system
    text TEXT NOT NULL
);
CREATE INDEX rules_by_site ON rules (site);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    site INTEGER NOT NULL REFERENCES sites,
    started_at TEXT NOT NULL,
    finished_at TEXT,
    outcome TEXT
);
CREATE INDEX runs_by_site ON runs (site);

-- What is known about each record. The records stand apart, so that this table is quick to scan.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    key TEXT NOT NULL,
    first_run INTEGER NOT NULL REFERENCES runs,
    first_seen TEXT NOT NULL,
    last_seen TEXT NOT NULL,
    changed_at TEXT,
    closed_at TEXT,
    duplicate_of INTEGER REFERENCES entries,
    published TEXT,
    amount REAL,
    currency TEXT,
    period TEXT,
    -- The last time that its own page was read, and what listed it then.
    checked_at TEXT,
    signature INTEGER,
    etag TEXT,
    modified TEXT,
    failures INTEGER NOT NULL DEFAULT 0,
    owner TEXT,  -- its words, folded, with a space on either side of each
    UNIQUE (board, key)
);

CREATE TABLE records (
    entry INTEGER PRIMARY KEY REFERENCES entries,
    row TEXT NOT NULL,    -- as the listing gave it
    record TEXT NOT NULL  -- joined with its page
);

-- Digests by which a record is found when its URL changes, or on another site.
CREATE TABLE hints (
    hint INTEGER NOT NULL,
    entry INTEGER NOT NULL REFERENCES entries,
    PRIMARY KEY (hint, entry)
) WITHOUT ROWID;

CREATE TABLE listed (
    entry INTEGER NOT NULL REFERENCES entries,
    site INTEGER NOT NULL REFERENCES sites,
    run INTEGER NOT NULL REFERENCES runs,  -- the last that listed it
    misses INTEGER NOT NULL DEFAULT 0,     -- whole lists without it since
    missed_since TEXT,                     -- the first of those
    is_told INTEGER NOT NULL DEFAULT 0,    -- the site's hook has heard of it
    PRIMARY KEY (entry, site)
) WITHOUT ROWID;
CREATE INDEX listed_by_site ON listed (site);

-- URLs from a sitemap or a bare list of links that gave no record.
CREATE TABLE strays (
    site INTEGER NOT NULL REFERENCES sites,
    key TEXT NOT NULL,
    signature INTEGER NOT NULL,
    has_failed INTEGER NOT NULL,
    times INTEGER NOT NULL,
    checked_at TEXT NOT NULL,
    PRIMARY KEY (site, key)
) WITHOUT ROWID;

CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entries,
    at TEXT NOT NULL,
    event TEXT NOT NULL,  -- changed, closed or reopened
    detail TEXT NOT NULL
);
CREATE INDEX history_by_entry ON history (entry);

-- The latest copy of each record's page, and of each page of a listing.
CREATE TABLE pages (
    id INTEGER PRIMARY KEY,
    entry INTEGER UNIQUE REFERENCES entries,
    site INTEGER REFERENCES sites,
    key TEXT,
    url TEXT NOT NULL,
    fetched_at TEXT NOT NULL,  -- with its UTC offset, since "today" depends on it
    etag TEXT,
    modified TEXT,
    media TEXT NOT NULL,
    content BLOB NOT NULL      -- zlib
);
CREATE UNIQUE INDEX listing_pages ON pages (site, key) WHERE site IS NOT NULL;

CREATE VIRTUAL TABLE words USING fts5 (
    name, place, kind, rest, tokenize = 'porter unicode61 remove_diacritics 2', columnsize = 0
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
