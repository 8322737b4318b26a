/// An index or none, in half the size of `Option<u32>`, which counts in millions of nodes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link(u32);

impl Link {
    pub fn to(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    pub fn get(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}
