//! Parts that several screens use.

pub mod aim;
pub mod coach;
pub mod live;
pub mod options;
pub mod reading;
pub mod thumbnail;
pub mod trial;
