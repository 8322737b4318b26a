//! The empty board: its ground, grid, star points and coordinates.

use super::palette::{self, Palette};
use super::pen::{Drawn, Pen};
use crate::io::geometry::Geometry;
use crate::model::skin::BoardSkin;
use fastrand::Rng;
use wasm_bindgen::JsValue;

pub fn draw(geometry: Geometry, skin: BoardSkin) -> Result<Pen, JsValue> {
    let (pen, palette) = (Pen::offscreen(geometry.side)?, palette::of(skin));
    ground(&pen, geometry.side, palette)?;
    match skin {
        BoardSkin::Wood => grain(&pen, geometry.side),
        BoardSkin::Paper => flecks(&pen, geometry.side, "#8a7444"),
        BoardSkin::Slate => flecks(&pen, geometry.side, "#dfe8ee"),
        BoardSkin::Contrast => {}
    }
    let is_bold = skin == BoardSkin::Contrast;
    grid(&pen, geometry, palette, is_bold)?;
    coordinates(&pen, geometry, palette, is_bold)?;
    Ok(pen)
}

fn ground(pen: &Pen, side: f64, palette: &Palette) -> Drawn {
    let light = pen.create_linear_gradient(0.0, 0.0, side, side);
    for (offset, colour) in [0.0, 0.5, 1.0].into_iter().zip(palette.ground) {
        light.add_color_stop(offset, colour)?;
    }
    pen.set_fill_style_canvas_gradient(&light);
    pen.fill_rect(0.0, 0.0, side, side);
    Ok(())
}

fn flecks(pen: &Pen, side: f64, colour: &str) {
    let mut rng = Rng::with_seed(5);
    pen.set_fill_style_str(colour);
    for _ in 0..1500 {
        pen.set_global_alpha(0.04 + 0.08 * rng.f64());
        let [x, y, width, height] = [1.0, 1.0, 0.008, 0.003].map(|most| side * most * rng.f64());
        pen.fill_rect(x, y, width, height);
    }
    pen.set_global_alpha(1.0);
}

/// Straight, as on a quarter-sawn plank. Curves would be a good part of the page's start-up time.
fn grain(pen: &Pen, side: f64) {
    // A fixed seed makes it the same plank at every size.
    let mut rng = Rng::with_seed(5);
    for (colour, fibres) in [("#94612a", 112), ("#fff3da", 38)] {
        pen.set_fill_style_str(colour);
        for fibre in 0..fibres {
            let broad = fibre % 6 == 0;
            pen.set_global_alpha(if broad { 0.028 } else { 0.025 + 0.05 * rng.f64() });
            let width = if broad { 0.008 + 0.02 * rng.f64() } else { 0.0008 + 0.002 * rng.f64() };
            pen.fill_rect((side * rng.f64()).round(), 0.0, (side * width).ceil(), side);
        }
    }
    pen.set_global_alpha(1.0);
}

fn grid(pen: &Pen, geometry: Geometry, palette: &Palette, is_bold: bool) -> Drawn {
    let (lines, plain) = (geometry.size.lines(), geometry.line_width());
    // A whole pixel more on each side keeps a line sharp.
    let width = if is_bold && geometry.cell() > 40.0 { plain + 2.0 } else { plain };
    let (first, last) = (geometry.line(0) - width / 2.0, geometry.line(lines - 1) + width / 2.0);
    pen.set_fill_style_str(palette.lines);
    for line in 0..lines {
        let edge = geometry.line(line) - width / 2.0;
        pen.fill_rect(first, edge, last - first, width);
        pen.fill_rect(edge, first, width, last - first);
    }
    pen.set_stroke_style_str(palette.ink);
    pen.set_line_join("miter");
    pen.set_line_width(2.0 * width);
    pen.stroke_rect(first, first, last - first, last - first);
    let radius = geometry.cell() * if is_bold { 0.15 } else { 0.1 };
    let star = |at| pen.disc(geometry.centre(at), radius, palette.ink);
    geometry.star_points().into_iter().try_for_each(star)
}

fn coordinates(pen: &Pen, geometry: Geometry, palette: &Palette, is_bold: bool) -> Drawn {
    let (lines, cell, ink) = (geometry.size.lines(), geometry.cell(), palette.coordinates);
    // Small boards in few pixels need relatively larger figures to stay readable.
    let css_cell = cell / crate::browser::dom::window().device_pixel_ratio();
    let height = cell * (0.2 + 4.0 / css_cell).min(0.38);
    pen.font(if is_bold { 700 } else { 500 }, height);
    for line in 0..lines {
        let (letter, number) = (char::from(b'a' + line).to_string(), (lines - line).to_string());
        pen.write(&letter, (geometry.line(line), geometry.side - cell * 0.35), height, ink)?;
        pen.write(&number, (cell * 0.3, geometry.line(line)), height, ink)?;
    }
    Ok(())
}
