//! Two devices play at random, and keep opening links that they have seen before.

use gomoku::post::{Correspondence, Link, Status, Verdict};
use proptest::prelude::*;
use serde_json::{from_value, json};

use crate::support::{join, play_at_random, random_invitation, seeded, send};

fn take_turn(device: &mut Correspondence, rng: &mut fastrand::Rng) {
    if device.status() == Status::Over {
        *device = device.rematch().unwrap();
    }
    match rng.u8(..60) {
        0 => device.resign().unwrap(),
        1..8 => device.offer_draw().unwrap(),
        8..30 => drop(device.decline_draw()),
        _ => {}
    }
    play_at_random(device, rng);
    if rng.u8(..10) == 0 {
        device.take_back();
        play_at_random(device, rng);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_devices_agree_and_no_earlier_link_changes_anything(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut ann = random_invitation(rng);
        play_at_random(&mut ann, rng);
        let mut links: Vec<Link> = vec![send(&mut ann)];
        let mut devices = [ann, join(&links[0])];
        for number in 1..120 {
            devices.reverse();
            let [sender, receiver] = &mut devices;
            take_turn(sender, rng);
            prop_assert_eq!(&from_value::<Correspondence>(json!(sender)).unwrap(), &*sender);
            links.push(send(sender));
            let is_rematch = sender.round() > receiver.round();
            *receiver = match (links[number].verdict(Some(receiver)), is_rematch) {
                (Verdict::Next(next), false) | (Verdict::Rematch(next), true) => next,
                (other, _) => panic!("{other:?}"),
            };
            prop_assert_eq!(receiver.game(), sender.game());
            prop_assert_eq!(receiver.seat(), sender.seat().other());
            prop_assert_eq!(receiver.draw_offered_by(), sender.draw_offered_by());
            prop_assert_eq!(receiver.name(sender.seat()), sender.name(sender.seat()));

            let earlier = rng.usize(..=number);
            let (verdict, is_own) = (links[earlier].verdict(Some(receiver)), (number - earlier) % 2 == 1);
            prop_assert_eq!(verdict, match number - earlier {
                0 => Verdict::Same,
                _ if is_own => Verdict::Own,
                _ => Verdict::Old,
            });
        }
    }
}
