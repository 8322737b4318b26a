use crate::game::IllegalMove;

/// Why a record could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Something else stands where a move should.
    #[error("move {number}: \"{text}\" is not a point such as h8")]
    NotAMove {
        /// Counted from 1.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// A move breaks the rule.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Counted from 1.
        number: usize,
        /// Why.
        cause: IllegalMove,
    },
    /// A setting such as the rule or the size has a value that it cannot take.
    #[error("\"{value}\" is not a possible value of {key}")]
    BadValue {
        /// The setting, as the format names it.
        key: String,
        /// What it was given.
        value: String,
    },
}

impl ReadError {
    pub(super) fn bad_value(key: &str, value: &str) -> Self {
        Self::BadValue { key: key.to_owned(), value: excerpt(value) }
    }
}

/// Enough of the input to recognise the place, however long it runs on.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}
