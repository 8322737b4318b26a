//! What the page shows around the board, as changes to the markup's elements.

use gomoku::game::Game;
use gomoku::record::pos;

/// Selectors are relative to the `<html>` element or to a row, and `""` is that element itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View(pub Vec<(&'static str, Content)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Always shown as text, never as markup.
    Text(String),
    Attribute(&'static str, Option<String>),
    /// What a form control holds.
    Value(String),
    Ticked(bool),
    /// One copy of the template with this id for each view.
    Rows(&'static str, Vec<View>),
}

impl View {
    pub fn text(&mut self, selector: &'static str, text: String) -> &mut Self {
        self.0.push((selector, Content::Text(text)));
        self
    }

    /// A text whose element is hidden while there is none.
    pub fn text_if_any(&mut self, selector: &'static str, text: Option<String>) -> &mut Self {
        self.shown(selector, text.is_some()).text(selector, text.unwrap_or_default())
    }

    pub fn attribute(
        &mut self,
        selector: &'static str,
        name: &'static str,
        value: &dyn ToString,
    ) -> &mut Self {
        self.0.push((selector, Content::Attribute(name, Some(value.to_string()))));
        self
    }

    pub fn attribute_if_any(
        &mut self,
        selector: &'static str,
        name: &'static str,
        value: Option<impl ToString>,
    ) -> &mut Self {
        self.0.push((selector, Content::Attribute(name, value.map(|it| it.to_string()))));
        self
    }

    pub fn flag(&mut self, selector: &'static str, name: &'static str, on: bool) -> &mut Self {
        self.0.push((selector, Content::Attribute(name, on.then(String::new))));
        self
    }

    pub fn value(&mut self, selector: &'static str, value: String) -> &mut Self {
        self.0.push((selector, Content::Value(value)));
        self
    }

    pub fn ticked(&mut self, selector: &'static str, on: bool) -> &mut Self {
        self.0.push((selector, Content::Ticked(on)));
        self
    }

    /// The card by the board: the status, and two lines of small print.
    pub fn card(
        &mut self,
        status: String,
        mode: String,
        progress: String,
        is_result: bool,
    ) -> &mut Self {
        self.text("#status", status)
            .text("#mode", mode)
            .text("#progress", progress)
            .flag("#table", "data-over", is_result)
            .flag("#card", "data-advice", false)
            .answers(Vec::new())
    }

    /// The card with the coach's words in place of the small print.
    pub fn card_says(&mut self, status: String, words: String) -> &mut Self {
        self.text("#status", status)
            .text("#mode", words)
            .text("#progress", String::new())
            .flag("#table", "data-over", false)
            .flag("#card", "data-advice", true)
            .answers(Vec::new())
    }

    /// The card with a question, and its answers as (command, label).
    pub fn card_asks(&mut self, question: String, answers: Vec<(String, String)>) -> &mut Self {
        self.text("#status", question)
            .text("#mode", String::new())
            .text("#progress", String::new())
            .flag("#table", "data-over", false)
            .flag("#card", "data-advice", false)
            .answers(answers)
    }

    fn answers(&mut self, answers: Vec<(String, String)>) -> &mut Self {
        self.rows("#answers", "branch-row", answers, |row, (command, label)| {
            row.attribute("", "data-command", &command).text("", label)
        })
    }

    /// What scripts read off the board.
    pub fn board_state(&mut self, game: &Game, result: &str) -> &mut Self {
        self.attribute("#board", "data-moves", &pos::write(game)).attribute(
            "#board",
            "data-result",
            &result,
        )
    }

    pub fn shown(&mut self, selector: &'static str, shown: bool) -> &mut Self {
        self.flag(selector, "hidden", !shown)
    }

    pub fn enabled(&mut self, selector: &'static str, enabled: bool) -> &mut Self {
        self.flag(selector, "disabled", !enabled)
    }

    pub fn rows<T>(
        &mut self,
        selector: &'static str,
        template: &'static str,
        items: impl IntoIterator<Item = T>,
        fill: impl Fn(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        let rows = items.into_iter().map(|item| std::mem::take(fill(&mut Self::default(), item)));
        self.0.push((selector, Content::Rows(template, rows.collect())));
        self
    }

    /// The options of a `<select>`, as (value, label).
    pub fn options(&mut self, selector: &'static str, options: Vec<(String, String)>) -> &mut Self {
        self.rows(selector, "option-row", options, |row, (value, label)| {
            row.attribute("", "value", &value).text("", label)
        })
    }
}
