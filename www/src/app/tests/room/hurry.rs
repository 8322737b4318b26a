//! Seeded random visits to a live room, with crossed requests, dead lines and reloads.

use super::*;
use fastrand::Rng;
use gomoku::game::{Action, Game};
use gomoku::record::pos;
use gomoku::room::State;
use gomoku::rules::Point;

const COMMANDS: &str = "propose:draw propose:take-back propose:rematch accept:draw decline play-on \
                        accept:take-back accept:rematch ask:resign resign ask:pass act:pass go:games";

impl Visit {
    fn bos_view(&self) -> State {
        self.room.as_ref().unwrap().state("bo", ["bo"].into_iter(), self.tab.now)
    }

    fn referees_game(&self) -> Game {
        let state = self.bos_view();
        state.terms.game(&state.actions).unwrap()
    }

    fn hurried_step(&mut self, rng: &mut Rng) {
        let (at, revision) = (Point::new(rng.u8(..6), rng.u8(..2)), self.bos_view().revision);
        let proposal = rng.choice([Proposal::Draw, Proposal::TakeBack, Proposal::Rematch]).unwrap();
        let bos = match rng.u8(..12) {
            0..3 => return self.tab.tap(at, false),
            3..5 => {
                let commands: Vec<_> = COMMANDS.split_whitespace().collect();
                let command = rng.choice(commands).unwrap();
                return (0..rng.u8(1..3)).for_each(|_| self.tab.press(command));
            }
            5 => return self.tab.effects.clear(),
            6 => return self.reload_at(&format!("room/{ID}")),
            7..10 => Request::Act { revision, action: Action::Place(at) },
            10 => Request::Propose { revision, proposal },
            _ => Request::Accept { revision, proposal },
        };
        // Bo is hurried too, so the referee refuses much of this.
        self.room.as_mut().unwrap().hear("bo", &bos, self.tab.now).ok();
    }
}

#[test]
fn once_the_line_is_back_the_page_agrees_with_the_referee() {
    let mut endings = 0;
    for seed in 0..20 {
        let (mut visit, mut rng) = (Visit::with_friend(), Rng::with_seed(seed));
        visit.is_hurried = true;
        for round in 0..25 {
            (0..rng.u8(1..5)).for_each(|_| visit.hurried_step(&mut rng));
            visit.tab.press(&format!("go:room/{ID}"));
            visit.serve();
            visit.reconnect();
            let game = visit.referees_game();
            let shown = ["data-moves", "data-result"].map(|it| attribute(&visit.tab, "#board", it));
            let result = crate::model::matchup::result_of(&game);
            assert_eq!(
                shown,
                [Some(pos::write(&game)), Some(result)],
                "seed {seed}, round {round}"
            );
            assert_ne!(visit.tab.text("#mode"), "Sending…", "seed {seed}, round {round}");
            if game.outcome().is_some() && game.moves().next().is_some() {
                endings += 1;
                let actions: Vec<_> = game.actions().iter().map(Action::to_string).collect();
                let stored = format!(r#""actions":"{}""#, actions.join(" "));
                let is_kept = visit.tab.disk.borrow().values().any(|it| it.contains(&stored));
                assert!(is_kept, "seed {seed}, round {round}: {stored}");
            }
        }
    }
    assert!(endings > 20, "only {endings} rounds saw a finished game");
}
