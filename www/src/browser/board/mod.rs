//! The canvas: keeps one pixel to each of the screen's, and draws scenes on it.

mod light;
mod marks;
mod notes;
mod painter;
mod palette;
mod pen;
mod picture;
mod stones;
mod surface;

pub(super) use painter::Painter;
pub(super) use picture::draw_picture;

use super::dom;
use crate::io::close_up::CloseUp;
use crate::io::geometry::Geometry;
use crate::io::scene::Scene;
use crate::model::skin::Skin;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    HtmlCanvasElement, HtmlElement, ResizeObserver, ResizeObserverBoxOptions, ResizeObserverOptions,
};

/// Phones refuse much larger canvases, so pinch zoom sharpens only up to here.
const LARGEST_ZOOMED: f64 = 2800.0;

/// Called with the canvas's new width in device pixels, if known, and whether its pixels were lost.
type Repaint = fn(Option<f64>, bool);
type MadeFor = (Geometry, Option<CloseUp>, Skin);

pub struct BoardView {
    canvas: HtmlCanvasElement,
    painter: Option<(Painter, MadeFor)>,
    shown: Option<Scene>,
    /// The width that the browser says it fills, where it says so.
    device_pixels: Option<f64>,
    /// Kept until the next resize, since measuring makes the browser lay the page out.
    side: Option<f64>,
}

impl BoardView {
    pub fn new(canvas: HtmlCanvasElement, repaint: Repaint) -> Self {
        watch_size(&canvas, repaint);
        Self { canvas, painter: None, shown: None, device_pixels: None, side: None }
    }

    pub fn shows(&self, scene: &Scene, skin: Skin) -> bool {
        self.shown.as_ref() == Some(scene)
            && self.painter.as_ref().is_some_and(|(_, made_for)| made_for.2 == skin)
    }

    pub fn resized(&mut self, device_pixels: Option<f64>, lost: bool) {
        self.device_pixels = device_pixels.or(self.device_pixels);
        self.side = None;
        self.painter.take_if(|_| lost);
    }

    pub fn draw(&mut self, scene: Scene, skin: Skin) {
        let side = self.side.unwrap_or_else(|| self.measure());
        self.side = Some(side);
        // A close-up draws the whole board larger still.
        let side = if scene.close_up.is_some() { side.min(LARGEST_ZOOMED / 2.0) } else { side };
        let wanted = (Geometry { size: scene.size, side }, scene.close_up, skin);
        if self.painter.as_ref().is_none_or(|it| it.1 != wanted) {
            let painter = Painter::close_to(scene.close_up, &self.canvas, wanted.0, skin);
            (self.painter, self.shown) = (painter.ok().map(|it| (it, wanted)), None);
        }
        if let Some((painter, _)) = self.painter.as_ref().filter(|_| !self.shows(&scene, skin)) {
            self.shown = painter.paint(&scene).is_ok().then_some(scene);
        }
    }

    fn measure(&self) -> f64 {
        let window = dom::window();
        let estimate = content_box(&self.canvas).width * window.device_pixel_ratio();
        // The browser's own figure knows how the edges snap, but ignores an emulated ratio.
        let side = self
            .device_pixels
            .filter(|exact| (exact - estimate).abs() < 1.5)
            .unwrap_or(estimate.round());
        // Half steps spare a pinch from redrawing the board on every frame.
        let pinch =
            window.visual_viewport().map_or(1.0, |it| ((it.scale() - 0.05) * 2.0).ceil() / 2.0);
        (side * pinch).min(LARGEST_ZOOMED).round().max(side).max(1.0)
    }
}

/// Draws on the small canvas in Settings.
pub fn preview(scene: &Scene, skin: Skin) {
    let canvas: HtmlCanvasElement = dom::by_id("preview");
    let side = (content_box(&canvas).width * dom::window().device_pixel_ratio()).round();
    let painter = Painter::new(&canvas, Geometry { size: scene.size, side }, skin);
    painter.and_then(|it| it.paint(scene)).ok();
}

fn watch_size(canvas: &HtmlCanvasElement, repaint: Repaint) {
    let on_resize = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        let field = |of: JsValue, name: &str| Reflect::get(&of, &name.into()).unwrap_or_default();
        let exact =
            field(field(field(entries.at(0), "devicePixelContentBoxSize"), "0"), "inlineSize");
        repaint(exact.as_f64(), false);
    });
    if let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) {
        let options = ResizeObserverOptions::new();
        if knows_device_pixels() {
            options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        }
        observer.observe_with_options(canvas, &options);
    }
    dom::listen(canvas, "contextrestored", move |_: &web_sys::Event| repaint(None, true));
    if let Some(viewport) = dom::window().visual_viewport() {
        dom::listen(&viewport, "resize", move |_: &web_sys::Event| repaint(None, false));
    }
    watch_pixel_ratio(repaint);
}

/// Safari throws when asked to watch device pixels.
fn knows_device_pixels() -> bool {
    let entry = Reflect::get(&js_sys::global(), &"ResizeObserverEntry".into());
    let prototype = entry.and_then(|entry| Reflect::get(&entry, &"prototype".into()));
    prototype.and_then(|it| Reflect::has(&it, &"devicePixelContentBoxSize".into())) == Ok(true)
}

/// Moving the window to another screen changes the ratio and nothing else.
fn watch_pixel_ratio(repaint: Repaint) {
    let query = format!("(resolution: {}dppx)", dom::window().device_pixel_ratio());
    if let Ok(Some(list)) = dom::window().match_media(&query) {
        let changed = move |_: &web_sys::Event| {
            repaint(None, false);
            watch_pixel_ratio(repaint);
        };
        gloo_events::EventListener::once(&list, "change", changed).forget();
    }
}

/// In CSS pixels from the viewport's top left.
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Where an element's picture is: inside its border and padding, after any scaling.
pub fn content_box(element: &HtmlElement) -> Area {
    let outer = element.get_bounding_client_rect();
    let style = dom::window().get_computed_style(element).ok().flatten();
    let pixels = |name: String| {
        let value = style.as_ref().and_then(|style| style.get_property_value(&name).ok());
        js_sys::parse_float(&value.unwrap_or_default()).max(0.0)
    };
    let scale = outer.width() / f64::from(element.offset_width().max(1));
    let [left, right, top, bottom] = ["left", "right", "top", "bottom"].map(|edge| {
        scale * (pixels(format!("border-{edge}-width")) + pixels(format!("padding-{edge}")))
    });
    Area {
        left: outer.left() + left,
        top: outer.top() + top,
        width: outer.width() - left - right,
        height: outer.height() - top - bottom,
    }
}
