CREATE SCHEMA IF NOT EXISTS gomoku;

-- One row. `ran_ms` counts only time in which some server ran, and rooms age by it.
CREATE TABLE gomoku.about (
    schema_version integer NOT NULL,
    ran_ms         bigint NOT NULL,
    ran_until_ms   bigint NOT NULL
);
INSERT INTO gomoku.about VALUES (1, 0, 0);

-- A server runs for as long as its connection holds the advisory lock on its id.
CREATE TABLE gomoku.servers (id bigint PRIMARY KEY);

-- The spare space lets a move rewrite its row without touching the index.
CREATE TABLE gomoku.rooms (
    id         text PRIMARY KEY,
    version    bigint NOT NULL,
    visited_ms bigint NOT NULL,
    room       text NOT NULL,
    live       text
) WITH (fillfactor = 50);

CREATE FUNCTION gomoku.now_ms() RETURNS bigint LANGUAGE sql
    AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint';
