//! Seeded random visits to every screen, in two tabs of one browser, with the page's promises
//! checked after each step. A new screen adds its commands and addresses to `steps.rs`.
//!
//! It sees only what a player and the database do: the view, the files and the stored records.

mod promises;
mod steps;

use super::browser::Health;
use super::tab::Tab;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::Event;
use crate::model::progress::Progress;
use crate::model::time::Time;
use fastrand::Rng;
use gomoku::post::Link;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

const VISITS: u64 = 60;
const STEPS: usize = 120;

type Games = BTreeMap<String, Value>;

struct World {
    rng: Rng,
    /// The one in front is the first.
    tabs: Vec<Tab>,
    /// The front tab's addresses, the current one last.
    history: Vec<String>,
    files: Vec<String>,
    /// Of games by link.
    letters: Vec<Link>,
    /// The stored games after the last step.
    games: Games,
    progress: Progress,
    deleted: BTreeSet<String>,
    /// Counts the things that must differ from all others: comments and players.
    serial: u32,
    log: Vec<String>,
    broken: BTreeMap<&'static str, String>,
    screens: BTreeSet<String>,
    checked: BTreeSet<&'static str>,
}

impl World {
    fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            tabs: vec![Tab::new(seed)],
            history: vec![String::new()],
            files: Vec::new(),
            letters: Vec::new(),
            games: Games::new(),
            progress: Progress::default(),
            deleted: BTreeSet::new(),
            serial: 0,
            log: Vec::new(),
            broken: BTreeMap::new(),
            screens: BTreeSet::new(),
            checked: BTreeSet::new(),
        }
    }

    fn tab(&mut self) -> &mut Tab {
        &mut self.tabs[0]
    }

    fn screen(&self) -> String {
        self.tabs[0].attribute("", "data-screen").unwrap_or_default()
    }

    fn health(&self) -> Health {
        self.tabs[0].health()
    }

    fn stored(&self) -> Games {
        let disk = self.tabs[0].disk.borrow();
        disk.iter().map(|(id, json)| (id.clone(), serde_json::from_str(json).unwrap())).collect()
    }

    fn press(&mut self, command: &str) {
        self.log.push(format!("press {command}"));
        self.deleted.extend(command.strip_prefix("delete:").map(str::to_owned));
        self.tab().press(command);
    }

    fn wait(&mut self, ms: Time) {
        for _ in 0..ms / 500 {
            self.tabs.iter_mut().for_each(|tab| tab.wait(500));
            self.follow_effects();
        }
    }

    /// The browser catches up: with its history, its files, its database and its other tab.
    fn follow_effects(&mut self) {
        self.tabs.iter_mut().for_each(Tab::catch_up);
        while let Some(effects) =
            Some(std::mem::take(&mut self.tab().effects)).filter(|it| !it.is_empty())
        {
            for effect in effects {
                match effect {
                    Effect::Address { hash, is_step } => {
                        self.history.truncate(self.history.len() - usize::from(!is_step));
                        self.history.push(hash);
                    }
                    Effect::Back => {
                        self.expect("Back stays on the page", self.history.len() > 1);
                        self.go_back();
                    }
                    Effect::Send(Parcel::File(_, text)) => self.files.push(text),
                    Effect::Send(Parcel::Link(text) | Parcel::Text(text)) => {
                        self.letters.extend(Link::find(&text));
                    }
                    _ => {}
                }
            }
        }
    }

    fn go_back(&mut self) {
        if self.history.len() > 1 {
            self.history.pop();
            self.show_address();
        }
    }

    fn show_address(&mut self) {
        let hash = self.history.last().unwrap().clone();
        self.tab().send(Event::Address(hash));
        if self.history.len() > 1 {
            self.tab().send(Event::AddressIsStep);
        }
    }

    fn reload(&mut self) {
        self.log.push("reload".to_owned());
        self.follow_effects();
        let seed = self.rng.u64(..);
        self.tabs[0] = self.tab().reloaded(seed);
        self.show_address();
        self.follow_effects();
    }

    fn set_health(&mut self, health: Health) {
        self.log.push(format!("storage is {health:?}"));
        self.tab().set_health(health);
        self.follow_effects();
    }

    /// Gives the database all that it is owed.
    fn recover(&mut self) {
        self.set_health(Health::Good);
        self.tabs.truncate(1);
        self.reload();
        self.check_facts();
    }

    fn expect(&mut self, promise: &'static str, holds: bool) {
        self.checked.insert(promise);
        if !holds {
            let latest = &self.log[self.log.len().saturating_sub(14)..];
            self.broken.entry(promise).or_insert_with(|| latest.join("; "));
        }
    }
}

#[test]
fn no_visit_breaks_a_promise() {
    let (mut broken, mut screens, mut checked) =
        (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..VISITS {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.step();
            world.follow_effects();
            world.check_facts();
            world.screens.insert(world.screen());
        }
        for (promise, steps) in world.broken {
            broken.entry(promise).or_insert((0, seed, steps)).0 += 1;
        }
        screens.extend(world.screens);
        checked.extend(world.checked);
    }
    assert!(broken.is_empty(), "promise: (visits, first seed, last steps) {broken:#?}");
    for screen in steps::SCREENS {
        assert!(screens.contains(screen), "no visit came to {screen}");
    }
    assert_eq!(checked.len(), promises::COUNT, "only these were checked: {checked:#?}");
}
