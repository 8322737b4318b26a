//! A slip of the thumb must not cost a game.

use super::tab::Tab;
use crate::io::effect::{Effect, Sound};

const PHONE: f64 = 390.0;
const TABLET: f64 = 760.0;

fn touch(tab: &mut Tab, side: f64) {
    tab.tap_on(side, "e5".parse().unwrap(), true);
}

#[test]
fn a_tap_aims_where_a_cell_is_smaller_than_a_fingertip_unless_the_setting_says_otherwise() {
    for (confirm, side, size, plays) in [
        ("auto", PHONE, "15", false),
        ("auto", TABLET, "15", true),
        ("auto", TABLET, "20", false),
        ("auto", 430.0, "9", true),
        ("never", PHONE, "15", true),
        ("always", TABLET, "15", false),
    ] {
        let mut tab = Tab::friends(&[("size", size)]);
        tab.change_settings(&[("confirm", confirm)]);
        tab.reload();
        touch(&mut tab, side);
        assert_eq!(tab.moves() == "e5", plays, "{confirm} {side} {size}");
        tab.press("place");
        assert_eq!(tab.moves(), "e5");
    }
}

#[test]
fn a_mouse_never_has_to_confirm() {
    let mut tab = Tab::new(1);
    tab.change_settings(&[("confirm", "always")]);
    tab.tap_on(PHONE, "e5".parse().unwrap(), false);
    assert_eq!(tab.moves(), "e5");
}

#[test]
fn the_first_visit_shows_how_to_aim_and_place() {
    let mut tab = Tab::new(1);
    tab.app.cx.device.touch = true;
    assert_eq!(tab.text("#status"), "Tap the board to place a stone");
    touch(&mut tab, PHONE);
    assert_eq!([tab.text("#status"), tab.text("#main-label")], ["Now press Place", "Place e5"]);
    tab.press_button("#main-action");
    assert_eq!(tab.moves(), "e5");
}

#[test]
fn a_placed_stone_is_heard_and_felt_unless_sound_is_off() {
    for (sound, sounds) in [("on", &[Sound::Stone][..]), ("", &[])] {
        let mut tab = Tab::new(1);
        tab.app.cx.device.touch = true;
        tab.change_settings(&[("sound", sound)]);
        touch(&mut tab, TABLET);
        let buzzes = tab.effects.iter().filter(|it| matches!(it, Effect::Buzz)).count();
        assert_eq!((buzzes, &*tab.sounds()), (sounds.len(), sounds));
    }
}
