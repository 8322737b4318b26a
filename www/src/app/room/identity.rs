//! Who this browser is to the server, and how that is stored.

use crate::app::form::Fields;
use crate::app::seat::tidy_name;
use crate::app::stored::{self, Unreadable};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// It has no `Debug`, to keep the token out of any log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    version: u32,
    /// The secret that holds this browser's seats. It is made on the way into the first room.
    pub token: Option<String>,
    pub name: String,
    /// The room that a seat was last taken in.
    pub room: Option<String>,
}

impl Default for Identity {
    fn default() -> Self {
        Self { version: VERSION, token: None, name: String::new(), room: None }
    }
}

impl Identity {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        stored::read_versioned(json, VERSION)
    }

    pub fn take_name(&mut self, form: &Fields) {
        self.name = tidy_name(form.text("name").unwrap_or_default());
    }
}
