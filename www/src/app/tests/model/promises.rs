//! What must hold, whatever came before.

use super::World;
use crate::app::tests::browser::Health;
use crate::app::tests::tab::Tab;
use crate::model::progress::Progress;
use crate::model::stored::Kept;
use gomoku::post::Link;
use gomoku::record::{self, ReadOptions, pos};
use serde_json::Value;
use std::collections::BTreeSet;

/// How many there are, so that none goes unchecked.
pub const COUNT: usize = 28;

fn text<'a>(game: &'a Value, field: &str) -> &'a str {
    game[field].as_str().unwrap_or_default()
}

fn seats<'a>(game: &'a Value, field: &str) -> [&'a str; 2] {
    [0, 1].map(|index| text(&game["seats"][index], field))
}

/// As in `data-moves`.
fn moves(game: &Value) -> String {
    let is_move = |it: &&str| it.parse().is_ok_and(gomoku::game::Action::is_move);
    text(game, "actions").split(' ').filter(is_move).collect()
}

impl World {
    /// After every step.
    pub fn check_facts(&mut self) {
        let now = self.stored();
        let before = std::mem::replace(&mut self.games, now.clone());
        for (id, was) in before.iter().filter(|it| !text(it.1, "result").is_empty()) {
            let Some(game) = now.get(id) else {
                self.expect("A finished game stays until it is deleted", self.deleted.contains(id));
                continue;
            };
            // Two people may take a result back and play on differently, and then undo that too.
            let saves =
                game["stamp"][1].as_u64().unwrap().abs_diff(was["stamp"][1].as_u64().unwrap());
            let went_another_way = !text(was, "actions").starts_with(text(game, "actions"))
                || saves > 1 && was["actions"] != game["actions"];
            if seats(was, "player") == ["human"; 2] && was["imported"].is_null() && went_another_way
            {
                continue;
            }
            // The end of a game by link can be taken back until it is sent.
            if !was["post"]["before"].is_null() {
                continue;
            }
            let same = |field: &str| was[field] == game[field];
            let same_seats = |field| seats(was, field) == seats(game, field);
            self.expect("A finished game keeps its moves", same("actions") && same("result"));
            self.expect("A finished game keeps its help", same("help"));
            self.expect(
                "A finished game keeps its players",
                same_seats("player") && same_seats("name"),
            );
        }
        self.check_progress();
        let turns = now
            .values()
            .filter(|it| it["study"].is_null())
            .filter_map(|it| it["post"]["now"].as_str());
        let rounds: Vec<_> =
            turns.map(|it| Link::find(it).map(|it| (it.id(), it.round())).unwrap()).collect();
        if !rounds.is_empty() {
            self.expect(
                "A game by link is stored once",
                BTreeSet::from_iter(&rounds).len() == rounds.len(),
            );
        }
        let has_taken_a_name = |game: &Value| {
            let mut seats = seats(game, "player").into_iter().zip(seats(game, "name"));
            seats.any(|(player, name)| player.starts_with("level") && !name.is_empty())
        };
        self.expect("A name stays with its person", !now.values().any(has_taken_a_name));
    }

    fn check_progress(&mut self) {
        let web = self.tabs[0].web.borrow();
        let json = web.kept.iter().find(|it| it.0 == Kept::Progress).map(|it| it.1.clone());
        drop(web);
        let now = json.map(|it| Progress::read(&it).unwrap()).unwrap_or_default();
        let mut both = std::mem::replace(&mut self.progress, now.clone());
        if both != Progress::default() {
            both.merge(now.clone());
            self.expect("Progress only grows", both == now);
        }
    }

    fn solve_and_reload(&mut self) {
        self.log.push("solve the first lesson".to_owned());
        for (address, at) in [("lesson/1", "g5"), ("lesson/1/2", "g7"), ("lesson/1/3", "e5")] {
            self.open(address);
            self.tab().press("restart");
            self.tab().click(at);
        }
        self.press("go:learn");
        self.reload();
        let is_kept = !self.tab().text("#lesson-count").starts_with('0');
        self.expect("A lesson outlasts a reload", is_kept);
    }

    pub fn test_a_promise(&mut self) {
        match (self.rng.u32(..13), &*self.screen()) {
            (0..3, "play") => self.move_and_reload(),
            (0..3, "replay") => self.comment_and_reload(),
            (5..7, "replay") => self.edit_and_undo(),
            (0..3, "games") => self.delete_all_and_undo(),
            (3, "play") => self.move_and_undo(),
            (3..5, "replay") => self.share(),
            (4, "play") => self.jump_the_clock(),
            (5, "play") => self.reload_in_a_timed_turn(),
            (6, "play") => self.analyse_in_mid_game(),
            (0..3, "learn" | "puzzles" | "practice") => self.solve_and_reload(),
            (7, _) => self.import_two(),
            (8, _) => self.export_and_import(),
            (9, "play") => self.start_again_with_the_same_names(),
            (10, _) => self.open_a_link_twice(),
            (11, _) => self.count_the_stars(),
            _ => self.tap_twice(),
        }
    }

    fn shown(&self) -> String {
        self.tabs[0].attribute("#board", "data-moves").unwrap_or_default()
    }

    fn notice(&self) -> String {
        self.tabs[0].text("#notice-text")
    }

    /// Each player's time left in seconds, while a clock decides the game.
    fn clocks(&self) -> Option<[u32; 2]> {
        let tab = &self.tabs[0];
        tab.shows("#far-seat .time").then_some(())?;
        tab.attribute("#board", "data-result").filter(String::is_empty)?;
        Some(tab.clocks().map(|time| {
            time.split(':').fold(0, |all, part| 60 * all + part.parse::<u32>().unwrap())
        }))
    }

    /// Whether a tap made a move.
    fn try_a_move(&mut self) -> bool {
        let before = self.shown();
        self.tap();
        self.shown() != before && self.shown().starts_with(&before)
    }

    fn move_and_reload(&mut self) {
        if !self.try_a_move() {
            return;
        }
        let played = self.shown();
        if matches!(self.health(), Health::Full | Health::Closed) && self.tabs[0].has_just_saved() {
            let is_full = self.health() == Health::Full;
            let notice = self.notice();
            let is_told = notice.contains("Saving failed") && notice.contains("full") == is_full;
            self.expect("A failed save is told, with its cause", is_told);
        }
        self.reload();
        self.recover();
        let is_kept = self.games.values().any(|game| moves(game).starts_with(&played));
        self.expect("A move outlasts a reload", is_kept);
    }

    fn comment_and_reload(&mut self) {
        self.serial += 1;
        let comment = format!("remark {}.", self.serial);
        self.log.push(format!("comment {comment}"));
        self.press("present:off");
        self.tab().input("comment", &comment);
        self.reload();
        self.recover();
        let is_kept = self.games.values().any(|game| text(game, "study").contains(&comment));
        self.expect("A comment outlasts a reload", is_kept);
    }

    fn edit_and_undo(&mut self) {
        self.press("present:off");
        let record = |tab: &Tab| tab.app.nav.screen().shared(&tab.app.cx).unwrap().0;
        let (before, address) = (record(self.tab()), self.tab().app.nav.route());
        let edit = self.pick(&["turn", "mirror", "shift:up", "prune", "promote", "branch:e5"]);
        self.press(edit);
        if self.tab().app.nav.route() == address && record(self.tab()) != before {
            self.press("undo");
            let is_back = record(self.tab()) == before;
            self.expect("An edit can be undone", is_back);
        }
    }

    fn delete_all_and_undo(&mut self) {
        self.recover();
        self.press("dismiss");
        let before = self.stored();
        for command in ["tick-all", "delete-ticked", "notice-action"] {
            self.press(command);
        }
        self.expect("Undo brings back every deleted game", self.stored() == before);
    }

    fn move_and_undo(&mut self) {
        self.press("dismiss");
        // A limit for each move is whole again at every turn.
        let is_per_move = self.tab().matchup().clock.is_some_and(|it| it.control().is_per_move());
        let (before, position) = (self.clocks().filter(|_| !is_per_move), self.shown());
        if self.try_a_move() {
            let (played, is_offered) = (self.shown(), self.tab().offers("#undo"));
            self.press("undo");
            let expected = if is_offered { position } else { played };
            self.expect("Undo works when it is offered, and only then", self.shown() == expected);
            if let Some((before, after)) = before.zip(self.clocks()).filter(|_| is_offered) {
                self.expect("Undo gives no time and takes none", before == after);
            }
        }
    }

    fn jump_the_clock(&mut self) {
        self.tab().wait(0);
        let (before, by) = (self.clocks(), self.pick(&[3_600_000, -3_600_000]));
        self.log.push(format!("the system's time moves by {by}"));
        self.tab().set_system_time(by);
        self.expect("The system's time moves no clock", self.clocks() == before);
    }

    fn reload_in_a_timed_turn(&mut self) {
        self.recover();
        self.wait(3000);
        let (before, health) = (self.clocks(), self.pick(&[Health::Good, Health::Late]));
        // The page is gone before the database has answered.
        self.tab().set_health(health);
        self.reload();
        self.recover();
        if let Some((before, after)) = before.zip(self.clocks()) {
            self.expect("A reload gives no time and takes none", before == after);
        }
    }

    pub fn wait_a_while(&mut self) {
        let ms = self.pick(&[1000, 5000, 25_000]);
        self.log.push(format!("wait {ms}"));
        let is_settled = self.health() == Health::Good && self.tabs.iter().all(Tab::is_saved);
        self.wait(ms);
        let is_new_loss = |(id, game): (&String, &Value)| {
            !self.games.contains_key(id) && text(game, "actions").contains("timeout")
        };
        let is_false = self.stored().iter().any(is_new_loss);
        if is_settled && self.deleted.is_empty() {
            self.expect("A tab left open records no loss of its own", !is_false);
        }
    }

    fn analyse_in_mid_game(&mut self) {
        self.recover();
        self.press("replay");
        self.follow_effects();
        let id = self.history.last().unwrap().replace("replay/", "");
        self.press("analyse");
        self.press("go:");
        let is_live = |game: &&Value| {
            text(game, "result").is_empty() && seats(game, "player").contains(&"human")
        };
        if let Some(game) = self.stored().get(&id).filter(is_live) {
            self.expect("Analysis in mid-game is a hint", game["help"]["hints"] != 0);
        }
    }

    fn share(&mut self) {
        let id = self.history.last().unwrap().replace("replay/", "");
        let is_somebodys =
            |game: &Value| game["imported"].is_null() || !text(game, "result").is_empty();
        let is_settled = self.health() == Health::Good && self.tabs.len() == 1;
        let Some(game) = self.stored().remove(&id).filter(|it| is_settled && is_somebodys(it))
        else {
            return;
        };
        if !self.tabs[0].is_saved() {
            return;
        }
        self.tap();
        self.press("promote");
        self.press("share");
        self.press("send:sgf");
        self.follow_effects();
        let file = self.files.pop().unwrap();
        let sent = record::read(file.as_bytes(), &ReadOptions::default()).unwrap().remove(0);
        self.expect(
            "What is shared is what was played",
            pos::write(&sent.main_game()) == moves(&game),
        );
        let count = self.stored().len();
        self.log.push("import that file".to_owned());
        self.tab().import(&file);
        self.expect("A thing imported twice is there once", self.stored().len() == count);
    }

    fn import_two(&mut self) {
        self.serial += 1;
        let name = format!("Guest {}.", self.serial);
        self.log.push(format!("import two games of {name}"));
        self.tab().import(&format!("(;PB[{name}]RE[B+];B[aa])(;PW[{name}]RE[W+];B[bb])"));
        self.press("choose:all");
        self.follow_effects();
        let stored =
            self.stored().values().filter(|it| seats(it, "name").contains(&&*name)).count();
        let notice = self.notice();
        self.expect(
            "Games are added before that is said",
            notice.contains("added: 2") == (stored == 2),
        );
        if self.health() == Health::Full {
            self.expect("A failed save is told, with its cause", notice.contains("full"));
        }
    }

    fn export_and_import(&mut self) {
        self.set_health(Health::Good);
        self.press("go:games");
        // Another tab adds a game behind this one's back.
        let seed = self.rng.u64(..);
        let mut other = self.tab().beside(seed);
        other.open(&format!("moves=a1b2&size={}", 10 + seed % 10));
        self.files.clear();
        self.press("export");
        self.follow_effects();
        let file = self.files.pop().unwrap_or_default();
        let stored = self.stored();
        let mut ids = stored.iter().filter(|it| !moves(it.1).is_empty()).map(|it| it.0);
        self.expect("An export holds every stored game", ids.all(|id| file.contains(id)));

        self.recover();
        if let Some(id) = stored.keys().next_back() {
            self.press(&format!("go:replay/{id}"));
            self.serial += 1;
            let comment = format!("after export {}.", self.serial);
            self.tab().input("comment", &comment);
            self.press("go:games");
        }
        let count = self.stored().len();
        self.log.push("import the export".to_owned());
        self.tab().import(&file);
        self.expect("A thing imported twice is there once", self.stored().len() <= count);
    }

    fn open_a_link_twice(&mut self) {
        self.recover();
        let count =
            |world: &Self| world.stored().values().filter(|it| moves(it) == "t1t2t3").count();
        let before = count(self);
        for link in ["moves=t1t2t3&size=20", "moves=c3&size=9", "moves=t1t2t3&size=20"] {
            self.open(link);
        }
        self.expect("A link opened twice is one game", count(self) <= before + 1);
    }

    fn start_again_with_the_same_names(&mut self) {
        self.recover();
        let form = [("name-0", "Ann"), ("name-1", "Bo"), ("size", "9")];
        self.log.push("new game of Ann and Bo".to_owned());
        self.tab().two_players(&form);
        let games = self.stored();
        let wins = |name, other| {
            let is_won = |game: &&Value| match text(game, "result") {
                "black" => seats(game, "name") == [name, other],
                "white" => seats(game, "name") == [other, name],
                _ => false,
            };
            games.values().filter(|it| it["imported"].is_null()).filter(is_won).count()
        };
        let shown = self
            .tab()
            .by_colour(".score")
            .map(|it| it.split(' ').next().unwrap().parse().unwrap_or(0));
        self.expect(
            "The score is that of the pair",
            shown == [wins("Ann", "Bo"), wins("Bo", "Ann")],
        );
        self.press("resign");
    }

    fn count_the_stars(&mut self) {
        self.recover();
        let mut stars = BTreeSet::new();
        for game in self.games.values() {
            let level = match (text(game, "result"), seats(game, "player")) {
                ("black", ["human", level]) | ("white", [level, "human"]) if level != "human" => {
                    level
                }
                _ => continue,
            };
            let without = |help| game["help"][help] == 0 && game["help"]["head_start"] == false;
            let earned = [true, without("undos"), without("hints")];
            stars.extend((0..3).filter(|&it| earned[it]).map(|it| (level, it)));
        }
        let count = format!("{} / 24", stars.len());
        for (go, selector) in [("go:", "#teaser .count span"), ("go:opponents", "#star-count span")]
        {
            self.press(go);
            let holds = !self.tab().shows(selector) || self.tab().text(selector) == count;
            self.expect("The stars are those of the stored games", holds);
        }
    }

    /// Twice on one spot, before the browser has gone back.
    fn tap_twice(&mut self) {
        self.log.push("a double tap".to_owned());
        self.wait(500);
        let is_delete = |command: &String| command.starts_with("delete:");
        let mut pressed = Vec::new();
        for _ in 0..2 {
            let under_finger = match &*self.screen() {
                "games" => self.tabs[0].row_commands().into_iter().find(is_delete),
                "play" => self.tabs[0].attribute("#main-action", "data-command"),
                _ => Some("back".to_owned()),
            };
            let command = under_finger.filter(|it| !it.is_empty() && self.tab().lets_through(it));
            if let Some(command) = command {
                self.press(&command);
                pressed.push(command);
            }
        }
        pressed.dedup();
        self.expect("A double tap does one thing", pressed.len() <= 1);
    }
}
