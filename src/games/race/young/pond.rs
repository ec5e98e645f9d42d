//! The young look's track: its stones, the hops over them, and the mascot.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Hop, Last, Rules, Way};
use on_target_session::preferences::Preference;

use super::animation::{Animation, HelpPath};
use super::pond_layout::PondLayout;
use crate::components::diagram::Diagram;
use crate::components::display_settings::use_display_settings;
use crate::components::drawing::{Drawing, Point};
use crate::components::mascot::MASCOT_SVG;
use crate::games::race::hint_text::list_hinted_stones;
use crate::games::race::narration::find_missed_hop;
use crate::games::race::track::{Scene, describe_scene};

/// A pond with more steps than this has the class `long`.
const MAX_SHORT_POND_LENGTH: u8 = 12;

#[derive(Clone, Copy, PartialEq)]
enum MarkerMotion {
    Idle,
    Hopping,
    Celebrating,
}

/// Renders the pond as `animation` has it.
#[component]
pub fn Pond(animation: Animation) -> impl IntoView {
    let (race, display_settings) = (animation.race, use_display_settings());
    let drawn_index = StoredValue::new(animation.marker_index.get_untracked());
    let description = move || {
        describe_scene(&Scene {
            position: race.get_position(),
            shows_total: race.shows_total(),
            stones: list_hinted_stones(race),
            alternative_hop: None,
        })
    };
    // A change to any other stored record must not redraw the pond, which would end a hop.
    let has_mascot = Memo::new(move |_| display_settings.is_enabled(Preference::CREATURE));
    let draw = Callback::new(move |size| {
        let marker_index = animation.marker_index.get();
        let previous_index = std::mem::replace(&mut *drawn_index.write_value(), marker_index);
        draw_pond(animation, size, previous_index + 1 == marker_index, has_mascot.get())
    });
    let is_long = race.settings().rules.length() > MAX_SHORT_POND_LENGTH;

    view! { <Diagram class=if is_long { "pond long" } else { "pond" } description draw /> }
}

fn draw_pond(animation: Animation, size: Point, is_hopping: bool, has_mascot: bool) -> Drawing {
    let (race, position) = (animation.race, animation.position.get());
    let (rules, shows_total) = (position.rules(), race.shows_total());
    let (target_index, marker_index) = (i32::from(rules.length()), animation.marker_index.get());
    let visible_index = if shows_total { marker_index.min(target_index + 1) } else { 0 };
    let missed_hop = find_missed_hop(race);
    let focus_index = missed_hop.map_or(visible_index, |hop| animation.to_index(hop.from));
    let has_overshoot = animation.to_index(position.total()) > target_index;
    let layout = PondLayout::new(target_index, focus_index, has_overshoot, size, rules.direction);
    let mut drawing = Drawing::new(size, get_font_size(&layout));
    let highlighted_totals = match race.is_over() {
        true => missed_hop.iter().map(|hop| hop.to).collect(),
        false => list_hinted_stones(race),
    };
    add_water(&mut drawing, &layout);
    add_stones(&mut drawing, &layout, rules, &highlighted_totals);
    if layout.last_index == target_index {
        add_target_sign(&mut drawing, &layout, rules.last);
    }
    let mut add_card_hop = |class, hop: Hop| {
        let (from, to) = (animation.to_index(hop.from), animation.to_index(hop.to));
        if let Some(point) = layout.add_hop(&mut drawing, class, from, to) {
            let (font_size, sign) = (get_font_size(&layout), get_sign(&layout));
            drawing.add_label(class, point, font_size, sign, hop.card.into());
        }
    };
    for hop in position.hops() {
        let is_replaced = missed_hop.is_some_and(|missed_hop| missed_hop.from == hop.from);
        if shows_total && animation.to_index(hop.to) <= marker_index && !is_replaced {
            add_card_hop(if hop.colour == Colour::Blue { "arc blue" } else { "arc red" }, hop);
        }
    }
    if let Some(hop) = missed_hop {
        add_card_hop("arc instead", hop);
    }
    if let Some(path) = animation.get_help_path().filter(|_| shows_total) {
        add_help_path(&mut drawing, &layout, &path);
    }
    let visible_range = layout.first_index..=layout.last_index + layout.overshoot;
    if shows_total && visible_range.contains(&visible_index) {
        let has_human_won =
            position.outcome().is_some_and(|it| race.settings().is_human(it.winner));
        let motion = match is_hopping {
            _ if has_human_won && marker_index >= target_index => MarkerMotion::Celebrating,
            true => MarkerMotion::Hopping,
            false => MarkerMotion::Idle,
        };
        add_marker(&mut drawing, &layout, visible_index, motion, has_mascot);
    }
    drawing
}

fn add_water(drawing: &mut Drawing, layout: &PondLayout) {
    let width = layout.stone_width;
    for row in 0..=layout.get_row(layout.last_index) {
        let [(start_x, y), (end_x, _)] =
            layout.get_row_bounds(row).map(|index| layout.get_point_in_row(row, index));
        let corner = (start_x.min(end_x) - width * 11 / 20, y - width * 21 / 50);
        let size = ((end_x - start_x).abs() + width * 11 / 10, width * 21 / 25);
        drawing.add_rectangle("water", corner, size, width * 21 / 50);
    }
}

fn add_stones(drawing: &mut Drawing, layout: &PondLayout, rules: &Rules, highlighted: &[i16]) {
    let width = layout.stone_width;
    for index in layout.first_index..=layout.last_index {
        let (total, (x, y)) = (rules.total_after(index as u8), layout.get_point(index));
        let class = match (index == i32::from(rules.length()), rules.last) {
            (true, Last::Wins) => "pad goal",
            (true, Last::Loses) => "pad barred",
            (false, _) if highlighted.contains(&total) => "pad gold",
            (false, _) => "pad",
        };
        let font_size = width * if total > 99 { 3 } else { 4 } / 11;
        drawing.add_ellipse(class, (x, y), (width * 21 / 50, width * 8 / 25));
        drawing.add_label(class, (x, y + width / 8), font_size, "", total.into());
    }
}

/// Adds a flag if reaching the target wins, and a no-entry sign if it loses.
fn add_target_sign(drawing: &mut Drawing, layout: &PondLayout, last: Last) {
    let ((x, y), width) = (layout.get_point(layout.last_index), layout.stone_width);
    let top = y - (layout.row_height - width / 2).min(width * 6 / 5);
    drawing.add_line("pole", (x, y - width * 8 / 25), (x, top));
    match last {
        Last::Wins => {
            let tip = (x + layout.x_direction * width / 2, top + width / 6);
            drawing.add_triangle("flag", [(x, top), tip, (x, top + width / 3)]);
        }
        Last::Loses => {
            let centre_y = top + width / 5;
            drawing.add_circle("no-entry", (x, centre_y), width / 4);
            drawing.add_line("no-entry", (x - width / 7, centre_y), (x + width / 7, centre_y));
        }
    }
}

fn add_help_path(drawing: &mut Drawing, layout: &PondLayout, path: &HelpPath) {
    for (&[from, to], count) in path.indices.array_windows().zip(1..) {
        let Some(point) = layout.add_hop(drawing, "arc instead", from, to) else { continue };
        let (prefix, value) = match path.method {
            // The student must supply the last number of the count.
            Way::Count if path.indices.last() == Some(&to) => continue,
            Way::Count | Way::Told => ("", count),
            Way::ThroughTen(_) | Way::TensFirst(_) => (get_sign(layout), (to - from).into()),
        };
        drawing.add_label("arc instead", point, get_font_size(layout), prefix, value);
    }
}

/// Adds the mascot at `index` or, unless `has_mascot`, a plain counter.
fn add_marker(
    drawing: &mut Drawing,
    layout: &PondLayout,
    index: i32,
    motion: MarkerMotion,
    has_mascot: bool,
) {
    let ((x, y), width) = (layout.get_point(index), layout.stone_width);
    let base = if index > layout.last_index { y + width / 3 } else { y - width / 4 };
    let (layer_class, start_offset, mascot_class) = match motion {
        MarkerMotion::Celebrating => ("bouncing", 0, "frog cheering"),
        MarkerMotion::Hopping => ("hopping", -layout.x_direction * width, "frog"),
        MarkerMotion::Idle => ("sitting", 0, "frog"),
    };
    drawing.add_layer(layer_class, start_offset, |layer| match has_mascot {
        true => layer.add_figure(mascot_class, MASCOT_SVG, (x, base), width * 9 / 10),
        false => layer.add_circle("marker", (x, base - width / 5), width / 5),
    });
}

fn get_font_size(layout: &PondLayout) -> i32 {
    layout.stone_width * 3 / 10
}

fn get_sign(layout: &PondLayout) -> &'static str {
    if layout.x_direction > 0 { "+" } else { "−" }
}
