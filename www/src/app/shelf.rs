//! The stored games that are waiting to be finished.

use super::effect::Effect;
use super::shell::Shell;
use super::stored::{Stamp, StoredGame, Unreadable};
use super::table::{Table, player_name};
use super::text::Text;
use super::view::View;
use gomoku::rules::Stone;

pub struct Shelved {
    pub id: String,
    pub stamp: Stamp,
    pub table: Table,
}

impl Shelved {
    /// Reads a record, or says that it cannot and makes sure nothing overwrites it.
    pub fn read(id: String, json: &str, shell: &mut Shell) -> Option<Self> {
        match StoredGame::read(json).and_then(|stored| Ok((stored.stamp, stored.table()?))) {
            Ok((stamp, table)) => return Some(Self { id, stamp, table }),
            Err(Unreadable::Newer) => shell.warn(Text::GameFromNewerVersion),
            Err(Unreadable::Damaged) => {
                shell.effects.push(Effect::SetGameAside(id));
                shell.warn(Text::GameSetAside);
            }
        }
        None
    }
}

#[derive(Default)]
pub struct Shelf(Vec<Shelved>);

impl Shelf {
    pub fn load(&mut self, records: Vec<(String, String)>, playing: &str, shell: &mut Shell) {
        let games = records.into_iter().filter_map(|(id, json)| Shelved::read(id, &json, shell));
        self.0 = games.filter(|game| game.id != playing && game.table.is_unfinished()).collect();
        self.0.sort_by_key(|game| std::cmp::Reverse(game.table.updated));
    }

    pub fn put(&mut self, game: Shelved) {
        self.0.insert(0, game);
    }

    pub fn take(&mut self, id: &str) -> Option<Shelved> {
        self.0.iter().position(|game| game.id == id).map(|index| self.0.remove(index))
    }

    pub fn view(&self, shell: &Shell, view: &mut View) {
        let language = shell.language();
        view.shown("#no-games", self.0.is_empty()).rows(
            "#game-list",
            "game-row",
            &self.0,
            |row, game| {
                let Table { game: played, seats, .. } = &game.table;
                let [black, white] = Stone::BOTH.map(|stone| player_name(seats, stone, language));
                let mut details: Vec<_> = seats
                    .iter()
                    .filter_map(|seat| Some(language.level_name(seat.player.level()?)))
                    .collect();
                details.dedup();
                details.push(language.rule_name(played.rule()));
                details.push(language.move_count(played.moves().count()));
                row.attribute("", "data-command", &format!("resume:{}", game.id))
                    .text(".players", language.fill(Text::Versus, &[&black, &white]))
                    .text(".details", details.join(" · "))
            },
        );
    }
}
