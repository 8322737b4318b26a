//! The progress bar that every long command shows.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(length as u64).with_style(style);
    bar.tick();
    Ok(bar)
}
