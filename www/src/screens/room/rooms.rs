//! Every room that this tab is in, by id. Those behind the screen stay connected.

use super::Room;
use crate::context::Context;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::identity::Stage;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use std::collections::BTreeMap;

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

    /// Goes back into a game that is under way, as after a reload on another screen.
    pub fn rejoin(&mut self, cx: &mut Context) {
        let id = cx.identity.next_room(None, &[Stage::Playing]).map(str::to_owned);
        if let Some(id) = id.filter(|_| self.0.is_empty() && cx.device.server.is_some()) {
            self.enter(&id, cx);
        }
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

    /// The button by the title, and the menu's ways back and out.
    pub fn view(&self, shown: Option<&str>, cx: &Context, view: &mut View) {
        let (language, calling) = (cx.language(), self.calling(shown));
        let has_server = cx.device.server.is_some();
        let other = cx.identity.next_room(shown, &[Stage::Playing]).filter(|_| has_server);
        let (id, last) = (calling.map(|it| &*it.id).or(other), cx.identity.way_back(shown));
        let label = calling.and_then(|room| room.your_move(cx)).unwrap_or_else(|| {
            language.say(if shown.is_some() { Text::OtherGame } else { Text::OnlineGame })
        });
        let go = |id: Option<&str>| id.map_or("go:".to_owned(), |id| format!("go:room/{id}"));
        view.text_if_any("#parked-room", id.map(|_| label))
            .attribute("#parked-room", "data-command", &go(id))
            .flag("#parked-room", "data-urgent", calling.is_some_and(Room::is_urgent))
            .shown("#leave-room", calling.is_some_and(Room::is_live))
            .shown("#last-room", has_server && last.is_some())
            .attribute("#last-room", "data-command", &go(last));
    }
}
