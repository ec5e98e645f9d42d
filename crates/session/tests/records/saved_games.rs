//! Resuming a game from the moves in its record.

use std::collections::HashSet;

use on_target_engine::countdown::Move;
use on_target_engine::{Hints, SeededRng};
use on_target_formats::link::GameLink;
use on_target_formats::save::{SavedGame, decode_record, encode_record};
use on_target_session::games::countdown::Countdown;
use on_target_session::{InputContext, Purpose, ResumeError, Session, dispatch_game};
use on_target_test_support::playing::parse_link;
use on_target_test_support::simulation::{Simulation, Strategies, resume_session, start_session};

use crate::laws::{self, GAMES};

fn resume_moves(route: &str, moves: &str) -> Result<Session, ResumeError> {
    resume_session(&parse_link(route), &SavedGame { moves: moves.into(), ..SavedGame::new("a") })
}

/// Plays randomly, resuming from the summary after each change, and returns each resumed session.
fn play_and_resume<G: Strategies>(
    link: &GameLink,
    seed: &str,
    rng: &mut SeededRng,
) -> Vec<Session> {
    let mut simulation = Simulation::<G>::new(&start_session(link, seed));
    let mut sessions = Vec::new();
    for _ in 0..400 {
        let before = simulation.game.position().clone();
        G::play_random_move(&mut simulation, rng);
        if *simulation.game.position() == before {
            continue;
        }
        let saved = SavedGame {
            hints: Hints { taken: rng.below(256) as u8, stage: rng.below(4) as u8 },
            clock_ms: rng.below(u32::MAX),
            ..simulation.to_summary()
        };
        let record = encode_record(&saved.to_fields());
        assert_eq!(SavedGame::parse(&decode_record(&record).unwrap()).as_ref(), Some(&saved));
        let session = sessions.push_mut(resume_session(link, &saved).unwrap());
        let position = session.game::<G>().unwrap().position();
        assert!(position == simulation.game.position(), "{link} after {}", saved.moves);
        if session.is_over() {
            break;
        }
    }
    sessions
}

#[test]
fn every_game_resumes_from_summary_after_every_move() {
    let mut move_kinds = HashSet::new();
    for text in GAMES {
        let (link, mut rng, mut finished_count) =
            (parse_link(text), SeededRng::new(text, "random play"), 0);
        for round in 0..if text.starts_with("match") { 2 } else { 100 } {
            let seed = format!("{round} & 五=🎯+%41");
            for session in dispatch_game!(&link, G => play_and_resume::<G>(&link, &seed, &mut rng))
            {
                let last_move =
                    session.game::<Countdown>().and_then(|game| game.position().moves().last());
                move_kinds.extend(last_move.map(std::mem::discriminant));
                finished_count += usize::from(session.is_over());
            }
        }
        assert!(finished_count > 0, "{text} never ended");
    }
    assert_eq!(move_kinds.len(), 16, "not every kind of move was saved: {move_kinds:?}");
}

#[test]
fn undo_in_computer_turn_retains_student_answer() {
    let mut session = resume_moves(GAMES[12], "S0m2,S2a1,S1a3").unwrap();
    assert!(Simulation::<Countdown>::new(&session).play_move(Move::Undo).is_err());
    assert_eq!(session.handle_input(Move::Undo.into(), InputContext::default()), []);
    assert_eq!(session.format_moves(), "S0m2,S2a1,S1a3");
}

#[test]
fn reordered_method_resumes_unchanged() {
    assert!(laws::check_saved_game("game=5&seed=a&moves=M6-(9-7)"));
}

#[test]
fn undone_steps_are_absent_from_summary() {
    assert_eq!(resume_moves(GAMES[5], &"S0m2,u,".repeat(1000)).unwrap().format_moves(), "");
}

#[test]
fn illegal_move_fails_resume() {
    for (link, logs) in [
        ("race", &["6", "0", "green", "1,red", "5,5,5,5,1", "256", "h"][..]),
        ("guess?to=10", &["0", "11", "5,5", "99999999999999999999", "five"]),
        ("guess?to=2&guesser=computer", &["l", "c,h", "1"]),
        ("numbers", &["L5", "S0a1", "L1,S0a0", "L1,S0a6", "L1,S0é1", "L1,M1234", "é", "_", "u"]),
        ("letters", &["V9", "V4294967296", "v,v,v,v,v,v", "V3,Wzzzzz", "V3,Aabc", "V3,p,p"]),
        ("conundrum?letters=zzzzzzzzz", &["x"]),
    ] {
        for log in logs {
            assert!(
                resume_moves(link, log).err() == Some(ResumeError::IllegalMove),
                "{link} after {log}"
            );
        }
    }
}

#[test]
fn word_move_without_dictionary_defers_resume() {
    let resume_without_dictionary = |link, moves: &str| {
        let saved = SavedGame { moves: moves.into(), ..SavedGame::new("a") };
        Session::resume(&parse_link(link), Purpose::Practice, &saved, InputContext::default()).err()
    };
    assert_eq!(resume_without_dictionary("letters", "v,c,c"), None);
    assert_eq!(
        resume_without_dictionary(GAMES[9], "Wtriangle"),
        Some(ResumeError::DictionaryNotLoaded)
    );
    assert_eq!(resume_without_dictionary("conundrum", "x"), Some(ResumeError::DictionaryNotLoaded));
}
