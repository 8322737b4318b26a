use gomoku::game::{Action, Choice, Game, Step};
use gomoku::post::{Correspondence, Link, Status, Verdict};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, from_value, json};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn invite(terms: &Value, colour: &str) -> Correspondence {
    let invitation = from_value(json!({"terms": terms, "colour": colour})).unwrap();
    Correspondence::new(0x0123_4567_89ab_cdef, invitation, "Ann").unwrap()
}

pub fn play(device: &mut Correspondence, actions: &str) {
    for action in actions.split_whitespace() {
        device.act(action.parse().unwrap()).unwrap();
    }
}

/// The link as the friend reads it.
pub fn send(device: &mut Correspondence) -> Link {
    Link::find(&device.send().unwrap().to_string()).unwrap()
}

#[track_caller]
pub fn join(link: &Link) -> Correspondence {
    let Verdict::New(mut device) = link.verdict(None) else { panic!("no invitation") };
    device.rename("Bo");
    device
}

#[track_caller]
pub fn open(device: &mut Correspondence, link: &Link) {
    match link.verdict(Some(device)) {
        Verdict::Next(next) => *device = next,
        other => panic!("expected the next turn, got {other:?}"),
    }
}

/// Plays, and has the friend open the link.
#[track_caller]
pub fn turn(device: &mut Correspondence, actions: &str, friend: &mut Correspondence) -> Link {
    play(device, actions);
    let link = send(device);
    open(friend, &link);
    link
}

/// Ann and Bo after h8 and i9, with Ann to move.
pub fn pair() -> [Correspondence; 2] {
    let mut ann = invite(&json!({}), "black");
    play(&mut ann, "h8");
    let mut bo = join(&send(&mut ann));
    turn(&mut bo, "i9", &mut ann);
    [ann, bo]
}

pub fn history(device: &Correspondence) -> String {
    device.game().actions().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Any rule, size and opening, with either colour.
pub fn random_invitation(rng: &mut fastrand::Rng) -> Correspondence {
    let openings = ["free", "swap2", "taraguchi10"];
    loop {
        let (rule, size) = (rng.choice(gomoku::rules::Rule::ALL), rng.u8(9..=20).to_string());
        let terms = json!({"rule": rule, "size": size, "opening": rng.choice(openings)});
        let invitation = json!({"terms": terms, "colour": rng.choice(["black", "white"])});
        let name: String = (0..rng.usize(..30)).map(|_| rng.char(..)).collect();
        if let Some(it) = Correspondence::new(rng.u64(..), from_value(invitation).unwrap(), &name) {
            return it;
        }
    }
}

pub fn play_at_random(device: &mut Correspondence, rng: &mut fastrand::Rng) {
    while device.status() == Status::YourTurn {
        device.act(random_action(device.game(), rng)).unwrap();
    }
}

fn random_action(game: &Game, rng: &mut fastrand::Rng) -> Action {
    let mut actions: Vec<_> =
        game.size().points().flat_map(|at| [Action::Place(at), Action::Offer(at)]).collect();
    actions.push(Action::Pass);
    actions.extend((1..=Choice::MOST_DECLARED).map(|it| Action::Choose(Choice::Declare(it))));
    if let Step::Choose(choices) = game.step() {
        actions.extend(choices.iter().copied().map(Action::Choose));
    }
    rng.shuffle(&mut actions);
    actions.into_iter().find(|&it| game.allows(it).is_ok()).unwrap()
}
