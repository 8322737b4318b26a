//! The dialogs, by their ids in the markup.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    More,
    Terms,
    Table,
    Players,
    Settings,
    Help,
    Share,
    Import,
    Choose,
    Invite,
    Invitation,
    Name,
    Reading,
    Details,
    Rename,
    Diagram,
    Reactions,
    Friends,
}

impl Dialog {
    const IDS: [(Self, &str); 18] = [
        (Self::More, "more"),
        (Self::Terms, "terms"),
        (Self::Table, "house"),
        (Self::Players, "players"),
        (Self::Settings, "settings"),
        (Self::Help, "help"),
        (Self::Share, "share"),
        (Self::Import, "import"),
        (Self::Choose, "choose-game"),
        (Self::Invite, "invite"),
        (Self::Invitation, "invitation"),
        (Self::Name, "name"),
        (Self::Reading, "reading"),
        (Self::Details, "details"),
        (Self::Rename, "game-name"),
        (Self::Diagram, "diagram"),
        (Self::Reactions, "reactions"),
        (Self::Friends, "friends"),
    ];

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::IDS.iter().find(|it| it.1 == id).map(|it| it.0)
    }
}
