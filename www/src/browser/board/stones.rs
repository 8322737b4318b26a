//! Stone sprites. A shadow is slow to draw, so each colour is drawn once and copied.

use super::pen::{Drawn, Pen, Pixel};
use crate::app::geometry::Geometry;
use gomoku::rules::Stone;
use wasm_bindgen::JsValue;

/// As a share of a cell.
pub const RADIUS: f64 = 0.455;

pub struct Sprites {
    pens: [Pen; 2],
    side: f64,
}

impl Sprites {
    pub fn new(geometry: Geometry) -> Result<Self, JsValue> {
        // With a side as odd or even as the lines are thick, every copy lands on whole pixels.
        let side = (geometry.cell() * 0.62).ceil() * 2.0 + geometry.line_width() % 2.0;
        let sprite = |stone| sprite(stone, side, geometry.cell() * RADIUS);
        Ok(Self { pens: [sprite(Stone::Black)?, sprite(Stone::White)?], side })
    }

    pub fn stamp(&self, pen: &Pen, stone: Stone, (x, y): Pixel, scale: f64) -> Drawn {
        let (sheet, side) = (&self.pens[stone.index()].sheet, self.side * scale);
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(
            sheet,
            x - side / 2.0,
            y - side / 2.0,
            side,
            side,
        )
    }
}

fn sprite(stone: Stone, side: f64, radius: f64) -> Result<Pen, JsValue> {
    let (pen, middle) = (Pen::offscreen(side)?, side / 2.0);
    let lit = middle - radius * 0.38;
    let shading = pen.create_radial_gradient(
        lit,
        lit,
        radius * 0.05,
        middle - radius * 0.1,
        middle - radius * 0.1,
        radius * 1.15,
    )?;
    let stops = match stone {
        Stone::Black => [(0.0, "#74767b"), (0.4, "#27282b"), (1.0, "#08080a")],
        Stone::White => [(0.0, "#ffffff"), (0.55, "#f3f1eb"), (1.0, "#c4c0b5")],
    };
    for (offset, colour) in stops {
        shading.add_color_stop(offset, colour)?;
    }
    pen.set_shadow_color("#2b16007a");
    pen.set_shadow_blur(radius * 0.2);
    pen.set_shadow_offset_x(radius * 0.07);
    pen.set_shadow_offset_y(radius * 0.12);
    pen.set_fill_style_canvas_gradient(&shading);
    pen.circle((middle, middle), radius)?;
    pen.fill();
    Ok(pen)
}
