//! What a stone would make along each line.

pub(crate) mod shape;
