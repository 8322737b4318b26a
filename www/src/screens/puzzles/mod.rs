//! The Puzzles tab: today's two, the rating, the player's mistakes and the themes.

mod today;

use super::Screen;
use crate::context::Context;
use crate::io::command::Command;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::exercise::Series;
use crate::model::time::{DAY_MS, Time, day_of};
use crate::text::{Text, theme_name};
use crate::widgets::{options, thumbnail};
use gomoku::coach::Theme;
use today::Today;

#[derive(Default)]
pub struct Puzzles {
    today: Option<Today>,
}

impl Screen for Puzzles {
    fn route(&self) -> Route {
        Route::Puzzles
    }

    fn heading(&self) -> (&'static str, Text) {
        ("puzzles", Text::Puzzles)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        self.today.take_if(|it| it.date != cx.today());
        let today = self.today.get_or_insert_with(|| Today::new(cx.today()));
        match event {
            Event::Command(Command::ShareToday) => today.share(cx),
            Event::Sent(delivery) => {
                delivery.text().into_iter().for_each(|it| cx.remark(cx.language().say(it)));
            }
            Event::Input(name, rule) if name == "puzzle-rule" => {
                cx.settings.puzzle_rule = rule.parse().ok();
                cx.save_settings();
            }
            _ => {}
        }
    }

    /// The next local midnight, when the daily puzzles change.
    fn next_tick(&self, cx: &Context) -> Option<Time> {
        Some(cx.now + DAY_MS - cx.local_now() % DAY_MS)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.today.iter().for_each(|it| it.view(cx, view));
        view_rating(cx, view);
        view_mistakes(cx, view);
        let (language, rule, solved) = (
            cx.language(),
            cx.settings.puzzle_rule.unwrap_or_default(),
            cx.progress.solved_puzzles(),
        );
        let themes = Theme::all()
            .filter_map(|theme| Some((theme, Series::Theme(theme).puzzles(rule).next()?)));
        let mut rules = options::rules(language);
        rules.retain(|it| {
            it.0.parse().is_ok_and(|rule| gomoku::coach::Puzzle::RULES.contains(&rule))
        });
        view.options("#puzzle-rule", rules).value("#puzzle-rule", rule.to_string());
        view.rows("#themes", "theme-row", themes, |row, (theme, easiest)| {
            let all = || Series::Theme(theme).puzzles(rule);
            let count = all().filter(|it| solved.contains(&*it.id)).count();
            let other_rule =
                (easiest.rule != rule).then(|| format!("{} · ", language.rule_name(easiest.rule)));
            thumbnail::close(&easiest.position().board, row)
                .attribute("button", "data-command", &format!("go:{}", Series::Theme(theme)))
                .text(".name", language.say(theme_name(theme)))
                .text(
                    ".about",
                    format!("{}{count} / {}", other_rule.unwrap_or_default(), all().count()),
                )
        });
    }
}

fn view_rating(cx: &Context, view: &mut View) {
    let [rating, earlier] =
        [Time::MAX, cx.local_now().saturating_sub(7 * DAY_MS)].map(|it| cx.progress.rating(it));
    let about = match rating.checked_sub(earlier) {
        Some(gain @ 1..) => cx.language().fill(Text::RatingUp, &[&gain]),
        _ => cx.language().say(Text::AboutRating),
    };
    view.text("#rating", rating.to_string()).text("#rated .about", about);
}

fn view_mistakes(cx: &Context, view: &mut View) {
    let (language, today, mistakes) =
        (cx.language(), day_of(cx.local_now()), cx.progress.mistakes());
    let due = mistakes.iter().filter(|it| it.0 <= today).count();
    let about = match mistakes.first() {
        None => language.say(Text::NoMistakes),
        Some(_) if due > 0 => language.count(Text::MistakesDue, due),
        Some((day, _)) => language.count(Text::MistakesLater, (day - today) as usize),
    };
    view.enabled("#mistakes", due > 0)
        .text("#mistake-count", due.to_string())
        .text("#mistakes .about", about);
}
