//! Data and its stored forms. Nothing here has an effect.

pub mod backup;
pub mod bookmark;
pub mod card;
pub mod course;
pub mod drill;
pub mod edit;
pub mod exercise;
pub mod form;
pub mod house;
pub mod identity;
pub mod matchup;
pub mod participant;
pub mod people;
pub mod progress;
pub mod settings;
pub mod setup;
pub mod skin;
pub mod stars;
pub mod store;
pub mod stored;
pub mod time;
