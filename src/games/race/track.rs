//! The number line, with its hops, stones, flag and marker.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Game, Hop};

use super::track_layout::{Segment, TrackLayout};
use super::wording::format_totals;
use crate::components::diagram::Diagram;
use crate::components::drawing::{Drawing, Point};
use crate::i18n::{format_number, get_colour_name, join_sentences};

/// A track with more steps than this has the class `long`.
const MAX_SHORT_TRACK_LENGTH: u8 = 40;

/// What a track shows.
#[derive(Clone)]
pub struct Scene {
    pub position: Arc<Game>,
    /// If false, there is no marker and there are no hops.
    pub shows_total: bool,
    /// The totals that are highlighted.
    pub stones: Vec<i16>,
    /// A hop that is suggested, and was not played.
    pub alternative_hop: Option<Hop>,
}

/// Renders `scene`. A change that adds exactly one card is animated.
#[component]
pub fn Track(scene: Signal<Scene>) -> impl IntoView {
    let initial_position = untrack(|| scene.get().position);
    let is_long = initial_position.rules().length() > MAX_SHORT_TRACK_LENGTH;
    let drawn_card_count = StoredValue::new(initial_position.cards().len());
    let draw = Callback::new(move |size| {
        let scene = scene.get();
        let card_count = scene.position.cards().len();
        let previous_count = std::mem::replace(&mut *drawn_card_count.write_value(), card_count);
        draw_track(&scene, size, previous_count + 1 == card_count)
    });

    view! {
        <Diagram
            class=if is_long { "track long" } else { "track" }
            description=move || describe_scene(&scene.get())
            draw
        />
    }
}

/// Draws `scene` within `size`. If `is_animated`, the marker travels along the latest hop.
pub fn draw_track(scene: &Scene, size: Point, is_animated: bool) -> Drawing {
    let rules = scene.position.rules();
    let hops = if scene.shows_total { scene.position.hops() } else { Vec::new() };
    let to_index = |total: i16| i32::from(rules.travelled_to(total));
    let target_index = i32::from(rules.length());
    let marker_index = scene.shows_total.then(|| to_index(scene.position.total()));
    let length = target_index.max(marker_index.unwrap_or(0));
    let layout = TrackLayout::new(length, size, rules.direction);
    let points = layout.list_points();
    let mut drawing = Drawing::new(size, layout.font_size);
    for segment in layout.list_segments(0, target_index) {
        drawing.add_line("rail", segment.from, segment.to);
    }
    let flag = points.iter().find(|it| it.0 == target_index).map_or((0, 0), |it| it.1);
    // Where the animated hop lands, and the horizontal offset that it starts from.
    let mut animation = None;
    for (hop_index, hop) in hops.iter().chain(&scene.alternative_hop).enumerate() {
        let is_alternative = hop_index == hops.len();
        let (rail_class, arc_class) = match hop.colour {
            _ if is_alternative => ("rail instead", "arc instead"),
            Colour::Blue => ("rail blue", "arc blue"),
            Colour::Red => ("rail red", "arc red"),
        };
        let segments = layout.list_segments(to_index(hop.from), to_index(hop.to));
        segments.iter().for_each(|it| drawing.add_line(rail_class, it.from, it.to));
        if is_animated && hop_index + 1 == hops.len() {
            animation = segments.last().map(|it| (it.to, it.from.0 - it.to.0));
            drawing.add_layer("latest", 0, |it| add_hop(it, &layout, arc_class, &segments, flag));
        } else if is_alternative && Some(to_index(hop.from)) != marker_index {
            // The race continued from there, so this arc stays below the hops that were played.
            for Segment { from, to, .. } in segments {
                let control_point = ((from.0 + to.0) / 2, from.1 - layout.font_size * 3 / 2);
                drawing.add_curve(arc_class, [from, control_point, to]);
            }
        } else {
            add_hop(&mut drawing, &layout, arc_class, &segments, flag);
        }
    }
    let is_stone =
        |index| index <= target_index && scene.stones.iter().any(|&it| to_index(it) == index);
    let centres: Vec<Point> = points.iter().map(|&(_, point)| point).collect();
    drawing.add_dots("dot", &centres, (layout.stone_radius / 3).max(2));
    add_flag(&mut drawing, &layout, flag);
    for &(_, point) in points.iter().filter(|it| is_stone(it.0)) {
        drawing.add_circle("stone", point, layout.stone_radius);
    }
    // Where labels would overlap, the lowest rank is drawn.
    let get_rank = |index: i32| match index {
        _ if index == target_index => Some(0),
        _ if is_stone(index) => Some(1),
        _ if Some(index) == marker_index => Some(2),
        _ => (i32::from(rules.total_after(index as u8)) % layout.label_interval == 0).then_some(3),
    };
    // The position and half-width of each label that has been drawn.
    let mut labels: Vec<(Point, i32)> = Vec::new();
    for rank in 0..4 {
        for &(index, (x, y)) in points.iter().filter(|it| get_rank(it.0) == Some(rank)) {
            let total = rules.total_after(index as u8);
            let character_count = format_number(total).chars().count() as i32;
            let half_width = layout.font_size * character_count * 33 / 100;
            let overlaps = |&(other, other_half_width): &(Point, i32)| {
                other.1 == y && (other.0 - x).abs() <= other_half_width + half_width
            };
            if labels.iter().any(overlaps) {
                continue;
            }
            labels.push(((x, y), half_width));
            let class = match index {
                _ if is_stone(index) => "stone",
                _ if index > target_index => "past",
                _ if index == target_index || Some(index) == marker_index => "bold",
                _ => "",
            };
            let baseline = y + layout.stone_radius + layout.font_size + 1;
            drawing.add_label(class, (x, baseline), layout.font_size, "", total.into());
        }
    }
    for &(_, point) in points.iter().filter(|it| Some(it.0) == marker_index) {
        let add_marker = |it: &mut Drawing| it.add_circle("marker", point, layout.stone_radius - 1);
        match animation {
            Some((end, offset)) if end == point => drawing.add_layer("hopping", offset, add_marker),
            _ => add_marker(&mut drawing),
        }
    }
    drawing
}

/// Returns the accessible name of a picture of `scene`.
pub fn describe_scene(scene: &Scene) -> String {
    let rules = scene.position.rules();
    let line = t!(race_line, start = rules.start, target = rules.target);
    let hop = scene.position.hops().pop().filter(|_| scene.shows_total).map(|hop| {
        t!(race_hopped, colour = get_colour_name(hop.colour), from = hop.from, to = hop.to)
    });
    let stones = (!scene.stones.is_empty())
        .then(|| t!(race_stones_on, stones = format_totals(&scene.stones)));
    join_sentences(&[&line, &hop.unwrap_or_default(), &stones.unwrap_or_default()])
}

/// Adds one parabola with one label. If it wraps, it continues at the same height in the next row.
fn add_hop(
    drawing: &mut Drawing,
    layout: &TrackLayout,
    class: &'static str,
    segments: &[Segment],
    flag: Point,
) {
    let Some((first, last)) = segments.first().zip(segments.last()) else { return };
    let (start_index, card) = (first.indices.0, last.indices.1 - first.indices.0);
    let (font_size, x_direction) = (layout.font_size, layout.get_x_direction());
    let height = layout.arc_height.min(font_size / 2 + card * layout.get_step_width() / 3);
    // If `a == b`, the parabola's height there. Otherwise, that of the control point between them.
    let get_height =
        |a: i32, b: i32| 2 * height * (a * (card - b) + b * (card - a)) / (card * card);
    for &Segment { indices, from, to } in segments {
        let (a, b) = (indices.0 - start_index, indices.1 - start_index);
        let base = from.1 - font_size / 3;
        let control_point = ((from.0 + to.0) / 2, base - get_height(a, b));
        let (start, end) = ((from.0, base - get_height(a, a)), (to.0, base - get_height(b, b)));
        drawing.add_curve(class, [start, control_point, end]);
        let fits_label = card * layout.get_step_width() >= 16 && layout.row_height >= 52;
        if fits_label && (2 * a + 1..=2 * b).contains(&card) {
            let x = from.0 + (to.0 - from.0) * (card - 2 * a) / (2 * (b - a));
            let is_at_flag = from.1 == flag.1
                && (x - flag.0 - x_direction * font_size / 2).abs() < font_size * 3 / 2;
            let top = base - if is_at_flag { layout.arc_height } else { height };
            let sign = if x_direction > 0 { "+" } else { "−" };
            drawing.add_label(class, (x, top - font_size / 3), font_size, sign, card.into());
        }
    }
}

/// The flag is no taller than a hop, so that a label fits above it. It points away from the track.
fn add_flag(drawing: &mut Drawing, layout: &TrackLayout, (x, y): Point) {
    let pole_height = layout.arc_height + layout.font_size / 3;
    let flag_height = (pole_height - layout.stone_radius).clamp(6, layout.font_size);
    let top = y - pole_height;
    drawing.add_line("pole", (x, y), (x, top));
    let tip = (x + layout.get_x_direction() * flag_height * 5 / 4, top + flag_height / 2);
    drawing.add_triangle("flag", [(x, top), tip, (x, top + flag_height)]);
}
