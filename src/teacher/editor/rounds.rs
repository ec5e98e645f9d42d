//! The editor's list of rounds.

use leptos::prelude::*;
use on_target_formats::activity::{Activity, MAX_ROUNDS};
use on_target_formats::link::{GameLink, PuzzleSource};
use on_target_session::Device;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::state::{EditorState, use_editor};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::ToolButton;
use crate::components::dialog::{DialogHandle, use_dialog};
use crate::components::icon::{Glyph, Icon};
use crate::games::{describe_link, get_presenter_function, render_settings};
use crate::i18n::join_with_dots;
use crate::platform::device::{BrowserDevice, use_device};
use crate::play::settings::SettingsPurpose;

/// A round's tools, in their order on screen.
#[derive(Clone, Copy)]
enum Tool {
    Edit,
    Preview,
    MoveUp,
    MoveDown,
    Duplicate,
    Remove,
}

/// The text of a round's row.
#[derive(Clone, Default, PartialEq)]
struct RoundText {
    name: String,
    details: String,
    /// The label of the button that toggles the seed. It is `None` if the link gives the puzzle.
    seed_label: Option<&'static str>,
    warning: Option<String>,
}

/// The edits of the round at `index`.
#[derive(Clone, Copy)]
struct RoundActions {
    index: usize,
    editor: EditorState,
    device: BrowserDevice,
    announcer: Announcer,
    dialog: DialogHandle,
}

/// Renders a row for each round. Rows are keyed by index, so an edit preserves focus.
#[component]
pub fn RoundList() -> impl IntoView {
    let editor = use_editor();

    view! {
        <ol class="round-list">
            <For each=move || 0..editor.count_rounds() key=|index| *index let:index>
                <RoundRow index />
            </For>
        </ol>
    }
    .into_any()
}

/// Renders whichever round is at `index`, with its tools.
#[component]
fn RoundRow(index: usize) -> impl IntoView {
    let (editor, number) = (use_editor(), index + 1);
    let actions = RoundActions {
        index,
        editor,
        device: use_device(),
        announcer: use_announcer(),
        dialog: use_dialog(),
    };
    let link = Memo::new(move |_| actions.get_link());
    let text = Memo::new(move |_| link.read().as_ref().map(describe_round).unwrap_or_default());
    let format_heading = move || format!("{number}. {}", text.read().name);
    let render_seed_icon = move || {
        let has_seed = link.read().as_ref().is_some_and(|link| link.seed.is_some());
        view! { <Icon glyph=if has_seed { Glyph::CHECK } else { Glyph::SHUFFLE } /> }
    };
    let save_round = Callback::new(move |link| actions.replace_round(link));
    let render_tool = move |(tool, glyph, label): (Tool, Glyph, String)| {
        view! {
            <ToolButton
                glyph
                label
                is_disabled=move || !actions.is_tool_enabled(tool)
                on_click=move || actions.apply_tool(tool, save_round)
            />
        }
    };
    let tools = [
        (Tool::Edit, Glyph::SETTINGS, t!(teach_change, number)),
        (Tool::Preview, Glyph::PLAY, t!(teach_preview, number)),
        (Tool::MoveUp, Glyph::UP, t!(teach_move_up, number)),
        (Tool::MoveDown, Glyph::DOWN, t!(teach_move_down, number)),
        (Tool::Duplicate, Glyph::COPY, t!(teach_duplicate, number)),
        (Tool::Remove, Glyph::CLOSE, t!(teach_remove, number)),
    ];

    view! {
        <li>
            <div class="work round">
                <div class="grow">
                    <p class="bold" prop:textContent=format_heading />
                    <span class="soft" prop:textContent=move || text.read().details.clone() />
                </div>
                <Show when=move || text.read().seed_label.is_some()>
                    <button type="button" class="option" on:click=move |_| actions.toggle_seed()>
                        {render_seed_icon}
                        <span prop:textContent=move || text.read().seed_label.unwrap_or_default() />
                    </button>
                </Show>
                <div class="row tools">{tools.map(render_tool)}</div>
                <Show when=move || text.read().warning.is_some()>
                    <p
                        class="note"
                        role="alert"
                        prop:textContent=move || text.get().warning.unwrap_or_default()
                    />
                </Show>
            </div>
        </li>
    }
    .into_any()
}

impl RoundActions {
    /// It is `None` while the row of a removed round is still mounted.
    fn get_link(self) -> Option<GameLink> {
        self.editor.activity.read().rounds.get(self.index).cloned()
    }

    fn is_tool_enabled(self, tool: Tool) -> bool {
        match tool {
            Tool::Edit | Tool::Preview | Tool::Remove => true,
            Tool::MoveUp => self.index > 0,
            Tool::MoveDown => self.index + 1 < self.editor.count_rounds(),
            Tool::Duplicate => self.editor.count_rounds() < MAX_ROUNDS,
        }
    }

    /// `save_round` receives the result of the settings dialog.
    fn apply_tool(self, tool: Tool, save_round: Callback<GameLink>) {
        let Some(link) = self.get_link() else { return };
        let (index, number) = (self.index, self.index + 1);
        match tool {
            Tool::Edit => self.dialog.open_dialog(t!(teach_round_settings), move || {
                render_settings(link.clone(), SettingsPurpose::Round(save_round))
            }),
            Tool::Preview => {
                let (title, rounds) = (t!(teach_preview_title, number), vec![link]);
                self.editor.open_preview(Activity { title, rounds, ..self.editor.activity.get() });
            }
            Tool::MoveUp => self.move_round(index - 1, tool),
            Tool::MoveDown => self.move_round(index + 1, tool),
            Tool::Duplicate => {
                // With the same seed, the copy would repeat an answer that students have seen.
                let seed = link.seed.is_some().then(|| self.device.generate_seed());
                self.editor.activity.write().rounds.insert(index + 1, link.with_seed(seed));
                self.announcer.announce(&t!(teach_duplicated, number));
            }
            Tool::Remove => {
                self.editor.activity.write().rounds.remove(index);
                self.announcer.announce(&t!(teach_removed, number));
                focus_tool(index.min(self.editor.count_rounds().saturating_sub(1)), tool);
            }
        }
    }

    fn replace_round(self, link: GameLink) {
        if let Some(round) = self.editor.activity.write().rounds.get_mut(self.index) {
            *round = link;
        }
        self.announcer.announce(&t!(teach_changed, number = self.index + 1));
    }

    fn toggle_seed(self) {
        if let Some(link) = self.get_link() {
            let seed = link.seed.is_none().then(|| self.device.generate_seed());
            self.replace_round(link.with_seed(seed));
        }
    }

    /// The rows do not move, so focus is moved to `tool` in the round's new row.
    fn move_round(self, new_index: usize, tool: Tool) {
        let (number, up) = (self.index + 1, new_index < self.index);
        self.editor.activity.write().rounds.swap(self.index, new_index);
        self.announcer.announce(&t!(teach_moved, number, up));
        focus_tool(new_index, tool);
    }
}

fn describe_round(link: &GameLink) -> RoundText {
    let description = describe_link(link);
    let given_puzzle = get_presenter_function!(link, format_given_puzzle)(link);
    let clock = link.clock.map(|seconds| t!(teach_clock, seconds = seconds.to_string()));
    RoundText {
        name: description.name,
        details: join_with_dots(&[
            &given_puzzle.unwrap_or(description.summary),
            if link.is_young() { t!(teach_young) } else { "" },
            if link.hints { "" } else { t!(teach_no_hints) },
            &clock.unwrap_or_default(),
        ]),
        seed_label: match link.get_puzzle_source() {
            PuzzleSource::Link => None,
            _ if link.seed.is_none() => Some(t!(teach_fresh)),
            PuzzleSource::Seed => Some(t!(teach_same)),
            PuzzleSource::SeedAndPicks => Some(t!(teach_same_if_alike)),
        },
        warning: get_presenter_function!(link, format_round_warning)(link),
    }
}

/// Focuses `tool` in the row at `index`, and scrolls to it if necessary.
fn focus_tool(index: usize, tool: Tool) {
    let (row_number, tool_number) = (index + 1, tool as usize + 1);
    let selector =
        format!(".round-list > :nth-child({row_number}) .tools > :nth-child({tool_number})");
    if let Ok(Some(button)) = document().query_selector(&selector) {
        _ = button.unchecked_ref::<HtmlElement>().focus();
    }
}
