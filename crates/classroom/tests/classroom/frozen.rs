//! What released records mean. Add to these, and never change a key, a record or its meaning.

use on_target_classroom::backup::restore_backup;
use on_target_classroom::drafts::{Draft, DraftEditor};
use on_target_classroom::games::countdown::board::{Board, BoardAction, Team};
use on_target_classroom::games::countdown::coach::{PracticeSet, Progress};
use on_target_classroom::results::Marker;
use on_target_engine::countdown::{Format, Programme};
use on_target_engine::marks::{Mark, Reason};
use on_target_engine::numbers::Technique;
use on_target_engine::race::Challenge;
use on_target_engine::{Colour, Hints, Strength};
use on_target_formats::daily::{DailyOutcome, DailyResult};
use on_target_formats::envelope::SubmittedRound;
use on_target_formats::games::countdown::{BoardLink, CoachTopic};
use on_target_formats::games::race::RaceMove;
use on_target_formats::save::{Action, Event, Panel, SavedUi};
use on_target_lms::Launch;
use on_target_session::daily::get_daily_result;
use on_target_session::games::countdown::{Countdown, get_best_match_score};
use on_target_session::games::guess::{Guess, get_best_guess_count};
use on_target_session::games::race::stars::get_beaten_strength;
use on_target_session::preferences::{Preference, Theme, get_player_name};
use on_target_session::{Arrival, Clock, Device};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::DAY_MS;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

use crate::helpers::{get_position, get_win_counts};

/// Each line is a key and its record.
fn create_device(records: &str) -> FakeDevice {
    FakeDevice::with_records(
        &records.lines().filter_map(|line| line.trim().split_once(' ')).collect::<Vec<_>>(),
    )
}

#[test]
fn best_match_keys_are_numbered_by_format() {
    let device = create_device(
        "best/match-0 v=1&value=43&at=1798192800000&sum=62be8de9
         best/match-1 v=1&value=61&at=1798192800000&sum=13dee09b
         best/match-2 v=1&value=72&at=1798192800000&sum=2ebabda1
         best/match-3 v=1&value=115&at=1798192800000&sum=1b7cf048",
    );
    let bests = [Format::Quick, Format::Nine, Format::Australia, Format::Fifteen]
        .map(|format| get_best_match_score(&Programme::Match(format), &device));
    assert_eq!(bests, [43, 61, 72, 115].map(Some));
}

#[test]
fn beaten_strengths_are_stored_as_numbers() {
    let device = create_device(
        "beaten/1 v=1&value=0&at=1798192800000&sum=ebb90ed7
         beaten/nim-7 v=1&value=1&at=1798192800000&sum=04ebb836
         beaten/got-it v=1&value=2&at=1798192800000&sum=ee6d6554",
    );
    let get_strength = |id| get_beaten_strength(Challenge::with_id(id).unwrap(), &device);
    assert_eq!(
        ["1", "nim-7", "got-it", "2"].map(get_strength),
        [Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Hard), None]
    );
    Tab::open("race?challenge=1&red=perfect", &device).play_to_end();
    Tab::open("race?challenge=1&red=easy", &device).play_to_end();
    assert_eq!(device.get_item("beaten/1").unwrap(), "v=1&value=2&at=1798192800000&sum=ee6d6554");
}

#[test]
fn best_guess_keys_use_the_range_size() {
    let device = create_device(
        "best/guess-101 v=1&value=4&at=1798192800000&sum=e011d9d1
         best/guess-101-devious v=1&value=7&at=1798192800000&sum=0a9704b3
         best/guess-201 v=1&value=6&at=1798192800000&sum=e5c5b252
         best/guess-100 v=1&value=5&at=1798192800000&sum=0f436f30",
    );
    for (text, best) in [
        ("guess?level=0", Some(4)),
        ("guess?level=0&host=devious", Some(7)),
        ("guess?level=1", Some(6)),
        ("guess?level=2", None),
        ("guess?from=1&to=100", Some(5)),
        ("guess?from=-50&to=50", None),
    ] {
        assert_eq!(
            get_best_guess_count(parse_link(text).settings().unwrap(), &device),
            best,
            "{text}"
        );
    }
}

#[test]
fn daily_results_parse_from_english_and_from_fields() {
    let create_solved = |turn_count| DailyOutcome::Solved { turn_count, par: 7 };
    for (path, line, outcome, hint_count) in [
        (
            "race",
            "today/race v=1&value=2027-03-09%20won&at=1798192800000&sum=1d1eeca7",
            DailyOutcome::Won,
            0,
        ),
        (
            "race",
            "today/race v=1&value=2027-03-09%20lost,%2012%20hints&at=1798192800000&sum=03e401af",
            DailyOutcome::Lost,
            12,
        ),
        (
            "guess",
            "today/guess v=1&value=2027-03-09%206%20guesses%20%28par%207%29,%201%20hint&at=1798192800000&sum=cc59ef86",
            create_solved(6),
            1,
        ),
        (
            "guess",
            "today/guess v=1&value=2027-03-09%201%20guess%20%28par%207%29&at=1798192800000&sum=81e47561",
            create_solved(1),
            0,
        ),
        (
            "numbers",
            "today/numbers v=1&value=2027-03-09%2010%20points,%202%20hints&at=1798192800000&sum=82e49ee2",
            DailyOutcome::Points(10),
            2,
        ),
        (
            "letters",
            "today/letters v=1&value=2027-03-09%201%20point&at=1798192800000&sum=0bc4d55e",
            DailyOutcome::Points(1),
            0,
        ),
        (
            "letters",
            "today/letters v=1&value=2027-03-09%20looked%20at%20the%20answer&at=1798192800000&sum=a73eefde",
            DailyOutcome::Revealed,
            0,
        ),
        (
            "guess",
            "today/guess v=1&date=2027-03-09&ending=guessed&score=6&par=7&hints=1&at=1798192800000&sum=aa650a13",
            create_solved(6),
            1,
        ),
        (
            "numbers",
            "today/numbers v=1&date=2027-03-09&ending=points&score=7&hints=0&at=1798192800000&sum=bc1df490",
            DailyOutcome::Points(7),
            0,
        ),
    ] {
        let device = create_device(line);
        let results =
            ["2027-03-09", "2027-03-10"].map(|date| get_daily_result(path, date, &device));
        assert_eq!(results, [Some(DailyResult { outcome, hint_count }), None], "{line}");
    }
}

#[test]
fn preferences_and_team_scores_retain_their_keys() {
    let device = create_device(
        "preference/theme v=1&value=dark&at=1798192800000&sum=88c7fd3c
         preference/sounds v=1&value=on&at=1798192800000&sum=f1862274
         preference/read-aloud v=1&value=on&at=1798192800000&sum=f1862274
         preference/face-to-face v=1&value=on&at=1798192800000&sum=f1862274
         preference/shortcuts v=1&value=off&at=1798192800000&sum=bd661d6f
         preference/name-blue v=1&value=Zo%C3%AB%20%26%20co&at=1798192800000&sum=1c179215
         board/teams v=1&value=7,10,end&at=1798192800000&sum=1c3ec06a",
    );
    let preferences = [
        Preference::SOUNDS,
        Preference::READ_ALOUD,
        Preference::FACE_TO_FACE,
        Preference::SHORTCUTS,
    ];
    assert_eq!(
        preferences.map(|preference| preference.is_enabled(&device)),
        [true, true, true, false]
    );
    assert_eq!(Theme::load(&device), Theme::Dark);
    assert_eq!(get_player_name(Colour::Blue, &device).as_deref(), Some("Zoë & co"));
    let board = Board::open(&BoardLink::default(), Arrival::Navigated, &device).unwrap();
    assert_eq!(
        board.tournament().list_teams().iter().map(|team| team.score).collect::<Vec<_>>(),
        [7, 10]
    );
}

#[test]
fn game_with_no_log_retains_its_moves_hints_and_clock() {
    let device = create_device(
        "game/race?challenge=1&clock=20 v=1&seed=bcd23479&moves=blue,2,5&hints=2&stage=1&clock=4200&playing=yes&at=1798192800000&sum=211f1c63",
    );
    let mut tab = Tab::open("race?clock=20", &device);
    assert_eq!(tab.format_moves(), "blue,2,5");
    assert_eq!(tab.session.hints(), Hints { taken: 2, stage: 1 });
    assert_eq!(tab.session.to_saved_game().clock_ms, 4200);
    tab.play_cards(&[1]);
    tab.reload();
    assert_eq!(tab.session.to_saved_game().log, "_blue,_2,_5,_C2_1_4200,_1");
    assert_eq!(device.warnings.take(), []);
}

#[test]
fn tally_in_a_game_record_is_migrated_once() {
    let race = "race?challenge=first-steps&red=human";
    for (line, expected_wins) in [
        (
            "game/race?challenge=first-steps&red=human v=1&seed=bcd23479&moves=blue,2,2,2,2&blue=1&red=3&playing=yes&at=1798192800000&sum=ec1ca29f",
            (1, 3),
        ),
        (
            "game/race?challenge=first-steps&red=human v=1&seed=bcd23479&moves=blue,2,2,2,2,2&blue=1&red=3&at=1798192800000&sum=0116f544",
            (2, 3),
        ),
    ] {
        let device = create_device(line);
        let mut tab = Tab::open_link(&parse_link(race), Arrival::Restored, &device);
        tab.reload();
        assert_eq!(get_win_counts(race, &device), expected_wins);
        tab.play_to_end();
        tab.reload();
        assert_eq!(get_win_counts(race, &device), (2, 3));
    }
}

#[test]
fn tally_key_depends_only_on_the_rules() {
    let device = create_device(
        "tally/race?challenge=1&red=human v=1&blue=4&red=2&players=32d70693&at=1798192800000&sum=aaa6fe8a",
    );
    assert_eq!(get_win_counts("race?red=human&first=red&hints=off&clock=20", &device), (4, 2));
}

#[test]
fn attempt_with_no_logs_retains_its_marks_and_open_round_locally_and_in_an_lms() {
    let rounds = ["race?challenge=2", "guess?from=1&to=100", "numbers?large=1&seed=5b"];
    let on_device = create_device(
        "activity/b3bb1372-55026b0c v=1&activity=b3bb1372&round=1&marks=100w1&pupil=ghjmnpqr&seed=ghjmnpqr&moves=50&hints=1&stage=1&clock=900&at=1798192800000&sum=da2ff7e3",
    );
    let in_lms = FakeDevice::with_lms(&[(
        "cmi.suspend_data",
        "v=1&activity=b3bb1372&round=1&marks=100w1&pupil=ghjmnpqr&seed=ghjmnpqr&moves=50&hints=1&stage=1&clock=900&sum=349b8234",
    )]);
    for (launch, device) in [(Launch::Standalone, &on_device), (Launch::Scorm, &in_lms)] {
        let tab = ActivityTab::open_rounds(&rounds, launch, device);
        let (attempt, session) = (tab.runner.attempt(), tab.get_session());
        assert_eq!(attempt.marks(), [Mark { earned: 100, hints: 1, reason: Reason::Won }]);
        assert_eq!((attempt.round_index(), attempt.get_round_game(0)), (1, None));
        let game = get_position::<Guess>(&session);
        assert_eq!((game.remaining().from(), game.remaining().to()), (1, 49));
        assert_eq!(session.hints(), Hints { taken: 1, stage: 1 });
    }
    assert_eq!(in_lms.lms().get_stored("cmi.core.score.raw"), "27");
    on_device.advance_time(DAY_MS);
    assert!(
        ActivityTab::open_rounds(&rounds, Launch::Standalone, &on_device).needs_identity_check()
    );
}

#[test]
fn attempt_retains_and_submits_each_rounds_log() {
    let device = create_device(
        "activity/61200509-55026b0c v=1&activity=61200509&round=2&marks=100w0,50f1&pupil=p9mcqdmn&began=fresh0&date=2027-03-09&name=Zo%C3%AB&seed=p9mcqdmn&moves=50&log=_50&seed1=2w7mmhdc&log1=21_1,_1,21_2,_2,21_1,_1,21_2&seed2=djphq247&log2=_H,_R7%2F3,_M100%C3%976%2B25&at=1798192814700&sum=5d0bc339",
    );
    let rounds = [
        "race?challenge=first-steps&red=perfect",
        "numbers?tiles=100,25,6,7,3,9&target=632",
        "guess?from=1&to=100",
    ];
    let mut tab = ActivityTab::open_rounds(&rounds, Launch::Standalone, &device);
    tab.runner.confirm_same_student();
    let submission = tab.runner.create_submission();
    assert_eq!(
        [&*submission.name, &submission.date, &submission.attempt_seed],
        ["Zoë", "2027-03-09", "fresh0"]
    );
    let played = [
        ("2w7mmhdc", "21_1,_1,21_2,_2,21_1,_1,21_2"),
        ("djphq247", "_H,_R7/3,_M100×6+25"),
        ("p9mcqdmn", "_50"),
    ];
    assert_eq!(
        submission.rounds,
        played.map(|(seed, log)| SubmittedRound::Played { seed: seed.into(), log: log.into() })
    );
    let marked =
        Marker::new(tab.runner.activity().clone()).compute_marks(&submission, None).unwrap();
    let actual: Vec<_> = marked
        .rounds
        .iter()
        .map(|round| (round.score.percent(), round.hint_count, round.think_seconds))
        .collect();
    assert_eq!(actual, [(Some(100), 0, 8), (Some(40), 1, 0), (None, 0, 0)]);
    assert_eq!(
        (tab.get_percents(), tab.get_session().format_moves()),
        (vec![100, 40], "50".into())
    );
    assert_eq!(device.warnings.take(), []);
}

#[test]
fn every_log_token_retains_its_meaning() {
    let device = create_device(
        "game/race?challenge=1&red=human&clock=20 v=1&seed=bcd23479&moves=red,2,3&hints=2&stage=2&clock=4500&second=1&closed=1&log=_red,_C1_1_4200,12_T2_14_8,31_2,9_5,5_B1,_K,7_3,20_Ra%25cb%25p,10_H,5_P,_G,10_P&typed=tri&stones=14,8&playing=yes&at=1798192800000&sum=15ff0dd6",
    );
    let session = Tab::open("race?red=human&clock=20", &device).session;
    let log: Vec<_> =
        session.log().iter().map(|entry| (entry.think_tenths, entry.event.clone())).collect();
    let to_event = |game_move| Event::Action(Action::from_move(&game_move));
    let expected = [
        (0, to_event(RaceMove::Starter(Colour::Red))),
        (0, Event::Summary { hints: Hints { taken: 1, stage: 1 }, clock_ms: 4200 }),
        (12, to_event(RaceMove::TestPlan { goes_second: true, stones: vec![14, 8] })),
        (31, to_event(RaceMove::Card(2))),
        (9, to_event(RaceMove::Card(5))),
        (5, Event::Action(Action::RewindTo(1))),
        (0, Event::ClockReset),
        (7, to_event(RaceMove::Card(3))),
        (20, Event::Action(Action::Rejected("a,b%".into()))),
        (10, Event::Action(Action::Hint(String::new()))),
        (5, Event::Action(Action::Pause)),
        (0, Event::Action(Action::Resume)),
        (10, Event::Action(Action::Pause)),
    ];
    assert_eq!(log, expected);
    assert_eq!(session.format_moves(), "red,2,3");
    assert_eq!(session.hints(), Hints { taken: 2, stage: 2 });
    assert_eq!(
        session.get_clock(),
        Some(Clock { limit_seconds: 20, used_seconds: 4, is_paused: true })
    );
    let expected_ui = SavedUi {
        text: "tri".into(),
        selection: vec![14, 8],
        is_option_set: true,
        panel: Panel::Game,
        is_hint_closed: true,
    };
    assert_eq!(session.to_saved_game().ui, expected_ui);
    let record = device.storage.borrow().values().next().unwrap().clone();
    assert!(
        record.starts_with(&format!("v=1&{}&playing=yes", session.to_saved_game().to_fields()))
    );
}

#[test]
fn hint_on_typed_working_and_bracket_mistake_retain_their_meaning() {
    let device = create_device(
        "game/numbers?tiles=50,5,7,1&target=384&answer=expression v=1&seed=fresh0&hints=1&stage=1&log=_R50%2B5%2A7-1,_H50%2B5%3D55&typed=%2850%2B5%29%2A&at=1798192800000&sum=c94c2154",
    );
    let session = Tab::open("numbers?tiles=50,5,7,1&target=384&answer=expression", &device).session;
    let events: Vec<_> = session.log().iter().map(|entry| entry.event.clone()).collect();
    assert_eq!(
        events,
        [Action::Rejected("50+5*7-1".into()), Action::Hint("50+5=55".into())].map(Event::Action)
    );
    assert_eq!(
        session.game::<Countdown>().unwrap().get_hinted_working().unwrap().closest().value(),
        55
    );
}

#[test]
fn coach_retains_its_progress_and_open_set() {
    let device = create_device("coach/progress v=1&coached=fresh2&tries=1798192820_split_24_1_20,1798192850_split_28_x_30__100%2E2%2E1%2E9%2E3%2E1%2E927&at=1798192850000&sum=fa57a069
        coach/set-split v=1&seed=fresh4&hints=1&stage=1&log=_H&puzzle=numbers%3Ftiles%3D100,7,6%26target%3D742&topic=split&ease=33&results=1,x&at=1798192850000&sum=77c4b02e");
    let attempts = Progress::load(&device).history.attempts;
    let split = CoachTopic::Technique(Technique::Split);
    let actual: Vec<_> =
        attempts.iter().map(|it| (it.topic, it.hints, it.seconds, it.puzzle.is_some())).collect();
    assert_eq!(actual, [(split, Some(1), 20, false), (split, None, 30, true)]);
    let (practice_set, session) = PracticeSet::open(split, Arrival::Navigated, &device).unwrap();
    assert_eq!(
        (practice_set.results(), practice_set.get_puzzle_number(&session)),
        (&[Some(1), None][..], 3)
    );
    assert_eq!((practice_set.selection().puzzle.target(), session.get_hint_stage()), (742, 1));
}

#[test]
fn tournament_and_draft_retain_their_meaning_and_undo_history() {
    let device = create_device(include_str!("samples/desk.txt"));
    let mut board = Board::open(&BoardLink::default(), Arrival::Navigated, &device).unwrap();
    let tournament = board.tournament().clone();
    let format_team =
        |team: Team| format!("{} {} {:?}", team.name, team.score, team.claim.map(|it| it.value));
    assert_eq!(
        tournament.list_teams().into_iter().map(format_team).collect::<Vec<_>>(),
        ["Oak 10 Some(384)", "Ash 0 Some(385)", "Elm 0 None", "Yew 0 None"]
    );
    assert_eq!(
        (
            tournament.round_number,
            tournament.settings.rounds,
            tournament.selected_team,
            tournament.puzzle.checked_answers()[0].team_index
        ),
        (1, Some(2), Some(1), Some(1))
    );
    assert_eq!(tournament.puzzle.get_working().unwrap().steps()[0].result, 55);
    (0..3).for_each(|_| board.apply_action(BoardAction::Undo, &device).unwrap());
    assert_eq!((board.tournament().list_teams()[0].score, board.may_undo()), (0, false));

    let draft = Draft::list_all(&device).remove(0);
    assert_eq!(
        draft.to_route().to_string(),
        "teach?lesson=halving&title=5B&round=race%3Fchallenge%3D1&round=guess%3Flevel%3D0&draft=fresh2"
    );
    let mut editor = DraftEditor::open("", draft.activity, "", Arrival::Navigated, &device);
    editor.undo_edit(&device);
    assert_eq!(editor.draft().activity.rounds, [parse_link("race")]);
}

#[test]
fn backup_restores_an_undelivered_scorm_attempt() {
    let backup = "on-target-backup 1
activity/c0779fe7/scorm-9271ee57-5346d711-3dcffe70\tv=1&activity=c0779fe7&round=1&marks=100n0&pupil=ghjmnpqr&began=fresh0&seed=ghjmnpqr&at=1798192800000&sum=7e9405c1
undelivered/activity/c0779fe7/scorm-9271ee57-5346d711-3dcffe70\tv=1&value=1&at=1798192800000&sum=04ebb836
";
    let device = FakeDevice::with_lms(&[("cmi.core.student_id", "first")]);
    assert_eq!(restore_backup(backup, &device), Ok(2));
    assert_eq!(ActivityTab::open(Launch::Scorm, &device).get_percents(), [100]);
    assert_eq!(device.lms().get_stored("cmi.core.score.raw"), "50");
}
