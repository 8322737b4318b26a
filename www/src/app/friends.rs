//! The games with friends elsewhere, by link and in rooms, as Play lists and counts them.

use super::navigation::Navigator;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::text::Text;
use crate::widgets::thumbnail;
use gomoku::post::Status;
use gomoku::rules::Board;

struct Listed<'a> {
    route: Route,
    /// Empty if the friend has given none.
    name: &'a str,
    board: &'a Board,
    is_your_move: bool,
}

/// But for the one that shows. Those that wait for the player come first.
fn listed<'a>(nav: &'a Navigator, cx: &'a Context) -> Vec<Listed<'a>> {
    let in_room = |(route, matchup, is_your_move): (_, &'a Matchup, _)| {
        let name = matchup.you().map_or("", |you| &matchup.seat(you.other()).name);
        Listed { route, name, board: matchup.game.board(), is_your_move }
    };
    let by_link = cx.library.posts().filter(|it| it.1.status() != Status::Over);
    let by_link = by_link
        .filter(|it| cx.library.post(it.1.id()).is_some_and(|latest| latest.0.id == it.0.id));
    let by_link = by_link.map(|(_, post)| Listed {
        route: Route::Post(post.id()),
        name: post.name(post.seat().other()),
        board: post.game().board(),
        is_your_move: post.status() != Status::Waiting,
    });
    let shown = nav.route();
    let mut games: Vec<_> = nav
        .rooms
        .games(nav.shown_room())
        .map(in_room)
        .chain(by_link.filter(|it| it.route != shown))
        .collect();
    games.sort_by_key(|it| !it.is_your_move);
    games
}

pub fn view(nav: &Navigator, is_unfolded: bool, cx: &Context, view: &mut View) {
    let (language, games) = (cx.language(), listed(nav, cx));
    let waiting = games.iter().filter(|it| it.is_your_move).count();
    let is_only_a_room = matches!(&games[..], [] | [Listed { route: Route::Room(_), .. }]);
    let room = nav.rooms.way_in(nav.shown_room(), cx);
    // A room's clock may be running, so its button shows on every screen.
    let is_pressing =
        games.first().is_some_and(|it| it.is_your_move && matches!(it.route, Route::Room(_)))
            && waiting == 1;
    let button = match room {
        Some((route, label)) if is_only_a_room || is_pressing => {
            Some((format!("go:{route}"), label))
        }
        None if waiting == 0 || nav.route().tab() != Route::Play => None,
        _ if waiting == 0 => Some(("friends".to_owned(), language.say(Text::OnlineGame))),
        _ => Some(("friends".to_owned(), format!("{} · {waiting}", language.say(Text::YourMove)))),
    };
    let (command, label) = button.unzip();
    let has_own_server = cx.device.server.is_some() && !cx.device.has_rooms_elsewhere;
    let invite = language.say(if has_own_server { Text::InviteFriend } else { Text::PlayFriend });
    view.text_if_any("#parked-room", label)
        .attribute("#parked-room", "data-command", &command.unwrap_or("go:".to_owned()))
        .flag("#parked-room", "data-urgent", waiting > 0)
        .text_if_any("#tab-play .badge", (waiting > 0).then(|| waiting.to_string()))
        .shown("#to-friends", !games.is_empty())
        .text("#welcome-friend span", invite.clone());
    if is_unfolded {
        view.text("#ladder-friend span", invite.clone()).text("#invite-title", invite);
        view.rows("#friend-games", "friend-row", games, |row, game| {
            let way = if matches!(game.route, Route::Room(_)) {
                Text::OnlineGame
            } else {
                Text::GameByLink
            };
            let name = if game.name.is_empty() {
                language.say(Text::Opponent)
            } else {
                game.name.to_owned()
            };
            thumbnail::close(game.board, row)
                .attribute("", "data-command", &format!("go:{}", game.route))
                .flag("", "data-urgent", game.is_your_move)
                .text(".name", name)
                .text(".way", language.say(way))
                .text(
                    ".turn",
                    language.say(if game.is_your_move { Text::YourMove } else { Text::TheirMove }),
                )
        });
    }
}
