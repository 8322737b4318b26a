//! `gomoku-lab fit`: the scale on which the engine's win chances best match what then happened.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gomoku::engine::training::SCALE;
use gomoku::rules::Stone;

use super::games::{self, Played};

#[derive(clap::Args)]
pub struct Options {
    /// A file from self-play by the weights to be fitted
    games: PathBuf,
}

/// The chance that a search gave the mover, and the points that they got.
type Forecast = (f64, f64);

pub fn run(options: &Options) -> Result<()> {
    let mut forecasts: Vec<_> = games::load(&options.games)?.iter().flat_map(forecasts).collect();
    ensure!(!forecasts.is_empty(), "no position in these games was still open");
    let slope = slope(&forecasts);
    for (chance, _) in &mut forecasts {
        *chance = sharpened(*chance, slope);
    }
    println!("The likeliest Score::SCALE is {:.0}. With it:", SCALE / slope);
    println!("Chance     Positions  Said   Scored");
    for tenth in 0..10 {
        let alike = forecasts.iter().filter(|(chance, _)| (chance * 10.0) as u32 == tenth);
        let (count, said, scored) =
            alike.fold((0_u32, 0.0, 0.0), |sum, it| (sum.0 + 1, sum.1 + it.0, sum.2 + it.1));
        let [said, scored] = [said, scored].map(|sum| 100.0 * sum / f64::from(count.max(1)));
        println!(
            "{:2} to {:3}%  {count:8}  {said:4.1}%  {scored:4.1}%",
            10 * tenth,
            10 * tenth + 10
        );
    }
    Ok(())
}

/// Those of the positions in which the search saw neither a win nor a loss.
fn forecasts(played: &Played) -> impl Iterator<Item = Forecast> {
    let opening = played.game.actions().len() - played.chances.len();
    let open =
        played.chances.iter().zip(opening..).filter(|&(&chance, _)| chance > 0.0 && chance < 1.0);
    open.map(|(&chance, ply)| (chance.into(), played.points(Stone::BOTH[ply % 2]).into()))
}

fn log_odds(chance: f64) -> f64 {
    (chance / (1.0 - chance)).ln()
}

fn sharpened(chance: f64, slope: f64) -> f64 {
    1.0 / (1.0 + (-slope * log_odds(chance)).exp())
}

/// The factor on the log odds that makes the results likeliest.
fn slope(forecasts: &[Forecast]) -> f64 {
    let (mut low, mut high) = (0.01, 100.0);
    for _ in 0..40 {
        let slope = f64::midpoint(low, high);
        let pull =
            |&(chance, points): &Forecast| log_odds(chance) * (points - sharpened(chance, slope));
        if forecasts.iter().map(pull).sum::<f64>() > 0.0 {
            low = slope;
        } else {
            high = slope;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_of_nine_that_come_off_three_to_one_are_halved() {
        let forecasts = [(0.9, 1.0), (0.9, 1.0), (0.1, 0.0), (0.1, 1.0)];
        assert!((slope(&forecasts) - 0.5).abs() < 1e-6);
    }

    #[test]
    fn each_open_position_gets_its_movers_result() {
        let played = "0\th8h9i9j9\t2\t2500 7500 0".parse().unwrap();
        assert_eq!(forecasts(&played).collect::<Vec<_>>(), [(0.25, 0.0), (0.75, 1.0)]);
    }
}
