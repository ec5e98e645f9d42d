//! The log is authoritative: after any inputs, it replays to the same session.

use on_target_engine::countdown::Move;
use on_target_engine::guess::Reply;
use on_target_engine::letters::Pile;
use on_target_engine::numbers::{self, Operation};
use on_target_engine::race::Opening;
use on_target_engine::{Colour, SeededRng};
use on_target_formats::games::guess::GuessMove;
use on_target_formats::games::race::{RaceMove, TaskMove};
use on_target_formats::save::{Action, Panel, SavedGame, SavedUi, decode_record, encode_record};
use on_target_session::games::countdown::CountdownInput;
use on_target_session::games::race::PlanInput;
use on_target_session::{Device, Input, Purpose, Session, Timer, UiInput};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{
    METHOD, NUMBERS, Tab, assert_same_position, choose_next_input, parse_link,
};

pub const GAMES: [&str; 19] = [
    "race",
    "race?challenge=twenty-two&red=human&clock=10",
    "race?challenge=nim-7&blue=easy&red=human&clock=10",
    "guess?from=-50&to=50&clock=10",
    "guess?from=1&to=100&range=hide&host=devious",
    "guess?from=1&to=100&guesser=computer",
    "numbers?tiles=100,25,6,7,3,9&target=632&clock=30",
    "numbers?junior=20&opponent=easy",
    "letters",
    "letters?letters=gnailterx&opponent=human&clock=30",
    "conundrum?letters=lesscount&opponent=human&clock=30",
    "conundrum?opponent=hard&clock=30",
    "match?opponent=human",
    "match?opponent=medium",
    "race?ask=total&total=hide&start=8&red=human",
    "race?ask=left&look=young&challenge=nim-7&speak=on",
    "race?task=first",
    "race?task=prove&challenge=no-two",
    "race?task=rule",
];

fn pick_one<T: Clone>(choices: &[T], rng: &mut SeededRng) -> T {
    rng.pick(choices).unwrap().clone()
}

pub fn choose_random_input(rng: &mut SeededRng) -> Input {
    let texts = [
        "",
        " ",
        "7",
        "-3",
        "632",
        "1,000",
        "2.5",
        METHOD,
        "100 + 25",
        "6/0",
        "Triangle",
        "rat",
        "glarn",
        "countless",
        "a,b%c_&=",
        "数学",
        "99999999999999999999999",
    ];
    let text = pick_one(&texts, rng).to_owned();
    let (small, colour, flag) = (rng.below(8), pick_one(&Colour::BOTH, rng), rng.chance(30));
    let operations = [Operation::Add, Operation::Subtract, Operation::Multiply, Operation::Divide];
    let step = numbers::Move {
        first: rng.below(7) as usize,
        operation: pick_one(&operations, rng),
        second: rng.below(7) as usize,
    };
    let panels = [Panel::Game, Panel::Review, Panel::Plan, Panel::Verdict, Panel::FinalScores];
    let inputs = [
        Input::from_seat(colour, RaceMove::Card(small as u8)),
        Input::from(RaceMove::Card(pick_one(&[1, 2, 200], rng))),
        Input::from(RaceMove::Starter(colour)),
        Input::from(GuessMove(i64::from(rng.below(200)) - 60)),
        Input::from(pick_one(&[Reply::Higher, Reply::Lower], rng)),
        Input::from(RaceMove::Sum(small.into())),
        Input::from(pick_one(
            &[
                TaskMove::Opening(Opening::First(small as u8)),
                TaskMove::NextRace,
                TaskMove::Gap(text.clone()),
            ],
            rng,
        )),
        Input::Ui(UiInput::SetText(text.clone())),
        Input::Submit,
        Input::Action(Action::Rejected(text.clone())),
        Input::from(CountdownInput::Declare(text.clone())),
        Input::Undo,
        Input::Action(Action::RewindTo(small as usize)),
        Input::Hint,
        Input::Ui(UiInput::CloseHint),
        Input::TogglePause,
        Input::Ui(UiInput::ShowPanel(pick_one(&panels, rng))),
        Input::Ui(UiInput::ShowPanel(Panel::Game)),
        Input::from(PlanInput::ToggleStone(small as i16 - 1)),
        Input::from(PlanInput::SetGoesSecond(flag)),
        Input::Ui(UiInput::SetCovered(flag)),
        Input::Timer(Timer::Move),
        Input::Timer(Timer::Clock),
        Input::DictionaryLoaded,
        Input::from(Move::Large(small)),
        Input::from(Move::Vowels(small as usize)),
        Input::from(Move::Pick(pick_one(&[Pile::Vowel, Pile::Consonant], rng))),
        Input::from(Move::Step(step)),
        Input::from(Move::Method(text.clone())),
        Input::from(Move::Word(text.clone())),
        Input::from(Move::Appeal(text)),
        Input::from(Move::Allow(flag)),
        Input::from(Move::Buzz(colour)),
        Input::from(pick_one(&[Move::Pass, Move::TimeUp, Move::DealConundrum], rng)),
    ];
    pick_one(&inputs, rng)
}

/// Sends random inputs, then checks each prefix of the log against the game as it then stood.
fn play_random_inputs(text: &str, purpose: Purpose, seed: &str) -> usize {
    let (device, link, mut rng) = (FakeDevice::new(), parse_link(text), SeededRng::new(seed, text));
    let resume = |saved: &SavedGame| {
        Session::resume(&link, purpose, saved, device.get_input_context())
            .unwrap_or_else(|error| panic!("{text}: {error:?} in {saved:?}"))
    };
    let mut session = Session::new(&link, purpose, seed, device.get_input_context());
    let mut history = Vec::new();
    for iteration in 0..100 {
        device.advance_time(rng.below(2500).into());
        // One correct answer ends a task, so none is given at first.
        let input = if iteration >= 20 && rng.chance(12) {
            choose_next_input(&session, &device)
        } else {
            choose_random_input(&mut rng)
        };
        let before = session.log().to_vec();
        session.handle_input(input, device.get_input_context());
        assert!(session.log().starts_with(&before), "{text}: a log only grows");
        history.push((session.log().len(), session.clone()));

        let saved = session.to_saved_game();
        let stored =
            SavedGame::parse(&decode_record(&encode_record(&saved.to_fields())).unwrap()).unwrap();
        let resumed = resume(&stored);
        assert_same_position(&resumed, &session);
        assert_eq!(resumed.get_clock(), session.get_clock(), "{text}: {saved:?}");
        // A review opens again at its result, and a box of spaces is as good as empty.
        let panel = Some(saved.ui.panel).filter(|&panel| panel != Panel::Review);
        let trim_text = |ui: &SavedUi| SavedUi { text: ui.text.trim().into(), ..ui.clone() };
        let expected_ui = SavedUi { panel: panel.unwrap_or_default(), ..trim_text(&saved.ui) };
        assert_eq!(trim_text(&resumed.to_saved_game().ui), expected_ui, "{text}: {saved:?}");
        assert_eq!(resumed.log(), session.log(), "{text}");
        assert_eq!(SavedGame { ui: saved.ui.clone(), ..resumed.to_saved_game() }, saved, "{text}");
    }
    let entries: Vec<String> = session.log().iter().map(ToString::to_string).collect();
    for length in 0..=entries.len() {
        let log = entries[..length].join(",");
        let prefix = resume(&SavedGame { log, ..SavedGame::new(seed) });
        assert_eq!(prefix.log(), &session.log()[..length], "{text}");
        if let Some((_, expected)) = history.iter().find(|snapshot| snapshot.0 == length) {
            assert_same_position(&prefix, expected);
            assert_eq!(prefix.hints(), expected.hints(), "{text}");
        }
    }
    entries.len()
}

#[test]
fn random_inputs_produce_log_whose_every_prefix_resumes() {
    for text in GAMES {
        let runs = [("a", Purpose::Practice), ("b", Purpose::Practice), ("c", Purpose::Marked)];
        let entries = runs.map(|(seed, purpose)| play_random_inputs(text, purpose, seed));
        assert!(entries.iter().sum::<usize>() >= 6, "{text} was hardly played: {entries:?}");
    }
}

#[test]
fn reloading_before_the_first_move_adds_nothing_to_the_log() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("race?clock=20", &device);
    device.advance_time(4000);
    tab.handle_input(Timer::Clock);
    tab.reload();
    device.advance_time(1000);
    tab.play_cards(&[2]);
    assert_eq!(tab.session.to_saved_game().log, "50_2");
}

#[test]
fn rejections_undos_and_hints_are_logged_in_order_with_think_time() {
    let device = FakeDevice::new();
    let mut tab = Tab::open(NUMBERS, &device);
    let step = numbers::Move { first: 0, operation: Operation::Multiply, second: 2 };
    for (delay_ms, input) in [
        (1200, Input::from(Move::Step(step))),
        (500, Input::Undo),
        (2000, Input::Ui(UiInput::SetText("8,8%".into()))),
        (1000, Input::Submit),
        (450, Input::Hint),
        (50, Input::Ui(UiInput::SetText(METHOD.into()))),
        (0, Input::Submit),
    ] {
        device.advance_time(delay_ms);
        tab.handle_input(input);
    }
    tab.reload();
    assert_eq!(tab.session.to_saved_game().log, "12_S0m2,5_u,30_R8%c8%p,4_H,1_M100×6+25+7");
    assert_eq!(tab.format_moves(), "M100×6+25+7");
}

#[test]
fn rejected_guess_is_logged_but_not_counted() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("guess?from=1&to=100&host=devious", &device);
    ["50", "500", "ten", "", "50"].into_iter().for_each(|text| _ = tab.submit_text(text));
    assert_eq!(tab.session.to_saved_game().log, "_50,_R500,_Rten,_R50");
    assert_eq!(tab.format_moves(), "50");
}

#[test]
fn out_of_turn_card_and_marked_undo_are_ignored() {
    let device = FakeDevice::new();
    let mut session =
        Session::new(&parse_link("race"), Purpose::Marked, "5b", device.get_input_context());
    session.handle_input(
        Input::from_seat(Colour::Blue, RaceMove::Card(2)),
        device.get_input_context(),
    );
    for input in [
        Input::from_seat(Colour::Blue, RaceMove::Card(1)),
        Input::from_seat(Colour::Red, RaceMove::Card(1)),
        Input::Undo,
        Input::Action(Action::RewindTo(0)),
        Input::from(RaceMove::Starter(Colour::Red)),
    ] {
        assert_eq!(session.handle_input(input, device.get_input_context()), []);
    }
    assert_eq!(session.to_saved_game().log, "_2");
}

#[test]
fn oversized_log_is_compacted_to_moves_in_effect() {
    let device = FakeDevice::new();
    let race = parse_link("race?red=human");
    let mut session = Session::new(&race, Purpose::Practice, "a", device.get_input_context());
    session.handle_input(
        Input::from_seat(Colour::Blue, RaceMove::Card(4)),
        device.get_input_context(),
    );
    for _ in 0..1600 {
        session.handle_input(
            Input::from_seat(Colour::Red, RaceMove::Card(1)),
            device.get_input_context(),
        );
        session.handle_input(Input::Undo, device.get_input_context());
    }
    assert!(session.log().len() < 300, "{} entries", session.log().len());
    let resumed = Session::resume(
        &race,
        Purpose::Practice,
        &session.to_saved_game(),
        device.get_input_context(),
    );
    assert_eq!(resumed.unwrap().format_moves(), "blue,4");
}

#[test]
fn arbitrary_log_is_rejected_or_remains_playable() {
    let tokens = "2 5 13 255 -3 0 blue red h l c L2 V4 x v S0m2 S9d9 u M6+7 Wtriangle Wé Aglarn y n \
                 t D625 D18446744073709551615 b r p z _ R R%c B0 B1 B4294967295 H H P G K T1 \
                 T2_8_32767 C255_255_4294967295 C1_1_0 é";
    let tokens: Vec<&str> = tokens.split(' ').collect();
    let (device, rng) = (FakeDevice::new(), &mut SeededRng::new("logs", "damage"));
    let mut resumed = 0;
    for _ in 0..3000 {
        let entries = (0..pick_one(&[1, 2, 3], rng)).map(|_| {
            format!("{}_{}", pick_one(&["", "31", "4294967295"], rng), pick_one(&tokens, rng))
        });
        let log = entries.collect::<Vec<_>>().join(",");
        let saved =
            SavedGame { log, think_ms: pick_one(&[0, u32::MAX], rng), ..SavedGame::new("a") };
        let game = parse_link(pick_one(&GAMES, rng));
        let Ok(mut session) =
            Session::resume(&game, Purpose::Marked, &saved, device.get_input_context())
        else {
            continue;
        };
        device.advance_time(500);
        session.handle_input(choose_random_input(rng), device.get_input_context());
        let again = Session::resume(
            &game,
            Purpose::Marked,
            &session.to_saved_game(),
            device.get_input_context(),
        );
        assert_same_position(&again.unwrap(), &session);
        resumed += 1;
    }
    assert!((300..2700).contains(&resumed), "{resumed} resumed");
}
