//! In JSON, these values are the strings that they are written as everywhere else.

use crate::game::{Action, Protocol, TimeControl};
use crate::player::Level;
use crate::rules::{Rule, Size, Stone};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

macro_rules! spelled {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

spelled!(Action, Level, Protocol, Rule, Size, Stone, TimeControl);
