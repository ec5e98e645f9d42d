//! Countdown's implementation of [`Game`], which delegates to the sibling modules.

use on_target_engine::Colour;
use on_target_engine::countdown::{self, Move, Refusal};
use on_target_engine::letters::{self, Dictionary};
use on_target_engine::marks::Mark;
use on_target_formats::daily::DailyOutcome;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::GameLink;
use on_target_formats::save::{Action, Entry, Panel};

use super::input::{CountdownError, CountdownInput, CountdownUi};
use super::model::Countdown;
use super::records::record_score;
use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::intent::{Actor, Intent, MoveEffect};
use crate::state::SessionState;

impl Game for Countdown {
    type Settings = CountdownSettings;
    type Position = countdown::Game;
    type Move = Move;
    type Ui = CountdownUi;
    type Input = CountdownInput;

    fn start(settings: &CountdownSettings, seed: &str) -> Self {
        Self::new(settings, seed)
    }

    fn position(&self) -> &countdown::Game {
        &self.position
    }

    fn apply_move(
        &mut self,
        game_move: &mut Move,
        state: &SessionState,
        dictionary: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        self.play_move(game_move, state, dictionary)
    }

    fn observe_entry(&mut self, entry: &Entry) {
        self.track_entry(entry);
    }

    fn list_moves(&self) -> Vec<Move> {
        self.position.moves().to_vec()
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn has_begun(&self) -> bool {
        self.position.moves().iter().any(|game_move| *game_move != Move::DealConundrum)
    }

    fn compute_mark(&self, dictionary: Option<&Dictionary>) -> Option<Mark> {
        countdown::marks::compute_mark(self.round(), dictionary)
    }

    fn get_turn(&self) -> Option<Colour> {
        self.round().phase().player()
    }

    fn is_human(&self, seat: Colour) -> bool {
        seat == Colour::Blue || self.position.opponent() == countdown::Opponent::Human
    }

    fn get_actor(game_move: &Move) -> Actor {
        if let &Move::Buzz(seat) = game_move { Actor::Seat(seat) } else { Actor::Active }
    }

    fn may_play(view: GameView<Self>, game_move: &Move) -> bool {
        view.is_move_allowed(game_move)
    }

    /// Undoing a step is itself a move.
    fn get_undo_action(view: GameView<Self>) -> Option<Action> {
        let has_step = !view.round().working()?.moves().is_empty();
        (has_step && view.may_answer()).then(|| Action::from_move(&Move::Undo))
    }

    fn survives_turn_change(game_move: &Move) -> bool {
        *game_move == Move::Reveal
    }

    fn is_blocked_word(error: &MoveError) -> bool {
        error.downcast_ref()
            == Some(&CountdownError::Move(Refusal::Word(letters::Refusal::Blocked)))
    }

    fn submit(view: GameView<Self>, context: InputContext) -> Intent {
        match view.round().working() {
            Some(_) => view.submit_method(context),
            None => Intent::play(&Move::Word(view.ui.text.clone())),
        }
    }

    fn handle_input(
        view: GameView<Self>,
        input: &CountdownInput,
        _: &mut CountdownUi,
        context: InputContext,
    ) -> Intent {
        match input {
            &CountdownInput::PressKey(key) => view.press_key(key),
            &CountdownInput::ToggleBrackets(pair) => view.toggle_brackets(pair),
            CountdownInput::Declare(text) => {
                let to_move = |value: i64| Move::Declare(value.max(0) as u64);
                Intent::play_number(context.normalize_numbers(text), to_move, false)
            }
        }
    }

    fn may_show_panel(view: GameView<Self>, panel: Panel) -> bool {
        panel == Panel::FinalScores && view.position().programme().is_match() && view.is_over()
    }

    fn count_hint_stages(view: GameView<Self>, dictionary: Option<&Dictionary>) -> u8 {
        view.list_hints(dictionary).len() as u8
    }

    fn get_hint_subject(view: GameView<Self>) -> String {
        view.format_typed_working()
    }

    fn is_timed(&self) -> Option<bool> {
        Some(self.is_thinking_phase())
    }

    fn get_due_move(view: GameView<Self>, dictionary: Option<&Dictionary>) -> Option<(Move, u32)> {
        view.get_automatic_move(dictionary)
    }

    fn get_answer_time_ms(view: GameView<Self>) -> Option<u32> {
        view.get_buzz_time_ms()
    }

    fn get_timeout_move(view: GameView<Self>) -> Option<Move> {
        view.is_out_of_time().then_some(Move::TimeUp)
    }

    /// After a buzz, a complete word counts even without Enter.
    fn get_timeout_answer(view: GameView<Self>, dictionary: Option<&Dictionary>) -> Option<Move> {
        let answer = view.buzz.map(|_| Move::Word(view.ui.text.clone()))?;
        view.try_move(answer.clone(), dictionary).is_ok().then_some(answer)
    }

    fn is_clock_move(view: GameView<Self>, game_move: &Move) -> bool {
        let has_clock = view.state.link.clock.is_some();
        match *game_move {
            Move::TimeUp => has_clock || view.buzz.is_some(),
            Move::Buzz(seat) => has_clock && view.round().is_computer(seat),
            _ => false,
        }
    }

    fn record_result(view: GameView<Self>, _: bool, device: &dyn Device) -> Option<DailyOutcome> {
        Some(record_score(view.position(), device))
    }

    fn adapt_next_link(link: GameLink) -> GameLink {
        let settings = link.settings().map(CountdownSettings::without_given_tiles);
        settings.map(|settings| link.with_settings(settings)).unwrap_or(link)
    }

    fn needs_restart_confirmation(&self) -> bool {
        self.position.programme().is_match()
    }
}
