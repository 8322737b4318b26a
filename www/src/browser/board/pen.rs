//! The few strokes that the board is drawn with.

use crate::browser::dom;
use std::f64::consts::TAU;
use std::ops::Deref;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub type Drawn = Result<(), JsValue>;
pub type Pixel = (f64, f64);

pub struct Pen {
    pub sheet: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Deref for Pen {
    type Target = CanvasRenderingContext2d;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl Pen {
    /// Clears the canvas and makes it `side` pixels square.
    pub fn on(canvas: &HtmlCanvasElement, side: f64) -> Result<Self, JsValue> {
        canvas.set_width(side as u32);
        canvas.set_height(side as u32);
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        context.set_text_align("center");
        context.set_line_join("round");
        Ok(Self { sheet: canvas.clone(), context })
    }

    pub fn offscreen(side: f64) -> Result<Self, JsValue> {
        Self::on(&dom::create("canvas"), side)
    }

    pub fn circle(&self, (x, y): Pixel, radius: f64) -> Drawn {
        self.begin_path();
        self.arc(x, y, radius, 0.0, TAU)
    }

    pub fn disc(&self, centre: Pixel, radius: f64, colour: &str) -> Drawn {
        self.set_fill_style_str(colour);
        self.circle(centre, radius).map(|()| self.fill())
    }

    pub fn ring(&self, centre: Pixel, radius: f64, width: f64, colour: &str) -> Drawn {
        self.circle(centre, radius).map(|()| self.outline(width, colour))
    }

    pub fn line(&self, through: &[Pixel], width: f64, colour: &str) {
        self.begin_path();
        for &(x, y) in through {
            self.line_to(x, y);
        }
        self.outline(width, colour);
    }

    pub fn outline(&self, width: f64, colour: &str) {
        self.set_line_width(width);
        self.set_stroke_style_str(colour);
        self.stroke();
    }

    /// Setting a font is slow, so it is apart from writing.
    pub fn font(&self, weight: u32, height: f64) {
        self.set_font(&format!("{weight} {}px system-ui, sans-serif", height.round() as u32));
    }

    pub fn write(&self, text: &str, (x, y): Pixel, height: f64, colour: &str) -> Drawn {
        self.set_fill_style_str(colour);
        self.fill_text(text, x, baseline(y, height))
    }

    /// Narrows the text if it is wider than `width`, as it is in some systems' fonts.
    pub fn write_within(
        &self,
        text: &str,
        (x, y): Pixel,
        (width, height): (f64, f64),
        colour: &str,
    ) -> Drawn {
        self.set_fill_style_str(colour);
        self.fill_text_with_max_width(text, x, baseline(y, height), width)
    }
}

/// Centres digits, whose middle is about a third of the font's `height` above the baseline.
fn baseline(middle: f64, height: f64) -> f64 {
    (middle + height * 0.36).round()
}
