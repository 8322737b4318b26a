//! Opening the dialogs, and acting on what is entered in them.

mod choices;
mod diagram;
mod examples;
mod share;

use super::importing::Offered;
use super::navigation::Navigator;
use crate::context::Context;
use crate::io::command::Format;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::form::Fields;
use crate::model::matchup::Matchup;
use crate::model::participant::Participant;
use crate::model::setup::Setup;
use crate::model::stored::fingerprint;
use crate::screens::Screen;
use crate::screens::play::Play;
use crate::text::Text;
use diagram::Diagram;
use gomoku::game::{Game, Seat};
use gomoku::post::Correspondence;
use gomoku::record::link;
use gomoku::room::Invitation;
use gomoku::rules::Stone;
use share::Share;

/// The state of the open dialog, if it has any.
#[derive(Default)]
pub struct Dialogs(Option<OpenDialog>);

enum OpenDialog {
    /// A dialog that has the terms of a game, with those that are picked in it, and whether
    /// the rule was changed later than the opening.
    Setup(Dialog, Setup, bool),
    /// With the seat that held Black when it opened, as the computer may swap meanwhile.
    Players(Seat),
    /// Who will play on from this game.
    PlayersFrom(Box<Game>),
    Share(Box<Share>),
    Choose(Offered),
    Diagram(Box<Diagram>),
}

impl OpenDialog {
    fn id(&self) -> Dialog {
        match self {
            Self::Setup(dialog, ..) => *dialog,
            Self::Players(_) | Self::PlayersFrom(_) => Dialog::Players,
            Self::Share(_) => Dialog::Share,
            Self::Choose(_) => Dialog::Choose,
            Self::Diagram(_) => Dialog::Diagram,
        }
    }
}

impl Dialogs {
    /// `typed` is what the Import dialog last held.
    pub fn open(&mut self, dialog: Dialog, typed: &str, nav: &Navigator, cx: &mut Context) {
        cx.delivery = None;
        let (matchup, setup, name) =
            (&nav.play.matchup, cx.settings.setup.clone(), &cx.identity.name);
        let (form, state) = match dialog {
            Dialog::Terms => (setup.form(), Some(OpenDialog::Setup(dialog, setup, false))),
            Dialog::Table => {
                (nav.play.table_form(cx), Some(OpenDialog::Setup(dialog, setup, false)))
            }
            Dialog::Invite => (
                // By link, the quickest start is to move at once.
                setup
                    .form()
                    .replacing(
                        "colour",
                        &if cx.device.server.is_some() { "random" } else { "black" },
                    )
                    .with("name", name),
                Some(OpenDialog::Setup(dialog, setup, false)),
            ),
            Dialog::Players => (
                Participant::form(matchup.next_seats()),
                Some(OpenDialog::Players(matchup.game.seat_of(Stone::Black))),
            ),
            Dialog::Share => {
                let shared = nav.screen().shared(cx).or_else(|| nav.play.shared(cx));
                let address = nav.screen().shared_address();
                let share =
                    shared.map(|(record, game)| Box::new(Share::new(record, game, address)));
                (Fields::default(), share.map(OpenDialog::Share))
            }
            Dialog::Diagram => {
                let Some((game, marks)) = nav.screen().diagram() else { return };
                let diagram = Box::new(Diagram { game, marks });
                let form = diagram.form();
                cx.effects.push(Effect::Diagram(diagram.picture(&form, cx.language())));
                (form, Some(OpenDialog::Diagram(diagram)))
            }
            // Whoever has their contents opens these.
            Dialog::Reading | Dialog::Details | Dialog::Rename => return,
            Dialog::Name => (Fields::default().with("name", name), None),
            Dialog::Settings => (cx.settings.form(), None),
            Dialog::Import => (Fields::default().with("text", &typed), None),
            Dialog::More
            | Dialog::Reactions
            | Dialog::Friends
            | Dialog::Help
            | Dialog::Choose
            | Dialog::Invitation => (Fields::default(), None),
        };
        match state {
            Some(state) => self.open_with(state, form, cx),
            None => cx.effects.push(Effect::Open(dialog, form)),
        }
        if dialog == Dialog::Settings {
            preview_skin(cx);
        } else if dialog == Dialog::Invite && cx.device.server.is_some() {
            cx.effects.push(Effect::CallServer);
        }
    }

    /// Asks who will play on from a position, suggesting that the person moves first.
    pub fn propose(&mut self, game: Box<Game>, play: &Play, cx: &mut Context) {
        let mut setup = cx.settings.setup.clone();
        setup.colour = game.turn();
        let mut seats = setup.seats();
        play.greet(&mut seats, cx);
        self.open_with(OpenDialog::PlayersFrom(game), Participant::form(&seats), cx);
    }

    /// Asks which of a file's games to keep.
    pub fn offer(&mut self, games: Offered, cx: &mut Context) {
        self.open_with(OpenDialog::Choose(games), Fields::default(), cx);
    }

    pub fn take_offered(&mut self) -> Option<Offered> {
        if let OpenDialog::Choose(games) = self.take(Dialog::Choose)? { Some(games) } else { None }
    }

    pub fn forget(&mut self, closed: Dialog) {
        self.take(closed);
    }

    fn take(&mut self, dialog: Dialog) -> Option<OpenDialog> {
        self.0.take_if(|it| it.id() == dialog)
    }

    fn open_with(&mut self, dialog: OpenDialog, form: Fields, cx: &mut Context) {
        cx.effects.push(Effect::Open(dialog.id(), form.with("think", &cx.settings.think_seconds)));
        self.0 = Some(dialog);
    }

    pub fn share(&mut self, format: Format, cx: &mut Context) {
        if let Some(OpenDialog::Share(share)) = &mut self.0 {
            share.send(format, cx);
        }
    }

    pub fn edit(&mut self, dialog: Dialog, form: &Fields, cx: &mut Context) {
        match (dialog, &mut self.0) {
            (Dialog::Settings, _) => {
                cx.settings.take_from(form);
                cx.notice = None;
                cx.save_settings();
                preview_skin(cx);
            }
            (Dialog::Diagram, Some(OpenDialog::Diagram(diagram))) => {
                cx.effects.push(Effect::Diagram(diagram.picture(form, cx.language())));
            }
            (_, Some(OpenDialog::Setup(open, picked, is_rule_last))) if *open == dialog => {
                *is_rule_last = form.parse("rule") != Some(picked.rule)
                    || *is_rule_last && form.parse("opening") == Some(picked.opening);
                picked.take_table(form);
                if picked.take_terms(form) {
                    let Setup { rule, opening, .. } = picked;
                    let form = form.clone().replacing("rule", rule).replacing("opening", opening);
                    cx.effects.push(Effect::Fill(dialog, form));
                }
            }
            _ => {}
        }
    }

    pub fn submit(&mut self, dialog: Dialog, form: &Fields, nav: &mut Navigator, cx: &mut Context) {
        cx.settings.take_think_time(form);
        match (dialog, self.take(dialog)) {
            (Dialog::Terms, _) => {
                cx.settings.setup.take_terms(form);
                cx.settings.setup.take_colour(form);
            }
            (Dialog::Table, _) => nav.play.set_table(form, cx),
            (Dialog::Players, Some(OpenDialog::PlayersFrom(game))) => {
                let seats = Participant::from_form(form);
                cx.settings.people.remember(&seats);
                nav.start(Matchup::new(*game, seats, cx.wall_time()), cx);
            }
            (Dialog::Players, open) => {
                let (play, mut seats) = (&mut nav.play, Participant::from_form(form));
                let holds_black = play.matchup.game.seat_of(Stone::Black);
                if matches!(open, Some(OpenDialog::Players(held)) if held != holds_black) {
                    seats.reverse();
                }
                play.change_players(&seats, cx);
            }
            (Dialog::Invite, _) => return invite(form, cx),
            (_, Some(OpenDialog::Diagram(diagram))) => {
                let (name, picture) =
                    (format!("gomoku-{}.png", cx.today()), diagram.picture(form, cx.language()));
                return cx.effects.push(Effect::Send(Parcel::Picture(name, picture)));
            }
            _ => return,
        }
        cx.save_settings();
    }

    pub fn view(&self, play: &Play, cx: &Context, view: &mut View) {
        let language = cx.language();
        choices::view_languages(language, view);
        match &self.0 {
            Some(OpenDialog::Setup(dialog, picked, is_rule_last)) => {
                choices::view_setup(*dialog, picked, *is_rule_last, cx, view);
            }
            Some(OpenDialog::Players(_)) => {
                let is_over = play.matchup.is_over();
                let about = if is_over { Text::FromNextGame } else { Text::StonesStay };
                choices::view_players([Text::ChangePlayers, about, Text::Done], language, view);
            }
            Some(OpenDialog::PlayersFrom(_)) => {
                let texts = [Text::PlayersFromHere, Text::StonesStay, Text::Start];
                choices::view_players(texts, language, view);
            }
            Some(OpenDialog::Share(share)) => share.view(cx, view),
            Some(OpenDialog::Choose(offered)) => {
                return choices::view_games(&offered.games, language, view);
            }
            Some(OpenDialog::Diagram(_)) | None => {}
        }
        // Hundreds of rows should not stay in the page.
        choices::view_games(&[], language, view);
    }
}

/// A few moves along the middle of a board, which is all of it that Settings shows.
fn preview_skin(cx: &mut Context) {
    let game = link::read("size=13&moves=g7h7f6h8h6e6i8f8e7").expect("the moves are legal");
    cx.effects.push(Effect::Preview(Scene::of(&game, cx.settings.move_numbers)));
}

fn invite(form: &Fields, cx: &mut Context) {
    let Some(secret) = cx.device.secret.and_then(|secret| secret()) else {
        return cx.warn(Text::NoSecret);
    };
    let colour = form.parse("colour").unwrap_or(Stone::BOTH[cx.rng.usize(..2)]);
    let mut setup = Setup::default();
    setup.take_terms(form);
    let invitation = Invitation { terms: setup.terms(), colour };
    cx.identity.take_name(form);
    if form.text("way") == Some("link") {
        cx.save_identity();
        let id =
            cx.rng.u64(..) ^ u64::from_str_radix(&fingerprint(&secret), 16).unwrap_or_default();
        cx.post = Correspondence::new(id, invitation, &cx.identity.name);
        cx.go(Route::Post(id));
    } else {
        cx.invitation = Some(invitation);
        cx.go(Route::Room(secret));
    }
}
