//! The day's two puzzles, and the streak.

use crate::context::Context;
use crate::io::effect::{Effect, Parcel};
use crate::io::view::View;
use crate::model::exercise::Exercise;
use crate::model::time::day_of;
use crate::text::Text;
use crate::widgets::thumbnail;
use gomoku::coach::Puzzle;

/// 1970 began on a Thursday, and the names begin with Monday.
const FIRST_WEEKDAY: i64 = 3;

pub struct Today {
    pub date: String,
    /// Drawing their lots takes a look at every puzzle.
    puzzles: Vec<(Text, Exercise, &'static Puzzle)>,
    /// It also stands in the page, for where there is no clipboard.
    shared: Option<String>,
}

impl Today {
    pub fn new(date: String) -> Self {
        let named = [Text::Easy, Text::Hard].into_iter().zip(Exercise::dailies(&date));
        let puzzles =
            named.filter_map(|(name, it)| it.puzzle().map(|puzzle| (name, it, puzzle))).collect();
        Self { date, puzzles, shared: None }
    }

    pub fn share(&mut self, cx: &mut Context) {
        let language = cx.language();
        let results = self.puzzles.iter().filter(|it| cx.progress.has_solved(&it.1)).map(
            |(name, _, puzzle)| {
                let is_clean =
                    cx.progress.first_try(&Exercise::Puzzle(puzzle.id.clone())) == Some(true);
                language.fill(
                    if is_clean { Text::ResultClean } else { Text::ResultHelped },
                    &[&language.say(*name)],
                )
            },
        );
        let link = cx.device.address.as_ref().map(|it| format!("{it}#daily/{}", self.date));
        let parts =
            [format!("{} {}", language.say(Text::Gomoku), language.date(&self.date))].into_iter();
        let text =
            parts.chain(results).chain(streak(cx)).chain(link).collect::<Vec<_>>().join(" · ");
        cx.effects.push(Effect::Send(Parcel::Text(text.clone())));
        self.shared = Some(text);
    }

    pub fn view(&self, cx: &Context, view: &mut View) {
        let (language, today, days) = (cx.language(), day_of(cx.local_now()), cx.progress.days());
        let next = self.puzzles.iter().position(|it| !cx.progress.has_solved(&it.1));
        let weekdays = language.say(Text::Weekdays);
        view.shown("#streak", streak(cx).is_some())
            .text("#streak span", streak(cx).unwrap_or_default())
            .shown("#share-today", self.puzzles.iter().any(|it| cx.progress.has_solved(&it.1)))
            .shown("#todays-result", self.shared.is_some())
            .value("#todays-result", self.shared.clone().unwrap_or_default())
            .rows(
                "#daily",
                "daily-row",
                self.puzzles.iter().enumerate(),
                |row, (index, (name, exercise, puzzle))| {
                    let is_solved = cx.progress.has_solved(exercise);
                    let label = if is_solved { Text::DailySolved } else { Text::DailyOpen };
                    thumbnail::close(&puzzle.position().board, row)
                        .attribute("button", "data-command", &format!("go:{exercise}"))
                        .flag("button", "data-next", next == Some(index))
                        .attribute(
                            "use",
                            "href",
                            &if is_solved { "#icon-check" } else { "#icon-on" },
                        )
                        .text(".name", language.fill(label, &[&language.say(*name)]))
                },
            )
            .rows("#week", "day-row", today - 6..=today, |row, day| {
                let name = weekdays.split(' ').nth((day + FIRST_WEEKDAY).rem_euclid(7) as usize);
                row.flag("i", "data-done", days.contains(&day))
                    .text(".name", name.unwrap_or_default().to_owned())
                    .text_if_any(".unseen", days.contains(&day).then(|| language.say(Text::Done)))
            });
    }
}

fn streak(cx: &Context) -> Option<String> {
    let days = cx.progress.streak(day_of(cx.local_now()));
    (days > 0).then(|| cx.language().count(Text::Streak, days))
}
