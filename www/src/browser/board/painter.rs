//! Draws scenes at one size, from a cached board and cached stones.

use super::palette::{self, Palette};
use super::pen::{Drawn, Pen, Pixel};
use super::stones::Sprites;
use super::surface;
use crate::io::close_up::CloseUp;
use crate::io::geometry::Geometry;
use crate::io::scene::{Piece, Scene};
use crate::model::skin::Skin;
use gomoku::rules::Stone;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

/// The accent colour as it reads best on a black stone, and on a white one.
const ACCENT: [&str; 2] = ["#7fe3d0", "#0b6b5f"];

pub struct Painter {
    pub(super) geometry: Geometry,
    /// Where the canvas lies on the whole board, and its side.
    pub(super) frame: (Pixel, f64),
    pub(super) palette: &'static Palette,
    pub(super) pen: Pen,
    pub(super) sprites: Sprites,
    surface: Pen,
}

impl Painter {
    pub fn new(
        canvas: &HtmlCanvasElement,
        geometry: Geometry,
        skin: Skin,
    ) -> Result<Self, JsValue> {
        Self::close_to(None, canvas, geometry, skin)
    }

    /// `geometry` is that of the whole board on this canvas, and a close-up enlarges it.
    pub fn close_to(
        close_up: Option<CloseUp>,
        canvas: &HtmlCanvasElement,
        mut geometry: Geometry,
        skin: Skin,
    ) -> Result<Self, JsValue> {
        let (pen, mut frame) = (Pen::on(canvas, geometry.side)?, ((0.0, 0.0), geometry.side));
        if let Some(CloseUp { left, top, lines }) = close_up {
            let cell = geometry.side / f64::from(lines + 1);
            geometry.side = (cell * f64::from(geometry.size.lines() + 1)).ceil();
            frame.0 = ((cell * f64::from(left)).floor(), (cell * f64::from(top)).floor());
            pen.translate(-frame.0.0, -frame.0.1)?;
        }
        pen.set_line_cap("round");
        let (sprites, surface) =
            (Sprites::new(geometry, skin.stones), surface::draw(geometry, skin.board)?);
        Ok(Self { geometry, frame, palette: palette::of(skin.board), pen, sprites, surface })
    }

    pub fn paint(&self, scene: &Scene) -> Drawn {
        self.pen.draw_image_with_html_canvas_element(&self.surface.sheet, 0.0, 0.0)?;
        scene.marks.iter().for_each(|mark| self.mark_under(mark));
        scene.stones.iter().try_for_each(|piece| self.stone(piece))?;
        self.light(scene)?;
        self.label_stones(&scene.stones)?;
        scene.marks.iter().try_for_each(|mark| self.mark(mark, scene))?;
        scene.close_up.map_or(Ok(()), |_| self.margins())
    }

    /// The board's own left and bottom edges, so that a close-up has its coordinates.
    fn margins(&self) -> Drawn {
        let (((left, top), side), whole) = (self.frame, self.geometry.side);
        let width = (self.geometry.cell() * 0.52).round();
        let copy = |(x, y): Pixel, (to_x, to_y): Pixel, (w, h): Pixel| {
            self.pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.surface.sheet,
                x,
                y,
                w,
                h,
                to_x,
                to_y,
                w,
                h,
            )
        };
        copy((0.0, top), (left, top), (width, side))?;
        copy((left, whole - width), (left, top + side - width), (side, width))?;
        copy((0.0, whole - width), (left, top + side - width), (width, width))?;
        copy((0.0, 0.0), (left, top), (width, width))?;
        copy(
            (whole - width, whole - width),
            (left + side - width, top + side - width),
            (width, width),
        )
    }

    pub(super) fn stone(&self, piece: &Piece) -> Drawn {
        let (x, y) = self.geometry.centre(piece.at);
        if piece.height == 0.0 {
            return self.sprites.stamp(&self.pen, piece.stone, (x, y), 1.0);
        }
        let lifted = (x, y - self.geometry.cell() * 0.12 * piece.height);
        self.pen.set_global_alpha(1.0 - 0.4 * piece.height);
        let drawn = self.sprites.stamp(&self.pen, piece.stone, lifted, 1.0 + 0.25 * piece.height);
        self.pen.set_global_alpha(1.0);
        drawn
    }

    /// Move numbers, and the last stone's mark: a dot, or a ring around its number.
    fn label_stones(&self, stones: &[Piece]) -> Drawn {
        let (pen, cell) = (&self.pen, self.geometry.cell());
        let three_digits = stones.iter().any(|piece| piece.number > Some(99));
        let height = cell * if three_digits { 0.39 } else { 0.45 };
        if stones.iter().any(|piece| piece.number.is_some()) {
            pen.font(600, height);
        }
        for piece in stones {
            let (centre, accent) = (self.geometry.centre(piece.at), ACCENT[piece.stone.index()]);
            if let Some(number) = piece.number {
                let ink = if piece.stone == Stone::Black { "#f4f1ea" } else { "#1d1b18" };
                pen.write_within(
                    &number.to_string(),
                    centre,
                    (cell * 0.66, height),
                    if piece.last { accent } else { ink },
                )?;
            }
            match (piece.last, piece.number) {
                (true, Some(_)) => pen.ring(centre, cell * 0.4, cell * 0.06, accent)?,
                (true, None) => pen.disc(centre, cell * 0.12, accent)?,
                (false, _) => {}
            }
        }
        Ok(())
    }
}
