//! Times another engine by the messages it prints.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomoku::game::Game;
use gomoku::rules::Rule;

use super::MEMORY;
use super::tally::Sighting;
use crate::brain::{self, Brain, Fault};
use crate::entrant::Entrant;

/// How long it may take to move after `YXSTOP`, beyond its turn time.
const GRACE: Duration = Duration::from_secs(3);

pub struct Rival<'a> {
    entrant: Entrant,
    texts: &'a [String],
    limit: Duration,
    running: Option<(Rule, Brain)>,
}

impl<'a> Rival<'a> {
    /// From a command and its settings. Without a command there is no rival.
    pub fn new(words: &[String], texts: &'a [String], limit: Duration) -> Result<Option<Self>> {
        let Some((command, own)) = words.split_first() else { return Ok(None) };
        // We stop it at the limit: told the limit, it might give up early to save time.
        let turn = (limit.as_millis() * 10).min(i32::MAX as u128);
        let defaults = [format!("timeout_turn={turn}"), format!("max_memory={MEMORY}")];
        let entrant = Entrant::new(command, defaults.iter().chain(own))?;
        Ok(Some(Self { entrant, texts, limit, running: None }))
    }

    pub fn name(&self) -> &str {
        &self.entrant.name
    }

    pub fn solve(&mut self, game: &Game) -> Result<Option<Sighting>> {
        let failed = || format!("{} failed", self.entrant.name);
        let mut brain = match self.running.take() {
            Some((rule, brain)) if rule == game.rule() => brain,
            _ => {
                let mut brain = Brain::launch(&self.entrant, game.size(), game.rule())?;
                // A first search pays for loading and setting up, so it is not counted.
                self.search(&mut brain, game).with_context(failed)?;
                brain
            }
        };
        let sighting = self.search(&mut brain, game).with_context(failed)?;
        self.running = Some((game.rule(), brain));
        Ok(sighting)
    }

    fn search(&self, brain: &mut Brain, game: &Game) -> Result<Option<Sighting>, Fault> {
        brain.await_attention()?;
        brain.send(&["YXHASHCLEAR"])?;
        brain.restart()?;
        let request = brain::request(game, false);
        let asked = Instant::now();
        brain.send(&request)?;
        let sighting = loop {
            let line = match brain.hear(asked + self.limit) {
                Err(Fault::Hang) => break None,
                heard => heard?,
            };
            if line.coordinates().is_some() {
                return Ok(None);
            }
            let says = |text: &String| line.text.contains(text);
            if line.text.starts_with("MESSAGE") && self.texts.iter().any(says) {
                let after = line.at.saturating_duration_since(asked);
                break Some(Sighting { after, nodes_per_second: speed(&line.text) });
            }
        };
        brain.send(&["YXSTOP"])?;
        brain.await_move(asked + self.entrant.turn_time + GRACE)?;
        Ok(sighting)
    }
}

/// Nodes a second, from the `n/ms` in a message.
fn speed(message: &str) -> Option<f64> {
    let per_ms = message.split_whitespace().skip_while(|&word| word != "n/ms").nth(1)?;
    Some(per_ms.parse::<f64>().ok()? * 1000.0)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use gomoku::record::link;

    #[test]
    fn the_first_matching_message_counts_and_the_search_is_stopped() {
        let script = "while read word rest; do case $word in START|RESTART) echo OK;; END) exit;; \
            ABOUT) echo name=script;; YXSTOP) echo 1,1;; DONE) echo MESSAGE ev 5 n/ms 1; \
            echo MESSAGE ev +M9 n/ms 2; echo MESSAGE ev +M7 n/ms 3;; esac; done";
        let (command, texts) = ([shell_words::join(["sh", "-c", script])], ["ev +M".to_owned()]);
        let mut rival = Rival::new(&command, &texts, Duration::from_secs(30)).unwrap().unwrap();
        let seen = rival.solve(&link::read("h8").unwrap()).unwrap().unwrap();
        assert_eq!(seen.nodes_per_second, Some(2000.0));
    }
}
