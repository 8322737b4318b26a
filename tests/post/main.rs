//! Games by link. Ann invites, and Bo joins.

mod stored;
mod support;
mod text;
mod verdicts;
mod whole_games;
