//! A game by link as a device stores it.

use super::{Correspondence, Link, Unreadable};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    now: String,
    before: Option<String>,
}

impl From<Correspondence> for Saved {
    fn from(Correspondence { now, before }: Correspondence) -> Self {
        Self { version: VERSION, now: now.to_string(), before: before.map(|it| it.to_string()) }
    }
}

impl TryFrom<Saved> for Correspondence {
    type Error = Unreadable;

    fn try_from(Saved { version, now, before }: Saved) -> Result<Self, Unreadable> {
        if version != VERSION {
            return Err(Unreadable::Newer);
        }
        Ok(Self { now: Link::find(&now)?, before: before.as_deref().map(Link::find).transpose()? })
    }
}
