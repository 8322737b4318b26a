//! One search: shares its nodes between alpha-beta and the solver, and knows when it is done.

use super::grid::{Cell, Grid};
use super::meter::{Interrupted, Meter, Watch};
use super::report::{Limits, Line, Proof, Report, Score};
use super::search::{self, Noise, Root, Search};
use super::solver::{self, Method, Solver};
use super::solver_agenda::Agenda;
use super::threat::Threat;
use crate::game::Action;
use crate::rules::Position;
use std::fmt;

const DEEPEST: u32 = 60;
/// Depths searched after a win or loss is first seen, in hope of a shorter or a longer one.
const AFTER_DECIDED: u32 = 4;
/// The first depth may take this much whatever the limits, as a move without it can be a blunder.
const FIRST_DEPTH_NODES: u64 = 3000;
/// Up to here the solver gets a larger share of the nodes.
const EARLY_NODES: u64 = 20_000;
/// With such a lead there is mostly a win by threats, which the search is slow to tell from other leads.
const OVERWHELMING: Score = Score(1200);
/// The least that is spent on finding a shorter proof.
const SHORTENING_NODES: u64 = 20_000;
/// The same outside a game, where the length is told to the player.
const PATIENT_SHORTENING_NODES: u64 = 120_000;

pub struct Scheduler {
    grid: Box<Grid>,
    limits: Limits,
    noise: Noise,
    root: Root,
    agenda: Agenda,
    solver_nodes: u64,
    /// The node count at the first proof.
    proven_at: Option<u64>,
    /// For how many depths the score has been a win or a loss.
    decided: u32,
    finished: bool,
}

pub struct Memories {
    pub search: search::Memory,
    pub solver: solver::Memory,
}

impl Scheduler {
    pub fn new(position: &Position, limits: Limits, noise: Noise, memories: &mut Memories) -> Self {
        let mut grid = Grid::new(position);
        let root = Root::new(&mut grid, &mut memories.search, limits.lines, noise.seed);
        memories.solver.forget_moves();
        let finished = root.choices() == 0;
        Self {
            grid,
            limits,
            noise,
            root,
            agenda: Agenda::default(),
            solver_nodes: 0,
            proven_at: None,
            decided: 0,
            finished,
        }
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self, nodes: u64, watch: &dyn Watch, memories: &mut Memories) -> bool {
        if self.finished {
            return false;
        }
        let last_node = self.limits.nodes.unwrap_or(u64::MAX);
        let meter =
            Meter::new(watch, self.limits.ms, self.grid.nodes.saturating_add(nodes).min(last_node));
        let deepened = if self.root.depth == 0 && self.grid.nodes < FIRST_DEPTH_NODES {
            self.deepen(Meter::untimed(FIRST_DEPTH_NODES), memories).is_ok()
        } else if let Some(owed) = self.solver_share() {
            self.prove(meter.until(self.grid.nodes.saturating_add(owed)), memories);
            false
        } else {
            self.deepen(meter.until(u64::MAX), memories).is_ok()
        };
        self.finished = self.grid.nodes >= last_node
            || meter.is_out_of_time()
            || (self.is_answered() && self.solver_share().is_none())
            || (deepened && self.is_time_better_saved(watch));
        !self.finished
    }

    fn deepen(&mut self, meter: Meter, memories: &mut Memories) -> Result<(), Interrupted> {
        self.root.deepen(&mut Search {
            grid: &mut self.grid,
            memory: &mut memories.search,
            meter,
            noise: self.noise,
        })?;
        let decided =
            |&(_, score): &(Cell, i32)| Score(score).expects_win() || Score(score).expects_loss();
        self.decided = if self.root.best().iter().all(decided) { self.decided + 1 } else { 0 };
        Ok(())
    }

    fn prove(&mut self, meter: Meter, memories: &mut Memories) {
        let (before, best, attacker) = (self.grid.nodes, self.best(), self.grid.turn());
        if self.grid.makes(best.0, attacker, Threat::Five) {
            self.agenda.proof = Some((Proof::Win(1), vec![best.0]));
        }
        let mut solver = Solver {
            grid: &mut self.grid,
            memory: &mut memories.solver,
            meter,
            attacker,
            method: Method::Threats,
        };
        // An interrupted question is simply asked again.
        self.agenda.work(&mut solver, best).ok();
        self.solver_nodes += (self.grid.nodes - before).max(1);
        self.proven_at = self.proven_at.or(self.agenda.proof.is_some().then_some(self.grid.nodes));
    }

    fn best(&self) -> (Cell, Score) {
        let (cell, score) = self.root.best()[0];
        (cell, Score(score))
    }

    /// The nodes that are due to the solver now.
    fn solver_share(&self) -> Option<u64> {
        let searched = self.grid.nodes.saturating_sub(self.solver_nodes);
        let shortening =
            if self.limits.thrifty { SHORTENING_NODES } else { PATIENT_SHORTENING_NODES };
        let owed = match self.proven_at {
            _ if self.agenda.is_done(self.best()) => 0,
            Some(at) => (at + at.max(shortening)).saturating_sub(self.grid.nodes),
            None if self.decided > 0 => {
                (4 * searched + SHORTENING_NODES).saturating_sub(self.solver_nodes)
            }
            None if self.best().1 >= OVERWHELMING => {
                (searched / 2).saturating_sub(self.solver_nodes)
            }
            // Most wins by threats are found early, and later the search needs the nodes more.
            None => {
                (searched.min(EARLY_NODES) / 4 + searched / 16).saturating_sub(self.solver_nodes)
            }
        };
        (owed > 0).then_some(owed)
    }

    /// Whether the search sees the end of the game, and the solver has had its say on that.
    pub fn has_seen_the_end(&self) -> bool {
        self.decided > 0 && self.agenda.is_done(self.best())
    }

    /// Whether deeper search has nothing more to tell.
    fn is_answered(&self) -> bool {
        let Limits { depth, lines, thrifty, .. } = self.limits;
        let won = matches!(self.agenda.proof, Some((Proof::Win(_), _)));
        self.root.depth >= depth.unwrap_or(DEEPEST).min(DEEPEST)
            || (won && lines <= 1)
            || (thrifty && self.root.choices() == 1)
            || (self.decided > AFTER_DECIDED && (thrifty || self.agenda.proof.is_some()))
    }

    /// A depth that cannot be finished adds little, and less when the best move is steady.
    fn is_time_better_saved(&self, watch: &dyn Watch) -> bool {
        let percent = 85 - 5 * u64::from(self.root.steady.min(7));
        self.limits.thrifty
            && self
                .limits
                .ms
                .is_some_and(|ms| watch.elapsed_ms() >= ms.saturating_mul(percent) / 100)
    }

    pub fn report(&mut self, memories: &Memories) -> Report {
        let nodes = self.grid.nodes;
        let line = |cells: &[Cell], score| Line {
            moves: cells.iter().map(|it| Action::Place(it.point())).collect(),
            score,
        };
        let mut lines: Vec<_> = (self.root.best().iter())
            .map(|&(cell, score)| line(&memories.search.line(&mut self.grid, cell), Score(score)))
            .collect();
        self.grid.nodes = nodes;
        let proof = self.agenda.proof.as_ref().map(|(proof, _)| *proof);
        match &self.agenda.proof {
            Some((proof @ Proof::Win(_), cells)) => {
                let (count, proven) = (lines.len(), line(cells, Score::of_proof(*proof)));
                lines.retain(|other| other.moves[0] != proven.moves[0]);
                lines.insert(0, proven);
                lines.truncate(count);
            }
            // The search's own choice resists longest: the solver's lengths are only bounds.
            Some((proof @ Proof::Loss(_), _)) => {
                for line in &mut lines {
                    line.score = line.score.min(Score::of_proof(*proof));
                }
            }
            None if lines.is_empty() => {
                lines.push(Line { moves: vec![Action::Pass], score: Score(0) });
            }
            None => {}
        }
        Report { depth: self.root.depth, nodes, lines, proof }
    }
}

impl fmt::Debug for Scheduler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("limits", &self.limits)
            .field("depth", &self.root.depth)
            .field("nodes", &self.grid.nodes)
            .field("finished", &self.finished)
            .finish_non_exhaustive()
    }
}
