//! Every room that this tab is in, by id. Those behind the screen stay connected.

use super::Room;
use crate::context::Context;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::identity::Stage;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use std::collections::BTreeMap;

/// A server limits the connections from one address.
const MOST_REJOINED: usize = 8;

#[derive(Default)]
pub struct Rooms(BTreeMap<String, Room>);

impl Rooms {
    pub fn get(&self, id: &str) -> Option<&Room> {
        self.0.get(id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Room> {
        self.0.get_mut(id)
    }

    pub fn enter(&mut self, id: &str, cx: &mut Context) {
        if !self.0.contains_key(id) {
            self.0.insert(id.to_owned(), Room::enter(id.to_owned(), cx.invitation.take(), cx));
        }
    }

    /// Goes back into the games that are under way, as after a reload on another screen.
    pub fn rejoin(&mut self, cx: &mut Context) {
        let ids =
            cx.identity.open_rooms().take(MOST_REJOINED).filter(|_| cx.device.server.is_some());
        for id in ids.map(str::to_owned).collect::<Vec<_>>() {
            self.enter(&id, cx);
        }
    }

    /// Those with a game under way, but for the one that shows.
    pub fn games(&self, shown: Option<&str>) -> impl Iterator<Item = (Route, &Matchup, bool)> {
        let behind = self.0.values().filter(move |room| Some(&*room.id) != shown);
        behind
            .filter(|it| it.is_live() || it.is_urgent())
            .map(|it| (it.route(), &it.matchup, it.is_urgent()))
    }

    /// Leaves those that there is no reason to stay in on the way to a screen.
    pub fn prepare_for(&mut self, route: &Route, cx: &mut Context) {
        self.0.values_mut().filter(|it| !it.lasts_into(route)).for_each(|it| it.hang_up(cx));
        self.0.retain(|_, room| room.lasts_into(route));
    }

    pub fn update_behind(&mut self, shown: Option<&str>, event: &Event, cx: &mut Context) {
        let behind = self.0.values_mut().filter(|room| Some(&*room.id) != shown);
        behind.for_each(|room| room.update_parked(event, cx));
    }

    pub fn next_tick(&self, cx: &Context) -> Option<Time> {
        self.0.values().filter_map(|room| room.next_tick(cx)).min()
    }

    /// Leaves the game that the button by the title leads to.
    pub fn quit(&mut self, shown: Option<&str>, cx: &mut Context) {
        let id = self.calling(shown).map(|room| room.id.clone());
        if let Some(mut room) = id.and_then(|id| self.0.remove(&id)) {
            room.quit(cx);
        }
    }

    /// The room behind the screen that most needs its player.
    fn calling(&self, shown: Option<&str>) -> Option<&Room> {
        let behind = self.0.values().filter(|room| Some(&*room.id) != shown);
        behind.filter(|it| it.is_live() || it.is_urgent()).max_by_key(|it| it.is_urgent())
    }

    /// The room that the button by the title may lead to, with its label.
    pub fn way_in(&self, shown: Option<&str>, cx: &Context) -> Option<(Route, String)> {
        let calling = self.calling(shown);
        let other =
            cx.identity.next_room(shown, &[Stage::Playing]).filter(|_| cx.device.server.is_some());
        let id = calling.map(|it| &*it.id).or(other)?;
        let label = calling.and_then(|room| room.your_move(cx)).unwrap_or_else(|| {
            cx.language().say(if shown.is_some() { Text::OtherGame } else { Text::OnlineGame })
        });
        Some((Route::Room(id.to_owned()), label))
    }

    /// The menu's ways back and out.
    pub fn view(&self, shown: Option<&str>, cx: &Context, view: &mut View) {
        let last = cx.identity.way_back(shown);
        view.shown("#leave-room", self.calling(shown).is_some_and(Room::is_live))
            .shown("#last-room", cx.device.server.is_some() && last.is_some())
            .attribute(
                "#last-room",
                "data-command",
                &last.map_or("go:".to_owned(), |id| format!("go:room/{id}")),
            );
    }
}
