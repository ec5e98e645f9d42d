//! The frame of every game, and the controls that every game has.

use leptos::prelude::*;
use on_target_formats::link::GameLink;
use on_target_session::Input;
use on_target_session::preferences::Preference;

use super::presenter::GameDescription;
use super::session::{Sequence, use_session};
use super::settings::SettingsPurpose;
use super::sharing::{ShareConfig, SharePuzzle};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button, ToolButton};
use crate::components::clock::ClockDial;
use crate::components::dialog::DialogButton;
use crate::components::display_settings::use_display_settings;
use crate::components::icon::{Glyph, Icon};
use crate::components::lazy::Lazy;
use crate::components::offline::UpdateOffer;
use crate::components::preferences::ComfortSettings;
use crate::components::screen::{BackLink, Screen};
use crate::platform::chunks::lazy_chunk;
use crate::platform::speech::is_speech_supported;

lazy_chunk!(const COMFORT in idle: fn() -> AnyView = || ComfortSettings().into_any());
lazy_chunk!(const SHARE in idle: fn(ShareConfig) -> AnyView =
    |config| view! { <SharePuzzle config /> }.into_any());

/// Renders the screen of the session in context, with the header that its owner needs.
#[component]
pub fn GameScreen(
    /// As for `Screen`. If it contains `young`, the header has no button to repeat speech.
    class: &'static str,
    #[prop(into)] title: String,
    /// The settings in a few words, for free play.
    #[prop(optional, into)]
    subtitle: ViewFnOnce,
    /// The link out of free play. The default leads to the home screen.
    #[prop(optional, into)]
    back_link: Option<ViewFnOnce>,
    /// The label of the undo button, if there is one.
    #[prop(default = None)]
    undo_label: Option<&'static str>,
    /// What is spoken as the screen opens.
    #[prop(into)]
    introduction: String,
    instructions: Vec<String>,
    render_settings: fn(GameLink, SettingsPurpose) -> AnyView,
    describe_link: fn(&GameLink) -> GameDescription,
    /// Takes the session's link with its seed, and returns a link to exactly this puzzle.
    #[prop(optional, into)]
    to_exact_link: Option<Callback<GameLink, GameLink>>,
    /// Whether two people share the device, and so may sit face to face.
    #[prop(optional)]
    has_two_players: bool,
    children: Children,
) -> impl IntoView {
    let session = use_session();
    use_announcer().speak_introduction(&introduction);
    let repeat_button = (!class.contains("young")).then(RepeatSpeechButton).into_any();
    let undo_button = undo_label.map(|label| view! { <UndoButton label /> }).into_any();
    let help_button = view! { <HelpButton instructions /> }.into_any();

    let (heading, leading, subtitle, tools, overflow_tools) = match session.get_sequence() {
        Some(sequence) => {
            let Sequence { leading, tools, progress, topic, .. } = &*sequence;
            let subtitle = view! {
                <span class="chip progress">{progress.clone()}</span>
                <span class="chip">{topic.map_or(title, String::from)}</span>
            };
            let overflow_tools = view! {
                {repeat_button}
                {help_button}
                {tools.run()}
                <DialogButton glyph=Glyph::SETTINGS label=t!(settings_comfort)>
                    <Lazy chunk=COMFORT children=|render| render() />
                </DialogButton>
            };
            let heading = sequence.title.clone();
            (heading, leading.run(), subtitle.into_any(), undo_button, overflow_tools.into_any())
        }
        None => {
            let leading =
                back_link.map_or_else(|| view! { <BackLink /> }.into_any(), ViewFnOnce::run);
            let tools = view! {
                {undo_button}
                <DialogButton glyph=Glyph::SETTINGS label=t!(settings)>
                    {render_settings(session.get_session().link().clone(), SettingsPurpose::Play(session))}
                </DialogButton>
            };
            let config =
                ShareConfig { title: title.clone(), describe_link, to_exact_link, has_two_players };
            let config = StoredValue::new(config);
            let overflow_tools = view! {
                {repeat_button}
                {help_button}
                <DialogButton glyph=Glyph::SHARE label=t!(share) title=t!(game_share)>
                    <Lazy chunk=SHARE let:render>{render(config.get_value())}</Lazy>
                </DialogButton>
            };
            (title, leading, subtitle.run(), tools.into_any(), overflow_tools.into_any())
        }
    };

    view! {
        <Screen
            class
            title=heading
            leading=|| leading
            subtitle=|| subtitle
            tools=|| tools
            overflow_tools=|| overflow_tools
            offers_full_screen=true
            children
        />
    }
}

/// Renders the session's clock, if it has one.
#[component]
pub fn SessionClock() -> impl IntoView {
    let session = use_session();
    session.clock.get_untracked().map(|initial_clock| {
        view! {
            <ClockDial
                clock=move || session.clock.get().unwrap_or(initial_clock)
                on_toggle_pause=move || session.send_input(Input::TogglePause)
            />
        }
    })
}

/// Renders what follows a finished game: another puzzle in free play, or else the owner's next step.
#[component]
pub fn NextStep(
    /// The label of the button in free play.
    play_again_label: &'static str,
) -> impl IntoView {
    let session = use_session();
    if let Some(sequence) = session.get_sequence() {
        return sequence.next_step.run();
    }
    let play_again = move || {
        session.update_free_play(&|free_play, session, device| {
            Some(free_play.play_again(session, device))
        });
    };
    let is_young = session.get_session().link().is_young();
    let picture: Children = Box::new(|| view! { <Icon glyph=Glyph::REPEAT /> }.into_any());

    view! {
        <Button
            label=play_again_label
            appearance=Appearance::Primary
            class=if is_young { "disc play-again" } else { "play-again" }
            test_id="again"
            on_click=play_again
            nostrip:children=is_young.then_some(picture)
        />
        {(!is_young).then(UpdateOffer)}
    }
    .into_any()
}

#[component]
fn RepeatSpeechButton() -> impl IntoView {
    let (settings, announcer) = (use_display_settings(), use_announcer());

    view! {
        <Show when=move || settings.is_enabled(Preference::READ_ALOUD) && is_speech_supported()>
            <ToolButton
                glyph=Glyph::SPEAKER
                label=t!(say_again)
                test_id="say-again"
                on_click=move || announcer.repeat_narration()
            />
        </Show>
    }
}

#[component]
fn UndoButton(label: &'static str) -> impl IntoView {
    let session = use_session();

    view! {
        <ToolButton
            glyph=Glyph::UNDO
            label
            test_id="undo"
            is_disabled=move || !session.get_session().may_undo()
            on_click=move || session.send_input(Input::Undo)
        />
    }
}

#[component]
fn HelpButton(instructions: Vec<String>) -> impl IntoView {
    let instructions = StoredValue::new(instructions);
    let render_item = |text: String| view! { <li><p>{text}</p></li> };

    view! {
        <DialogButton glyph=Glyph::HELP label=t!(game_how_to_play)>
            <ol class="how">{instructions.get_value().into_iter().map(render_item).collect_view()}</ol>
        </DialogButton>
    }
}
