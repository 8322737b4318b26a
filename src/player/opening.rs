//! The computer's decisions in an opening protocol.

use crate::engine::{Engine, Limits, Line, Watch};
use crate::game::{Action, Choice, Game, Protocol, Step};
use crate::rules::Point;
use fastrand::Rng;

/// So many points are tried for a stone that should leave the game even.
const SAMPLE: usize = 24;
/// The most that one look at a position takes, so that a step stays short on a slow phone.
const LOOK_NODES: u64 = 25_000;
/// Nearer to even than this, a search cannot tell which colour is better.
const TOO_CLOSE: f64 = 0.02;

/// One decision, made a short search at a time.
pub struct Deliberation {
    game: Game,
    limits: Limits,
    /// Points still to be compared, the next one last.
    untried: Vec<Point>,
    /// Whether one search of the position is still to come.
    unjudged: bool,
    /// The lowest so far, of what the step wants least.
    cost: f64,
    pub best: Action,
}

impl Deliberation {
    /// `limits` are the level's. The game must be in its opening.
    pub fn new(game: &Game, mut limits: Limits, rng: &mut Rng) -> Self {
        limits.nodes = Some(limits.nodes.map_or(LOOK_NODES, |nodes| nodes.min(LOOK_NODES)));
        limits.thrifty = false;
        let mut points = nearby(game, rng);
        let (best, unjudged) = match game.step() {
            Step::Choose(_) => (Action::Choose(Choice::Stay), true),
            Step::Declare => (Action::Choose(Choice::Declare(1)), true),
            Step::Offer => (points.first().map_or(Action::Pass, |&at| Action::Offer(at)), true),
            Step::Play | Step::Place { .. } | Step::Pick => {
                (points.first().map_or(Action::Pass, |&at| Action::Place(at)), false)
            }
        };
        // Only the stone before a choice has to balance the game. Those before it give variety.
        let is_judged = |at| {
            let mut next = game.clone();
            next.play(at).is_ok() && !matches!(next.step(), Step::Place { .. })
        };
        points.truncate(if best.point().is_some_and(is_judged) { SAMPLE } else { 0 });
        points.reverse();
        Self { game: game.clone(), limits, untried: points, unjudged, cost: f64::INFINITY, best }
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine, watch: &dyn Watch) -> bool {
        if std::mem::take(&mut self.unjudged) {
            self.judge(engine, watch);
        } else if let Some(at) = self.untried.pop() {
            self.compare(at, engine, watch);
        }
        !self.untried.is_empty() && self.limits.ms.is_none_or(|ms| watch.elapsed_ms() < ms)
    }

    fn compare(&mut self, at: Point, engine: &mut Engine, watch: &dyn Watch) {
        let mut next = self.game.clone();
        next.play(at).ok();
        let mut limits = self.limits.clone();
        if next.step() == Step::Declare {
            limits.lines = Choice::MOST_DECLARED.into();
        }
        let lines = engine.search(next.position(), limits, watch).lines;
        let chance = lines[0].score.win_chance();
        // Whoever picks a fifth move is to move next. Any other stone leaves the opponent a choice.
        let cost = match (self.game.step(), next.step()) {
            (Step::Pick, _) => -chance,
            (_, Step::Declare) => fairest_count(&next, &lines).1,
            _ => unevenness(chance),
        };
        if cost < self.cost {
            (self.cost, self.best) = (cost, Action::Place(at));
        }
    }

    fn judge(&mut self, engine: &mut Engine, watch: &dyn Watch) {
        let may_choose = |choice| self.game.allows(Action::Choose(choice)).is_ok();
        let offering = offering(&self.game);
        let due = offering.as_ref().and_then(Game::offers_due);
        let mut limits = self.limits.clone();
        limits.nodes = limits.nodes.map(|nodes| 6 * nodes);
        // Twice as many, as a symmetry may pair them up.
        limits.lines = due.map_or(limits.lines, |due| 2 * due);
        let lines = engine.search(self.game.position(), limits, watch).lines;
        let offers = offering.map(|game| best_offers(game, &lines)).unwrap_or_default();
        // White will pick the worst of them.
        let worst = offers.last().map(|&(_, chance)| chance);
        let for_mover = worst.filter(|_| self.game.offers_due().is_some());
        let for_mover = for_mover.unwrap_or(lines[0].score.win_chance());
        let chance =
            if self.game.actor() == self.game.turn() { for_mover } else { 1.0 - for_mover };
        self.best = match self.game.step() {
            Step::Offer => offers.first().map_or(self.best, |&(offer, _)| offer),
            Step::Declare => Action::Choose(Choice::Declare(fairest_count(&self.game, &lines).0)),
            Step::Choose(_)
                if may_choose(Choice::OfferTen)
                    && Some(offers.len()) == due
                    && worst > Some(0.5) =>
            {
                Action::Choose(Choice::OfferTen)
            }
            Step::Choose(_) if may_choose(Choice::AddTwo) && unevenness(chance) < TOO_CLOSE => {
                Action::Choose(Choice::AddTwo)
            }
            Step::Choose(_) => {
                Action::Choose(if chance < 0.5 { Choice::Swap } else { Choice::Stay })
            }
            // A stone is found by trying points, not by this one search.
            Step::Play | Step::Place { .. } | Step::Pick => self.best,
        };
    }
}

fn unevenness(chance: f64) -> f64 {
    (chance - 0.5).abs()
}

/// The game at Black's offers, as many as can be asked for, if choices alone lead there.
fn offering(game: &Game) -> Option<Game> {
    let mut game = game.clone();
    for choice in [Choice::OfferTen, Choice::Declare(Choice::MOST_DECLARED), Choice::Stay] {
        game.apply(Action::Choose(choice)).ok();
    }
    (game.step() == Step::Offer).then_some(game)
}

/// The offers still to be made that a search's lines give, best first, each with Black's chance.
fn best_offers(mut game: Game, lines: &[Line]) -> Vec<(Action, f64)> {
    let offer = |line: &Line| {
        let offer = Action::Offer(line.moves[0].point()?);
        game.apply(offer).is_ok().then(|| (offer, line.score.win_chance()))
    };
    lines.iter().filter_map(offer).collect()
}

/// The number of fifth moves whose worst leaves the game nearest to even, and how near.
/// The opponent chooses a colour next, so a lead for either is theirs.
fn fairest_count(game: &Game, lines: &[Line]) -> (u8, f64) {
    let offers = offering(game).map(|game| best_offers(game, lines)).unwrap_or_default();
    let counts = (1..).zip(offers).map(|(count, (_, chance))| (count, unevenness(chance)));
    counts.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, 0.5))
}

/// The points that the step allows, in a random order that favours those near the last stone.
fn nearby(game: &Game, rng: &mut Rng) -> Vec<Point> {
    let last = game.actions().iter().rev().find_map(|action| action.point());
    let from = last.unwrap_or(game.size().centre());
    // Swap2 is balanced by stones that lie far apart, and the others by their squares and offers.
    let spread = match game.protocol() {
        Protocol::Swap2 => 5,
        Protocol::Free | Protocol::Taraguchi10 | Protocol::Soosyrv8 => 3,
    };
    let is_allowed = |&at: &Point| game.check(at).is_ok() || game.allows(Action::Offer(at)).is_ok();
    let mut points: Vec<_> = game.size().points().filter(is_allowed).collect();
    rng.shuffle(&mut points);
    points.sort_by_cached_key(|at| at.distance(from) + rng.u8(..spread));
    points
}
