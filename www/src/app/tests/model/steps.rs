//! What a hurried player does.

use super::World;
use crate::app::tests::browser::Health;
use crate::app::tests::post::on_a_site;
use crate::io::dialog::Dialog;
use crate::io::event::Event;
use gomoku::game::Action;
use gomoku::rules::Point;

pub const SCREENS: [&str; 13] = [
    "post",
    "openings",
    "review",
    "glossary",
    "play",
    "opponents",
    "puzzles",
    "games",
    "replay",
    "editor",
    "learn",
    "practice",
    "room",
];

/// Each screen's buttons, the usual ones several times.
fn commands(screen: &str) -> &'static str {
    match screen {
        "play" => {
            "undo undo undo redo redo hint ask:resign resign act:pass act:swap act:stay act:two \
             pause continue play-again play-again replay replay why ask:draw draw retry-move \
             challenge:level2 head-start:level1 two-players"
        }
        "opponents" => "pick:level1 pick:level8 challenge:level1 challenge:level2 two-players back",
        "games" => {
            "export show-more go:study go:openings select select tick-all export-ticked shelf: filters back"
        }
        "replay" => {
            "step:-1 step:-1 step:1 seek:0 seek:end branch:e5 promote prune undo redo autoplay review \
             explore tools fold present present:off threats line:e5 edit-position back back"
        }
        "post" => {
            "send-move send-move undo propose:draw accept:draw decline resign propose:rematch why \
             take-seat:0 ignore-link back"
        }
        "editor" => "clear undo keep explore tools back",
        "practice" => "hint undo restart next-stone study act:swap switch:rated back",
        "review" => "page:0 page:1 page:1 page:3 tell tell next-stone undo back",
        "learn" => "chapter:3 go:glossary go:lesson/36 back",
        "puzzles" => "go:rated go:mistakes share-today back",
        _ => "back",
    }
}

const ANYWHERE: &str = "go: go: go: go: go: go:games go:games go:edit go:learn go:lesson/1 \
                        go:opponents go:puzzles go:room/none notice-action notice-action dismiss";

const LINKS: [&str; 11] = [
    "moves=e5e6g7a1&size=9&rule=renju&opening=soosyrv8,swap,declare-1&white=level1",
    "moves=b1a1c1b9d1c9f1g1&size=9&rule=caro&white=level1",
    "moves=a1a9b1b9c1c9d1d9&size=9&white=level1",
    "moves=a1a9b1b9c1c9d1d9&size=9",
    "moves=a1a9b1b9c1c9d1d9e5&size=9&black=level2",
    "moves=a1a9b1b9c1c9d1d9&size=9&clock=20+5",
    "moves=e5&size=9&clock=60+5",
    "moves=e5&size=9&clock=60+5&white=level1",
    "size=9&white=level1&opening=swap2",
    "moves=a1a9b1b9c1c9h2d9&size=9&white=level1",
    "moves=e5&size=9&black=level1&white=level1",
];

impl World {
    pub fn step(&mut self) {
        match self.rng.u32(..100) {
            0..11 => self.tap(),
            11..14 => self.play_by_link(),
            14..18 => self.make_five(),
            18..40 => self.press_any(commands(&self.screen())),
            40..49 => self.press_any(ANYWHERE),
            49..53 => self.press_row(),
            53..57 => self.open_link(),
            57..60 => self.new_game(),
            60..62 => self.change_players(),
            62..64 => self.set_table(),
            64..68 => self.think(),
            68..71 => self.wait_a_while(),
            71..73 => self.reload(),
            73..75 => self.other_tab(),
            75..76 => self.go_back(),
            76..80 => {
                let (good, bad) = (Health::Good, [Health::Late, Health::Closed, Health::Full]);
                let health = if self.health() == good { self.pick(&bad) } else { good };
                self.set_health(health);
            }
            _ => self.test_a_promise(),
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn press_any(&mut self, commands: &'static str) {
        let command = self.pick(&commands.split_whitespace().collect::<Vec<_>>());
        self.press(command);
    }

    /// A button that a list has made.
    fn press_row(&mut self) {
        let commands = self.tab().row_commands();
        if !commands.is_empty() {
            let index = self.rng.usize(..commands.len());
            self.press(&commands[index]);
        }
    }

    pub fn tap(&mut self) {
        let at = Point::new(self.rng.u8(..9), self.rng.u8(..9));
        self.log.push(format!("tap {at}"));
        self.tab().tap(at, false);
    }

    fn make_five(&mut self) {
        self.log.push("tap e1 e9".to_owned());
        self.tab().click("e1 e9");
    }

    /// Starts such a game, or opens any link that either side has sent, with the friend's answer.
    fn play_by_link(&mut self) {
        let Some(link) = self.rng.choice(self.letters.clone()).filter(|_| self.rng.u8(..4) > 0)
        else {
            self.log.push("play by link".to_owned());
            on_a_site(self.tab());
            self.tab()
                .submit(Dialog::Invite, &[("colour", "black"), ("size", "9"), ("way", "link")]);
            self.tap();
            return self.press("send-move");
        };
        let mut friend = link.take_seat(link.sender().other());
        if friend.act(Action::Place(Point::new(self.rng.u8(..9), self.rng.u8(..9)))).is_ok()
            && self.rng.u8(..4) > 0
        {
            self.letters.extend(friend.send());
        }
        let link = self.letters.last().unwrap().to_string();
        self.open(&link);
    }

    fn open_link(&mut self) {
        let link = self.pick(&LINKS);
        self.open(link);
    }

    pub fn open(&mut self, link: &str) {
        self.log.push(format!("open {link}"));
        self.history.push(link.to_owned());
        self.tab().send(Event::Address(link.to_owned()));
        self.follow_effects();
    }

    fn new_game(&mut self) {
        let form = [
            ("colour", self.pick(&["black", "white", "turn"])),
            ("size", "9"),
            ("clock", self.pick(&["", "60+5", "30/move"])),
        ];
        self.press("go:opponents");
        self.log.push(format!("terms {form:?}"));
        self.tab().fill(Dialog::Terms, &form);
        self.press_any("challenge:level1 two-players two-players");
        self.set_table();
    }

    fn set_table(&mut self) {
        if self.screen() != "play" || !self.tab().shows("#set-table") {
            return;
        }
        let form = [
            ("name-0", self.pick(&["Ann", "Cy", ""])),
            ("name-1", self.pick(&["Bo", "Bo", ""])),
            ("undo", self.pick(&["free", "free", "one", "off"])),
            ("hints", self.pick(&["on", ""])),
            ("side-by-side", self.pick(&["on", ""])),
            ("head-start", self.pick(&["", "", "0-1", "1-3"])),
            ("size", "9"),
        ];
        self.log.push(format!("table {form:?}"));
        self.tab().fill(Dialog::Table, &form);
    }

    /// Names are typed only for people, and otherwise left as the dialog shows them.
    fn change_players(&mut self) {
        if self.screen() != "play" {
            return;
        }
        let mut form = self.tab().open_dialog("players");
        for colour in ["black", "white"] {
            let player = self.pick(&["human", "human", "level1", "level2"]);
            form = form.replacing(colour, &player);
            if player == "human" && self.rng.bool() {
                form = form.replacing(&format!("{colour}-name"), &self.pick(&["Ann", "Bo", "Cy"]));
            }
        }
        self.log.push(format!("players {:?}", form.0));
        self.tab().send(Event::Submitted(Dialog::Players, form));
    }

    fn think(&mut self) {
        self.log.push("the computer moves".to_owned());
        if matches!(&*self.screen(), "play" | "review" | "practice") {
            self.tab().answer_coach();
        }
        self.tab().answer_moves();
        self.wait(500);
    }

    fn other_tab(&mut self) {
        self.log.push("to the other tab".to_owned());
        self.follow_effects();
        self.tab().send(Event::Visible(false));
        if self.tabs.len() == 1 {
            let seed = self.rng.u64(..);
            let mut other = self.tab().beside(seed);
            other.send(Event::Address(String::new()));
            self.tabs.push(other);
        }
        self.tabs.swap(0, 1);
        self.tab().send(Event::Visible(true));
        self.tab().press("switch:");
        self.tab().effects.clear();
        self.history = vec![String::new()];
    }
}
