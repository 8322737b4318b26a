//! The computer's decisions in an opening protocol.

use crate::engine::{Engine, Limits, Watch};
use crate::game::{Action, Choice, Game, OFFERS, Protocol, Step};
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
        let chance =
            engine.search(next.position(), self.limits.clone(), watch).lines[0].score.win_chance();
        // Whoever picks a fifth move is to move next. Any other stone leaves the opponent a choice.
        let cost = if self.game.step() == Step::Pick { -chance } else { (chance - 0.5).abs() };
        if cost < self.cost {
            (self.cost, self.best) = (cost, Action::Place(at));
        }
    }

    fn judge(&mut self, engine: &mut Engine, watch: &dyn Watch) {
        let may_choose = |choice| self.game.allows(Action::Choose(choice)).is_ok();
        let mut limits = self.limits.clone();
        limits.nodes = limits.nodes.map(|nodes| 6 * nodes);
        if self.game.step() == Step::Offer || may_choose(Choice::OfferTen) {
            // Twice as many, as a symmetry may pair them up.
            limits.lines = 2 * OFFERS;
        }
        let lines = engine.search(self.game.position(), limits, watch).lines;
        let mut offered = self.game.clone();
        offered.apply(Action::Choose(Choice::OfferTen)).ok();
        let mut offers = lines.iter().filter_map(|line| {
            let offer = Action::Offer(line.moves[0].point()?);
            offered.apply(offer).is_ok().then(|| (offer, line.score.win_chance()))
        });
        let for_mover = lines[0].score.win_chance();
        let chance =
            if self.game.actor() == self.game.turn() { for_mover } else { 1.0 - for_mover };
        self.best = match self.game.step() {
            Step::Offer => offers.next().map_or(self.best, |(offer, _)| offer),
            // White will pick the worst of the ten.
            Step::Choose(_) if offers.nth(OFFERS - 1).is_some_and(|(_, worst)| worst > 0.5) => {
                Action::Choose(Choice::OfferTen)
            }
            Step::Choose(_) if may_choose(Choice::AddTwo) && (chance - 0.5).abs() < TOO_CLOSE => {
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

/// The points that the step allows, in a random order that favours those near the last stone.
fn nearby(game: &Game, rng: &mut Rng) -> Vec<Point> {
    let last = game.actions().iter().rev().find_map(|action| action.point());
    let from = last.unwrap_or(game.size().centre());
    // Swap2 is balanced by stones that lie far apart, and Taraguchi-10 by its squares.
    let spread = match game.protocol() {
        Protocol::Swap2 => 5,
        Protocol::Free | Protocol::Taraguchi10 => 3,
    };
    let is_allowed = |&at: &Point| game.check(at).is_ok() || game.allows(Action::Offer(at)).is_ok();
    let mut points: Vec<_> = game.size().points().filter(is_allowed).collect();
    rng.shuffle(&mut points);
    points.sort_by_cached_key(|at| at.distance(from) + rng.u8(..spread));
    points
}
