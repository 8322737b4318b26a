//! A form's values, by the controls' names.

use std::str::FromStr;

/// As in HTML, a checkbox is present only when it is ticked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn with(mut self, name: &str, value: &dyn ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    /// With a value in place of the one that it had.
    pub fn replacing(mut self, name: &str, value: &dyn ToString) -> Self {
        self.0.retain(|field| field.0 != name);
        self.with(name, value)
    }

    pub fn ticked(self, name: &str, on: bool) -> Self {
        if on { self.with(name, &"on") } else { self }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        self.text(name).is_some()
    }
}
