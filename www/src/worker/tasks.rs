//! The worker's side of the coach.

use crate::model::time::Time;
use gomoku::coach::{
    self, Assessment, Balance, Cause, Defences, Goal, Hint, Judgement, Moment, Praise, Review,
    Study,
};
use gomoku::engine::{Engine, Limits, Method, Solution};
use gomoku::game::{Action, Game};
use gomoku::record::link;
use gomoku::rules::{Point, Position, Stone};
use serde::{Deserialize, Serialize};

const STEP_NODES: u64 = 80_000;
/// Analysis stops by itself, so that a forgotten tab does not drain a battery.
const ANALYSIS_MS: u64 = 60_000;
const SOLVER_STEPS: u32 = 60;
const WEIGHING_NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Hint,
    Judge(Point, Goal),
    Review {
        side: Stone,
        /// A link holds no resignation, so the side that gave up is named here.
        resigned: Option<Stone>,
    },
    Analyse {
        lines: usize,
    },
    Solve {
        fours_only: bool,
    },
    /// A search of a fixed length, so that its answer is always the same.
    Weigh,
    Defences,
    Balance {
        lines: usize,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Consultation {
    pub id: u32,
    /// As in a link.
    pub game: String,
    pub task: Task,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// The player's, in percent, before each move and after the last.
    pub chances: Vec<Option<u8>>,
    pub moments: Vec<Moment>,
    /// These two come once the review is complete.
    pub praise: Option<Praise>,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Hint(Hint),
    Judgement(Judgement),
    Review(Reviewed),
    Analysis { depth: u32, lines: Vec<Assessment> },
    Defences(Defences),
    Balance(Vec<Assessment>),
    Win(Vec<Point>),
    NoWin,
    Undecided,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advice {
    pub id: u32,
    pub finding: Finding,
    pub done: bool,
}

/// What the coach keeps from one job to the next.
pub struct Desk {
    engine: Engine,
    study: Option<Study>,
}

impl Desk {
    pub fn new() -> Self {
        Self { engine: Engine::new(coach::TABLE_BYTES), study: None }
    }

    fn study(&mut self, position: &Position) -> &mut Study {
        self.study.take_if(|it| it.position() != position);
        self.study.get_or_insert_with(|| Study::new(&mut self.engine, position))
    }
}

pub struct Job {
    pub id: u32,
    game: Game,
    task: Task,
    review: Option<Review>,
    defences: Option<Defences>,
    balance: Option<Balance>,
    started: Option<Time>,
    steps: u32,
}

impl Job {
    pub fn new(Consultation { id, game, task }: Consultation) -> Option<Self> {
        let mut game = link::read(&game).ok()?;
        if let Task::Review { resigned: Some(loser), .. } = task {
            game.apply(Action::Resign(loser)).ok();
        }
        Some(Self {
            id,
            game,
            task,
            review: None,
            defences: None,
            balance: None,
            started: None,
            steps: 0,
        })
    }

    /// Whether it searches on with the computer's large table.
    pub fn is_deep(&self) -> bool {
        matches!(self.task, Task::Analyse { .. } | Task::Solve { .. } | Task::Defences)
    }

    /// Something else has used that table's engine since its last step.
    pub fn restart(&mut self) {
        self.started = None;
    }

    pub fn step(&mut self, desk: &mut Desk, deep: &mut Engine, now: &dyn Fn() -> Time) -> Advice {
        let (position, engine) = (self.game.position(), &mut desk.engine);
        self.steps += 1;
        let (finding, done) = match self.task {
            Task::Hint => (Finding::Hint(coach::hint(engine, position)), true),
            Task::Judge(at, goal) => {
                (Finding::Judgement(coach::judge(engine, position, at, goal)), true)
            }
            Task::Review { side, .. } => {
                let review = self.review.get_or_insert_with(|| Review::new(&self.game, side));
                let done = !review.step(engine);
                let found = Reviewed {
                    chances: review.chances(),
                    moments: review.moments().to_vec(),
                    praise: review.praise().filter(|_| done).cloned(),
                    cause: done.then(|| review.cause()),
                };
                (Finding::Review(found), done)
            }
            Task::Analyse { lines } => {
                let started = *self.started.get_or_insert_with(|| {
                    deep.start(position, Limits::default().with_ms(ANALYSIS_MS).with_lines(lines));
                    now()
                });
                let done = !deep.step(STEP_NODES, &|| now().saturating_sub(started));
                let report = deep.report();
                let lines = desk.study(position).lines(&report);
                (Finding::Analysis { depth: report.depth, lines }, done)
            }
            Task::Weigh => {
                engine.clear();
                engine.start(position, Limits::default().with_nodes(WEIGHING_NODES));
                while engine.step(STEP_NODES, &|| 0) {}
                let report = engine.report();
                let lines = desk.study(position).lines(&report);
                (Finding::Analysis { depth: report.depth, lines }, true)
            }
            Task::Defences => {
                let defences = self.defences.get_or_insert_with(|| Defences::new(position));
                let done = !defences.step(deep, position);
                (Finding::Defences(defences.clone()), done)
            }
            Task::Balance { lines } => {
                let balance = self.balance.get_or_insert_with(|| Balance::new(position, lines));
                let done = !balance.step(engine);
                (Finding::Balance(balance.lines().to_vec()), done)
            }
            Task::Solve { fours_only } => {
                let method = if fours_only { Method::Fours } else { Method::Threats };
                match desk.study(position).solve(deep, method, STEP_NODES) {
                    Solution::Win(line) => (Finding::Win(line), true),
                    Solution::NoWin => (Finding::NoWin, true),
                    Solution::Unknown => (Finding::Undecided, self.steps >= SOLVER_STEPS),
                }
            }
        };
        Advice { id: self.id, finding, done }
    }
}
