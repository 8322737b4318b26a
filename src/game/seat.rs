/// A player's place at the table. It is no colour, since an opening may swap those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Begins with Black.
    First,
    /// Begins with White.
    Second,
}

impl Seat {
    /// First, then second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat across the table.
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 for the first and 1 for the second, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}
