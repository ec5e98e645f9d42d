//! Builds diagrams as SVG text, which is far quicker to redraw than hundreds of reactive elements.
//!
//! Its methods take only numbers and string literals, so no user input can become markup.

use std::fmt::Write;

use web_sys::Element;

use crate::i18n::format_number;

pub type Point = (i32, i32);

#[derive(Default)]
pub struct Drawing {
    size: Point,
    /// The default font size. The style sheet scales strokes by it.
    unit: i32,
    shapes: Vec<String>,
    layers: String,
}

impl Drawing {
    pub fn new(size: Point, unit: i32) -> Self {
        Self { size, unit, ..Self::default() }
    }

    /// Draws in a separate element, which the compositor can animate without the main thread. The
    /// style sheet may slide it in from the horizontal offset `start_offset`.
    pub fn add_layer(
        &mut self,
        class: &'static str,
        start_offset: i32,
        draw: impl FnOnce(&mut Self),
    ) {
        let mut layer = Self::new(self.size, self.unit);
        draw(&mut layer);
        let (unit, svg) = (self.unit, layer.to_markup());
        _ = write!(
            self.layers,
            r#"<div class="{class}" style="--from:{start_offset};--unit:{unit}">{svg}</div>"#
        );
    }

    pub fn add_line(&mut self, class: &'static str, (x, y): Point, (end_x, end_y): Point) {
        self.add_path(class, &format!("M{x} {y}L{end_x} {end_y}"));
    }

    /// Adds a quadratic curve with the given start, control and end points.
    pub fn add_curve(&mut self, class: &'static str, [(a, b), (c, d), (e, f)]: [Point; 3]) {
        self.add_path(class, &format!("M{a} {b}Q{c} {d} {e} {f}"));
    }

    pub fn add_triangle(&mut self, class: &'static str, [(a, b), (c, d), (e, f)]: [Point; 3]) {
        self.add_path(class, &format!("M{a} {b}L{c} {d}L{e} {f}z"));
    }

    /// Adds many small circles as one element, which is much quicker to style and paint.
    pub fn add_dots(&mut self, class: &'static str, centres: &[Point], radius: i32) {
        let mut path_data = String::new();
        for (x, y) in centres {
            _ = write!(path_data, "M{x} {}a{radius} {radius} 0 1 0 .01 0", y - radius);
        }
        self.add_path(class, &path_data);
    }

    pub fn add_circle(&mut self, class: &'static str, (x, y): Point, radius: i32) {
        self.shapes.push(format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#));
    }

    pub fn add_ellipse(&mut self, class: &'static str, (x, y): Point, (rx, ry): Point) {
        self.shapes
            .push(format!(r#"<ellipse class="{class}" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>"#));
    }

    pub fn add_diamond(&mut self, class: &'static str, (x, y): Point, radius: i32) {
        let top = y - radius;
        self.add_path(
            class,
            &format!("M{x} {top}l{radius} {radius}-{radius} {radius}-{radius}-{radius}z"),
        );
    }

    pub fn add_rectangle(
        &mut self,
        class: &'static str,
        (x, y): Point,
        (width, height): Point,
        corner_radius: i32,
    ) {
        self.shapes.push(format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner_radius}"/>"#
        ));
    }

    /// Adds `svg`, which is drawn on a 100 × 80 grid, with the middle of its bottom edge at `(x, y)`.
    pub fn add_figure(
        &mut self,
        class: &'static str,
        svg: &'static str,
        (x, y): Point,
        width: i32,
    ) {
        self.shapes.push(format!(
            r#"<g class="{class}" transform="translate({x} {y})scale({width}e-2)translate(-50 -80)">{svg}</g>"#
        ));
    }

    /// Adds `value`, formatted for the locale, after `prefix`.
    pub fn add_label(
        &mut self,
        class: &'static str,
        position: Point,
        font_size: i32,
        prefix: &'static str,
        value: i64,
    ) {
        self.add_text(class, position, font_size, &format!("{prefix}{}", format_number(value)));
    }

    /// Adds an expression such as `+3 × 8`.
    pub fn add_expression(
        &mut self,
        class: &'static str,
        position: Point,
        font_size: i32,
        (prefix, left, operator, right): (&'static str, u64, char, u64),
    ) {
        self.add_text(class, position, font_size, &format!("{prefix}{left} {operator} {right}"));
    }

    pub fn to_markup(&self) -> String {
        let Self { size: (width, height), unit, layers, .. } = self;
        let (view_box, shapes) = (format!("0 0 {width} {height}"), self.shapes.concat());
        format!(
            r#"<svg viewBox="{view_box}" font-size="{unit}" aria-hidden="true">{shapes}</svg>{layers}"#
        )
    }

    /// Updates `container` from `previous` to this drawing. It keeps the shapes that both have,
    /// because a move changes few of them.
    pub(super) fn patch_container(&self, previous: &Self, container: &Element) {
        let has_same_scale = (self.size, self.unit) == (previous.size, previous.unit);
        let Some(svg) = container.first_element_child().filter(|_| has_same_scale) else {
            return container.set_inner_html(&self.to_markup());
        };
        if self.layers != previous.layers {
            while let Some(layer) = svg.next_element_sibling() {
                layer.remove();
            }
            _ = svg.insert_adjacent_html("afterend", &self.layers);
        }
        let (mut remaining, mut next_element) = (&self.shapes[..], svg.first_element_child());
        for previous_shape in &previous.shapes {
            let Some(element) = next_element else { break };
            next_element = element.next_element_sibling();
            match remaining.iter().position(|shape| shape == previous_shape) {
                None => element.remove(),
                Some(0) => remaining = &remaining[1..],
                Some(index) => {
                    _ = element.insert_adjacent_html("beforebegin", &remaining[..index].concat());
                    remaining = &remaining[index + 1..];
                }
            }
        }
        _ = svg.insert_adjacent_html("beforeend", &remaining.concat());
    }

    fn add_path(&mut self, class: &'static str, path_data: &str) {
        self.shapes.push(format!(r#"<path class="{class}" d="{path_data}"/>"#));
    }

    fn add_text(&mut self, class: &'static str, (x, y): Point, font_size: i32, text: &str) {
        self.shapes.push(format!(
            r#"<text class="{class}" x="{x}" y="{y}" font-size="{font_size}">{text}</text>"#
        ));
    }
}
