//! The database that tests put behind several servers, through `server/tests/postgres.sh`.

use crate::system::{Program, Source};

pub const PG_CTL: Program = Program {
    name: "PostgreSQL's pg_ctl",
    variable: "PG_CTL",
    // Debian keeps it off PATH.
    candidates: &[
        "pg_ctl",
        "/usr/lib/postgresql/18/bin/pg_ctl",
        "/usr/lib/postgresql/17/bin/pg_ctl",
        "/usr/lib/postgresql/16/bin/pg_ctl",
        "/usr/lib/postgresql/15/bin/pg_ctl",
        "/usr/lib/postgresql/14/bin/pg_ctl",
    ],
    source: Source::Debian("postgresql"),
    advice: "Install PostgreSQL 14 or later; the tests start their own",
};
