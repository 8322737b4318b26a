//! Games between two engines, judged by the core's rules.

use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku::game::{Game, IllegalMove};
use gomoku::rules::Stone;

use crate::brain::{self, Brain, Fault};
use crate::entrant::Entrant;

/// A game lost by misbehaving.
#[derive(Debug)]
pub struct Forfeit {
    pub kind: &'static str,
    pub detail: String,
}

impl From<Fault> for Forfeit {
    fn from(fault: Fault) -> Self {
        let kind = match fault {
            Fault::Crash => "crash",
            Fault::Hang => "hang",
            Fault::Refusal(_) => "refusal",
        };
        Self { kind, detail: fault.to_string() }
    }
}

impl From<IllegalMove> for Forfeit {
    fn from(cause: IllegalMove) -> Self {
        let kind = if matches!(cause, IllegalMove::Foul(_)) { "foul" } else { "illegal-move" };
        Self { kind, detail: cause.to_string() }
    }
}

/// A finished game. Engines are numbered 0 and 1.
pub struct Played {
    pub game: Game,
    /// The engine that had Black.
    pub black: usize,
    /// What the side to move did wrong, if that ended the game.
    pub forfeit: Option<Forfeit>,
    /// How long each engine took over each of its moves.
    pub times: [Vec<Duration>; 2],
}

impl Played {
    /// The engine that had this colour.
    pub fn engine(&self, stone: Stone) -> usize {
        if stone == Stone::Black { self.black } else { 1 - self.black }
    }

    pub fn winner(&self) -> Option<Stone> {
        match self.forfeit {
            Some(_) => Some(self.game.turn().other()),
            None => self.game.outcome()?.winner(),
        }
    }

    pub fn reason(&self) -> &'static str {
        match (&self.forfeit, self.game.outcome()) {
            (Some(forfeit), _) => forfeit.kind,
            (None, None) => "only-fouls-left",
            (None, Some(end)) if end.winner().is_some() => "five",
            (None, Some(_)) => "full-board",
        }
    }
}

/// Runs one game at a time, keeping the engines' processes between games.
pub struct Referee<'a> {
    entrants: &'a [Entrant; 2],
    brains: [Option<Brain>; 2],
    grace: Duration,
}

impl<'a> Referee<'a> {
    /// An engine has hung once it is `grace` over its turn time.
    pub fn new(entrants: &'a [Entrant; 2], grace: Duration) -> Self {
        Self { entrants, brains: [None, None], grace }
    }

    /// Plays the opening out. It fails only if an engine cannot be started at all.
    pub fn play(&mut self, opening: &Game, black: usize) -> Result<Played> {
        let mut brains = [self.ready(0, opening)?, self.ready(1, opening)?];
        let times = [Vec::new(), Vec::new()];
        let mut played = Played { game: opening.clone(), black, forfeit: None, times };
        while played.forfeit.is_none() && can_move(&played.game) {
            let engine = played.engine(played.game.turn());
            let patience = self.entrants[engine].turn_time + self.grace;
            let Played { game, times, .. } = &mut played;
            played.forfeit = turn(&mut brains[engine], game, &mut times[engine], patience).err();
        }
        self.brains = brains.map(Some);
        if played.forfeit.is_some() {
            self.brains[played.engine(played.game.turn())] = None;
        }
        Ok(played)
    }

    fn ready(&mut self, engine: usize, opening: &Game) -> Result<Brain> {
        if let Some(mut brain) = self.brains[engine].take()
            && brain.restart().is_ok()
        {
            return Ok(brain);
        }
        Brain::launch(&self.entrants[engine], opening.size(), opening.rule())
    }
}

/// The protocol has no pass, so a game in which Black has only foul points left is drawn.
fn can_move(game: &Game) -> bool {
    game.board().vacant_points().any(|at| game.check(at).is_ok())
}

fn turn(
    brain: &mut Brain,
    game: &mut Game,
    times: &mut Vec<Duration>,
    patience: Duration,
) -> Result<(), Forfeit> {
    let request = brain::request(game, !times.is_empty());
    brain.await_attention()?;
    let asked = Instant::now();
    brain.send(&request)?;
    let ((x, y), answered) = brain.await_move(asked + patience)?;
    times.push(answered.saturating_duration_since(asked));
    let at = brain::point((x, y), game.size()).ok_or_else(|| Forfeit {
        kind: "illegal-move",
        detail: format!("{x},{y} is off the board"),
    })?;
    Ok(game.play(at)?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use gomoku::record::link;

    /// An engine that runs `reply` for each move request, with `$n` counting them from 0.
    fn scripted(reply: &str) -> Entrant {
        let script = format!(
            "while read word rest; do case $word in START|RESTART) n=0; echo OK;; END) exit;; \
             ABOUT) echo name=script;; \
             DONE|TURN) echo MESSAGE 1,1; {reply}; n=$((n+1));; esac; done"
        );
        Entrant::new(&shell_words::join(["sh", "-c", &script]), []).unwrap()
    }

    #[test]
    fn colours_swap_and_a_five_wins() {
        let entrants = [scripted("echo $n,0"), scripted("echo $n,5")];
        let mut referee = Referee::new(&entrants, Duration::from_secs(30));
        for black in [0, 1] {
            let played = referee.play(&link::read("h8h9").unwrap(), black).unwrap();
            assert_eq!((played.winner(), played.reason()), (Some(Stone::Black), "five"));
            assert_eq!([played.times[black].len(), played.times[1 - black].len()], [5, 4]);
        }
    }

    #[test]
    fn an_engine_that_drops_a_line_after_each_move_misses_no_request() {
        let entrants = [
            scripted("echo $n,0; read dropped; [ $dropped = ABOUT ] || exit"),
            scripted("echo $n,5"),
        ];
        let mut referee = Referee::new(&entrants, Duration::from_secs(30));
        assert_eq!(referee.play(&link::read("h8h9").unwrap(), 0).unwrap().reason(), "five");
    }

    #[test]
    fn misbehaviour_forfeits_and_the_next_game_still_runs() {
        let opening = link::read("rule=renju&moves=f8a1g8a3h9a5h10a7").unwrap();
        for (reply, reason) in [
            ("echo 7,7", "foul"),
            ("echo 5,7", "illegal-move"),
            ("echo 15,0", "illegal-move"),
            ("echo ERROR no", "refusal"),
            ("exit", "crash"),
            (":", "hang"),
        ] {
            let entrants = [scripted(reply), scripted("echo $n,0")];
            let grace = Duration::from_secs(if reason == "hang" { 0 } else { 30 });
            let mut referee = Referee::new(&entrants, grace);
            for _ in 0..2 {
                let played = referee.play(&opening, 0).unwrap();
                assert_eq!((played.winner(), played.reason()), (Some(Stone::White), reason));
            }
        }
    }
}
