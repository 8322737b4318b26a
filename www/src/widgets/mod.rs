//! Parts that several screens use.

pub mod aim;
pub mod coach;
pub mod course;
pub mod live;
pub mod options;
pub mod reading;
pub mod thumbnail;
