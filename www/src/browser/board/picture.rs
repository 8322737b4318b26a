//! A board with a caption under it, to be sent as a file.

use super::Painter;
use super::pen::{Drawn, Pen};
use crate::browser::dom;
use crate::io::effect::Picture;
use crate::io::geometry::Geometry;
use crate::model::skin::Skin;
use web_sys::HtmlCanvasElement;

const SIDE: f64 = 1280.0;
const LETTERS: f64 = 52.0;
const LINE: f64 = 72.0;

pub fn draw_picture(
    canvas: &HtmlCanvasElement,
    Picture { scene, caption }: &Picture,
    skin: Skin,
) -> Drawn {
    let board: HtmlCanvasElement = dom::create("canvas");
    Painter::close_to(scene.close_up, &board, Geometry { size: scene.size, side: SIDE }, skin)?
        .paint(scene)?;
    let pen = Pen::on(canvas, SIDE)?;
    pen.font(600, LETTERS);
    let lines: Vec<_> = caption.iter().flat_map(|it| wrap(it, &pen)).collect();
    let height = SIDE + if lines.is_empty() { 0.0 } else { LINE * (lines.len() as f64 + 0.6) };
    // A new height resets the pen.
    canvas.set_height(height as u32);
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, SIDE, height);
    pen.draw_image_with_html_canvas_element(&board, 0.0, 0.0)?;
    pen.set_text_align("center");
    pen.font(600, LETTERS);
    lines.iter().zip(0..).try_for_each(|(line, index)| {
        pen.write(line, (SIDE / 2.0, SIDE + LINE * (f64::from(index) + 0.8)), LETTERS, "#2a2119")
    })
}

/// At a space, or in a script without spaces at any letter.
fn wrap(text: &str, pen: &Pen) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for letter in text.chars() {
        line.push(letter);
        if pen.measure_text(&line).is_ok_and(|it| it.width() > SIDE - LINE) {
            let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - letter.len_utf8()));
            lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
        }
    }
    lines.push(line);
    lines
}
