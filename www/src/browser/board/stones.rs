//! Stone sprites. A shadow is slow to draw, so each colour is drawn once and copied.

use super::pen::{Drawn, Pen, Pixel};
use crate::io::geometry::Geometry;
use crate::model::skin::StoneSkin;
use gomoku::rules::Stone;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;

/// As a share of a cell.
pub const RADIUS: f64 = 0.455;

pub struct Sprites {
    /// Drawn when first needed, which an empty board never does.
    pens: [OnceCell<Pen>; 2],
    skin: StoneSkin,
    side: f64,
    radius: f64,
}

impl Sprites {
    pub fn new(geometry: Geometry, skin: StoneSkin) -> Self {
        // With a side as odd or even as the lines are thick, every copy lands on whole pixels.
        let side = (geometry.cell() * 0.62).ceil() * 2.0 + geometry.line_width() % 2.0;
        Self { pens: Default::default(), skin, side, radius: geometry.cell() * RADIUS }
    }

    pub fn stamp(&self, pen: &Pen, stone: Stone, (x, y): Pixel, scale: f64) -> Drawn {
        let kept = &self.pens[stone.index()];
        let sheet = if let Some(pen) = kept.get() {
            &pen.sheet
        } else {
            let drawn = sprite(stone, self.skin, self.side, self.radius)?;
            &kept.get_or_init(|| drawn).sheet
        };
        let side = self.side * scale;
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(
            sheet,
            x - side / 2.0,
            y - side / 2.0,
            side,
            side,
        )
    }
}

fn sprite(stone: Stone, skin: StoneSkin, side: f64, radius: f64) -> Result<Pen, JsValue> {
    let (pen, middle, index) = (Pen::offscreen(side)?, side / 2.0, stone.index());
    match skin {
        StoneSkin::Glass => {
            let stops = [
                [(0.0, "#74767b"), (0.4, "#27282b"), (1.0, "#08080a")],
                [(0.0, "#ffffff"), (0.55, "#f3f1eb"), (1.0, "#c4c0b5")],
            ];
            rounded(&pen, middle, radius, stops[index])?;
        }
        StoneSkin::Shell => {
            let stops = [
                [(0.0, "#454b55"), (0.6, "#272b32"), (1.0, "#16181c")],
                [(0.0, "#fffdf6"), (0.7, "#f7efdf"), (1.0, "#d6c9b0")],
            ];
            rounded(&pen, middle, radius, stops[index])?;
            growth_lines(&pen, middle, radius, ["#ffffff12", "#a8844430"][index])?;
        }
        StoneSkin::Flat => {
            let colours = [["#2b2b30", "#1b1b1e"], ["#fdfcf8", "#77736a"]];
            outlined(&pen, middle, radius, radius * 0.07, colours[index])?;
        }
        StoneSkin::Contrast => {
            // A white rim sets Black off from a dark board, and a heavy one White from a light board.
            let (colours, rim) = [(["#000", "#fff"], 0.07), (["#fff", "#000"], 0.18)][index];
            outlined(&pen, middle, radius, radius * rim, colours)?;
        }
    }
    Ok(pen)
}

/// A stone lit from the upper left, with its shadow.
fn rounded(pen: &Pen, middle: f64, radius: f64, stops: [(f32, &str); 3]) -> Drawn {
    let (lit, dim) = (middle - radius * 0.38, middle - radius * 0.1);
    let shading = pen.create_radial_gradient(lit, lit, radius * 0.05, dim, dim, radius * 1.15)?;
    for (offset, colour) in stops {
        shading.add_color_stop(offset, colour)?;
    }
    pen.save();
    pen.set_shadow_color("#2b16007a");
    pen.set_shadow_blur(radius * 0.2);
    pen.set_shadow_offset_x(radius * 0.07);
    pen.set_shadow_offset_y(radius * 0.12);
    pen.set_fill_style_canvas_gradient(&shading);
    pen.circle((middle, middle), radius)?;
    pen.fill();
    pen.restore();
    Ok(())
}

/// The arcs in a clam's shell.
fn growth_lines(pen: &Pen, middle: f64, radius: f64, colour: &str) -> Drawn {
    pen.circle((middle, middle), radius)?;
    pen.clip();
    let hinge = (middle + radius * 2.6, middle + radius * 1.5);
    (0..9).try_for_each(|line| {
        pen.ring(hinge, radius * (2.1 + 0.22 * f64::from(line)), radius * 0.07, colour)
    })
}

fn outlined(pen: &Pen, middle: f64, radius: f64, width: f64, [fill, rim]: [&str; 2]) -> Drawn {
    let (centre, width) = ((middle, middle), width.max(1.0));
    pen.disc(centre, radius - width / 2.0, fill)?;
    pen.ring(centre, radius - width / 2.0, width, rim)
}
