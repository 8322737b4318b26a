//! An engine as the command line gives it: a command, a name and INFO settings.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

/// How to run one engine.
#[derive(Debug)]
pub struct Entrant {
    pub name: String,
    pub program: String,
    pub arguments: Vec<String>,
    pub info: BTreeMap<String, String>,
    /// Its `timeout_turn`.
    pub turn_time: Duration,
}

impl Entrant {
    /// Reads a command and `KEY=VALUE` settings, of which the last for a key counts.
    pub fn new<'a>(command: &str, settings: impl IntoIterator<Item = &'a String>) -> Result<Self> {
        let mut words = shell_words::split(command)?.into_iter();
        let program = words.next().context("an engine's command is empty")?;
        let mut info = BTreeMap::new();
        for setting in settings {
            let pair = setting.split_once('=');
            let (key, value) = pair.with_context(|| format!("{setting:?} is not KEY=VALUE"))?;
            info.insert(key.to_owned(), value.to_owned());
        }
        let name = info.remove("name").unwrap_or_else(|| {
            let file = Path::new(&program).file_stem().unwrap_or_default().to_string_lossy();
            file.trim_start_matches("pbrain-").to_owned()
        });
        // A search of fixed size should not be cut short by a clock nobody asked for.
        let fixed_size = info.contains_key("max_node") || info.contains_key("max_depth");
        let turn = if fixed_size { "30000" } else { "200" };
        for (key, value) in
            [("timeout_turn", turn), ("timeout_match", "0"), ("max_memory", "33554432")]
        {
            info.entry(key.to_owned()).or_insert_with(|| value.to_owned());
        }
        let ms: u32 = info["timeout_turn"].parse().context("timeout_turn is a number of ms")?;
        let turn_time = Duration::from_millis(ms.into());
        Ok(Self { name, program, arguments: words.collect(), info, turn_time })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entrant(command: &str, settings: &[&str]) -> Result<Entrant> {
        let settings: Vec<_> = settings.iter().map(ToString::to_string).collect();
        Entrant::new(command, &settings)
    }

    #[test]
    fn a_bare_command_gets_a_name_and_defaults() {
        let engine = entrant("'my engines/pbrain-x' --fast", &[]).unwrap();
        assert_eq!((&*engine.name, &*engine.program), ("x", "my engines/pbrain-x"));
        assert_eq!(engine.arguments, ["--fast"]);
        assert_eq!(engine.turn_time, Duration::from_millis(200));
        assert_eq!(engine.info["max_memory"], "33554432");
    }

    #[test]
    fn later_settings_win_and_a_node_limit_lifts_the_clock() {
        let engine = entrant("x", &["max_node=1", "name=new", "max_node=2"]).unwrap();
        assert_eq!((&*engine.name, &*engine.info["max_node"]), ("new", "2"));
        assert_eq!(engine.turn_time, Duration::from_secs(30));
        assert!(!engine.info.contains_key("name"));
    }

    #[test]
    fn malformed_settings_are_refused() {
        assert!(entrant("", &[]).is_err());
        assert!(entrant("x", &["level"]).is_err());
        assert!(entrant("x", &["timeout_turn=soon"]).is_err());
    }
}
