//! The empty board: wood, grid, star points and coordinates.

use super::pen::{Drawn, Pen};
use crate::app::geometry::Geometry;
use fastrand::Rng;
use wasm_bindgen::JsValue;

const INK: &str = "#4a3018";

pub fn draw(geometry: Geometry) -> Result<Pen, JsValue> {
    let pen = Pen::offscreen(geometry.side)?;
    grain(&pen, geometry.side)?;
    grid(&pen, geometry)?;
    coordinates(&pen, geometry)?;
    Ok(pen)
}

fn grain(pen: &Pen, side: f64) -> Drawn {
    let light = pen.create_linear_gradient(0.0, 0.0, side, side);
    light.add_color_stop(0.0, "#e6c493")?;
    light.add_color_stop(0.5, "#deb887")?;
    light.add_color_stop(1.0, "#d8ae78")?;
    pen.set_fill_style_canvas_gradient(&light);
    pen.fill_rect(0.0, 0.0, side, side);
    // A fixed seed makes it the same plank at every size.
    let mut rng = Rng::with_seed(5);
    for fibre in 0..150 {
        let x = rng.f64() * 1.06 - 0.03;
        let sway = 0.012 * (x * 9.0).sin() + 0.006 * rng.f64();
        let broad = fibre % 6 == 0;
        pen.set_global_alpha(if broad { 0.028 } else { 0.025 + 0.05 * rng.f64() });
        pen.begin_path();
        pen.move_to(x * side, 0.0);
        pen.bezier_curve_to(
            (x + sway) * side,
            side * 0.35,
            (x - sway) * side,
            side * 0.6,
            (x + sway) * side,
            side,
        );
        let width =
            side * if broad { 0.008 + 0.02 * rng.f64() } else { 0.0008 + 0.002 * rng.f64() };
        pen.outline(width, if fibre % 4 == 1 { "#fff3da" } else { "#94612a" });
    }
    pen.set_global_alpha(1.0);
    Ok(())
}

fn grid(pen: &Pen, geometry: Geometry) -> Drawn {
    let (lines, width) = (geometry.size.lines(), geometry.line_width());
    let (first, last) = (geometry.line(0) - width / 2.0, geometry.line(lines - 1) + width / 2.0);
    pen.set_fill_style_str("#6b4a28");
    for line in 0..lines {
        let edge = geometry.line(line) - width / 2.0;
        pen.fill_rect(first, edge, last - first, width);
        pen.fill_rect(edge, first, width, last - first);
    }
    pen.set_stroke_style_str(INK);
    pen.set_line_join("miter");
    pen.set_line_width(2.0 * width);
    pen.stroke_rect(first, first, last - first, last - first);
    let star = |at| pen.disc(geometry.centre(at), geometry.cell() * 0.1, INK);
    geometry.star_points().into_iter().try_for_each(star)
}

fn coordinates(pen: &Pen, geometry: Geometry) -> Drawn {
    let (lines, cell) = (geometry.size.lines(), geometry.cell());
    // Small boards in few pixels need relatively larger figures to stay readable.
    let css_cell = cell / crate::browser::dom::window().device_pixel_ratio();
    let height = cell * (0.2 + 4.0 / css_cell).min(0.38);
    pen.font(500, height);
    for line in 0..lines {
        let (letter, number) = (char::from(b'a' + line).to_string(), (lines - line).to_string());
        pen.write(&letter, (geometry.line(line), geometry.side - cell * 0.35), height, "#63431f")?;
        pen.write(&number, (cell * 0.3, geometry.line(line)), height, "#63431f")?;
    }
    Ok(())
}
