//! A tournament on the class board.

use on_target_classroom::games::countdown::board::{
    Board, BoardAction, BoardError, ClaimError, Reveal,
};
use on_target_engine::SeededRng;
use on_target_engine::countdown::{Kind, Refusal, Table};
use on_target_engine::numbers::{MethodRefusal, Move, Operation};
use on_target_formats::games::countdown::BoardLink;
use on_target_formats::link::Query;
use on_target_session::{Arrival, Device};
use on_target_test_support::device::FakeDevice;

const TOURNAMENT_QUERY: &str = "teams=Oak,Ash,Elm,Yew&rounds=2&tiles=50,6,1,10,7,5&target=384";

fn parse_link(query: &str) -> BoardLink {
    BoardLink::parse(&Query::parse(query)).unwrap()
}

/// Applies every action to a board that has just been reloaded.
struct Fixture {
    link: BoardLink,
    device: FakeDevice,
}

impl Fixture {
    fn new(query: &str) -> Self {
        Self { link: parse_link(query), device: FakeDevice::new() }
    }

    fn load_board(&self) -> Board {
        Board::open(&self.link, Arrival::Restored, &self.device).unwrap()
    }

    fn try_action(&self, action: BoardAction) -> Result<(), BoardError> {
        self.load_board().apply_action(action, &self.device)
    }

    fn apply_action(&self, action: BoardAction) {
        self.try_action(action).unwrap();
    }

    /// Returns the resulting scores.
    fn submit_declarations(&self, texts: &[&str]) -> Vec<u32> {
        self.apply_action(BoardAction::Declare(texts.iter().map(|&text| text.into()).collect()));
        self.list_scores()
    }

    fn list_scores(&self) -> Vec<u32> {
        self.load_board().tournament().list_teams().iter().map(|team| team.score).collect()
    }

    fn get_table(&self) -> Table {
        self.load_board().tournament().puzzle.game().round().table().clone()
    }

    fn merge_settings(&self, changes: &str) {
        let tournament = self.load_board().tournament().clone();
        let mut query = tournament.settings.to_query();
        query.merge(&Query::parse(changes));
        let settings = BoardLink::parse(&query).unwrap();
        self.apply_action(BoardAction::Configure(settings, tournament.team_names.into()));
    }
}

#[test]
fn only_closest_claims_score_and_changed_declarations_are_rescored() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    assert_eq!(fixture.submit_declarations(&["384", "385", " 383 ", ""]), [10, 0, 0, 0]);
    assert_eq!(fixture.submit_declarations(&["", "385", "383", "50×7+6×5"]), [0, 7, 7, 0]);
    fixture.merge_settings("scoring=all");
    assert_eq!(fixture.submit_declarations(&["384", "385", "392", "300"]), [10, 7, 5, 0]);
    let result = fixture.try_action(BoardAction::Declare(vec!["1".into(), "50+50".into()]));
    assert!(matches!(
        result,
        Err(BoardError { cause: ClaimError::Rules(Refusal::Method(_)), team_index: Some(1) })
    ));
    assert_eq!(fixture.list_scores(), [10, 7, 5, 0]);
}

#[test]
fn impossible_declaration_beats_no_team() {
    assert_eq!(
        Fixture::new("teams=2&tiles=100,3&target=104").submit_declarations(&["104", "103"]),
        [0, 7]
    );
    assert_eq!(
        Fixture::new("teams=3&letters=gratendqz").submit_declarations(&["9", "7", "granted"]),
        [0, 7, 7]
    );
    assert_eq!(Fixture::new("teams=2&letters=lesscount").submit_declarations(&["9", "8"]), [18, 0]);
    assert_eq!(
        Fixture::new("teams=2&kind=conundrum&letters=lesscount").submit_declarations(&["", "9"]),
        [0, 10]
    );
}

#[test]
fn single_junior_tile_scores_zero() {
    let fixture = Fixture::new("junior=20&tiles=3,4,11&target=12");
    for text in ["11", "11+4-3"] {
        fixture.apply_action(BoardAction::CheckAnswer(text.into()));
    }
    let board = fixture.load_board();
    assert_eq!(
        board
            .tournament()
            .puzzle
            .checked_answers()
            .iter()
            .map(|answer| answer.claim.points)
            .collect::<Vec<_>>(),
        [0, 10]
    );
    assert_eq!(
        fixture.try_action(BoardAction::CheckAnswer(" ".into())),
        Err(BoardError { cause: ClaimError::Empty, team_index: None })
    );
}

#[test]
fn steps_that_make_target_become_selected_teams_answer() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    fixture.apply_action(BoardAction::ToggleTeam(2));
    for (first, operation, second) in
        [(0, Operation::Add, 5), (5, Operation::Multiply, 4), (4, Operation::Subtract, 2)]
    {
        assert_eq!(fixture.list_scores(), [0; 4]);
        fixture.apply_action(BoardAction::PlayStep(Move { first, operation, second }));
    }
    assert_eq!(fixture.list_scores(), [0, 0, 10, 0]);
    assert_eq!(fixture.load_board().tournament().puzzle.checked_answers()[0].team_index, Some(2));
}

#[test]
fn reveal_advances_by_one_step_then_shows_other_solutions() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    let actual = [
        BoardAction::Reveal,
        BoardAction::Reveal,
        BoardAction::Reveal,
        BoardAction::Reveal,
        BoardAction::ShowNextSolution,
    ]
    .map(|action| {
        fixture.apply_action(action);
        let puzzle = fixture.load_board().tournament().puzzle.clone();
        let Some(Reveal::Steps { method, solution_index, .. }) = puzzle.get_reveal(None) else {
            panic!()
        };
        assert_eq!(method.value(), 384);
        (
            solution_index,
            puzzle.get_working().unwrap().steps().len().min(3),
            puzzle.shows_solution(None),
        )
    });
    assert_eq!(actual, [(0, 1, false), (0, 2, false), (0, 3, true), (0, 3, true), (1, 3, true)]);
}

#[test]
fn last_round_leads_to_podium_and_every_action_can_be_undone() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    let first_table = fixture.get_table();
    fixture.submit_declarations(&["384", "384", "", ""]);
    fixture.apply_action(BoardAction::NextRound);
    assert_ne!(fixture.get_table(), first_table);
    fixture.apply_action(BoardAction::AdjustScore(3, 1));
    fixture.apply_action(BoardAction::NextRound);
    let tournament = fixture.load_board().tournament().clone();
    assert!(tournament.shows_podium);
    assert_eq!(
        tournament.list_teams().iter().map(|team| team.position).collect::<Vec<_>>(),
        [1, 1, 4, 3]
    );
    fixture.apply_action(BoardAction::Restart);
    assert_eq!(fixture.list_scores(), [0; 4]);
    (0..4).for_each(|_| fixture.apply_action(BoardAction::Undo));
    assert_eq!((fixture.get_table(), fixture.list_scores()), (first_table, vec![10, 10, 0, 0]));
}

#[test]
fn unrelated_settings_preserve_puzzle_and_scores() {
    let fixture = Fixture::new("teams=4&vowels=4");
    let rack = fixture.get_table();
    fixture.apply_action(BoardAction::AdjustScore(3, 5));
    fixture.apply_action(BoardAction::SetKind(Kind::Letters));
    fixture.merge_settings("large=3&clock=60&teams=2");
    assert_eq!((fixture.get_table(), fixture.list_scores()), (rack, vec![0, 0]));
    fixture.merge_settings("teams=4");
    assert_eq!(fixture.list_scores(), [0, 0, 0, 5]);
    let puzzle_only =
        Board::open(&parse_link("tiles=1,2&target=3"), Arrival::Navigated, &fixture.device)
            .unwrap();
    assert_eq!(puzzle_only.tournament().list_teams()[3].score, 5);
}

#[test]
fn missing_dictionary_rejects_actions_and_preserves_word_answers() {
    let fixture = Fixture::new("teams=2&letters=gratenodu");
    fixture.submit_declarations(&["granted", "6"]);
    fixture.device.has_dictionary.set(false);
    assert_eq!(
        fixture.try_action(BoardAction::NextRound),
        Err(BoardError { cause: ClaimError::Rules(Refusal::NeedsWords), team_index: None })
    );
    fixture.device.has_dictionary.set(true);
    assert_eq!(fixture.list_scores(), [7, 0]);
}

#[test]
fn timer_runs_during_reload_and_restarts_after_expiry() {
    let fixture = Fixture::new("");
    let get_seconds_left = || {
        30 - fixture.load_board().timer().get_clock(30, fixture.device.get_time_ms()).used_seconds
    };
    let actual =
        [(true, 10), (true, 99), (true, 5), (false, 99), (true, 1)].map(|(is_pressed, seconds)| {
            is_pressed.then(|| fixture.apply_action(BoardAction::ToggleTimer));
            fixture.device.advance_time(1000 * seconds);
            get_seconds_left()
        });
    assert_eq!(actual, [20, 20, 15, 0, 29]);
}

#[test]
fn reload_after_any_action_restores_same_tournament() {
    let (device, mut rng) = (FakeDevice::new(), SeededRng::new("tests", "board"));
    let link = parse_link("teams=Oak,A_b %26 c,Elm&rounds=3&seed=a");
    let mut board = Board::open(&link, Arrival::Navigated, &device).unwrap();
    for _ in 0..600 {
        let mut pick_index = || rng.below(7) as usize;
        let step = Move { first: pick_index(), operation: Operation::Add, second: pick_index() };
        let text = ["", "5", "384", "9", "tea", "2+3", "-1"][pick_index()].to_owned();
        let kind = [Kind::Numbers, Kind::Numbers, Kind::Letters, Kind::Conundrum][pick_index() % 4];
        let actions = [
            BoardAction::PlayStep(step),
            BoardAction::PlayStep(step),
            BoardAction::ClearSteps,
            BoardAction::CheckAnswer(text.clone()),
            BoardAction::ShowAnswer(pick_index()),
            BoardAction::ToggleTeam(pick_index()),
            BoardAction::Declare(vec![text; pick_index()]),
            BoardAction::AdjustScore(pick_index(), -1),
            BoardAction::Reveal,
            BoardAction::ShowNextSolution,
            BoardAction::SetKind(kind),
            BoardAction::NextRound,
            BoardAction::Restart,
            BoardAction::Undo,
        ];
        _ = board.apply_action(rng.pick(&actions).unwrap().clone(), &device);
        assert_eq!(
            Board::open(&link, Arrival::Restored, &device).unwrap().tournament(),
            board.tournament()
        );
    }
    assert_eq!(device.warnings.take(), []);
}

#[test]
fn american_spelling_scores_once_setting_allows_it() {
    let fixture = Fixture::new("teams=2&letters=colorxzqj");
    assert!(fixture.try_action(BoardAction::CheckAnswer("color".into())).is_err());
    fixture.merge_settings("spelling=any");
    assert_eq!(fixture.submit_declarations(&["color", "cool"]), [5, 0]);
}

#[test]
fn return_from_another_link_resumes_tournament() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    fixture.submit_declarations(&["384"]);
    let mut other_board =
        Board::open(&parse_link("tiles=1,2&target=3"), Arrival::Navigated, &fixture.device)
            .unwrap();
    other_board.apply_action(BoardAction::Undo, &fixture.device).unwrap();
    Board::open(&parse_link("junior=20"), Arrival::Navigated, &fixture.device).unwrap();
    for arrival in [Arrival::Restored, Arrival::Navigated] {
        let tournament = Board::open(&parse_link(TOURNAMENT_QUERY), arrival, &fixture.device)
            .unwrap()
            .tournament()
            .clone();
        assert_eq!((tournament.round_number, tournament.list_teams()[0].score), (2, 10));
    }
}

#[test]
fn reopened_link_restores_settings_and_restarts_finished_tournament() {
    let fixture = Fixture::new("junior=20");
    let open_link =
        |text| Board::open(&parse_link(text), Arrival::Navigated, &fixture.device).unwrap();
    let first_table = fixture.get_table();
    assert_eq!(open_link("junior=20").tournament().puzzle.game().round().table(), &first_table);
    fixture.merge_settings("junior=100");
    assert_eq!(open_link("junior=20").tournament().settings, parse_link("junior=20"));
    open_link("rounds=1").apply_action(BoardAction::NextRound, &fixture.device).unwrap();
    assert!(fixture.load_board().tournament().shows_podium);
    assert!(!open_link("rounds=1").tournament().shows_podium);
}

#[test]
fn next_round_drops_settings_valid_only_for_custom_puzzle() {
    for puzzle_settings in
        ["large=0&operations=add-subtract&target=24", "large=0&needs=2&target=24"]
    {
        let query = format!("teams=2&{puzzle_settings}");
        let fixture = Fixture::new(&query);
        let first_table = fixture.get_table();
        fixture.submit_declarations(&["24"]);
        fixture.apply_action(BoardAction::NextRound);
        assert_eq!(
            (fixture.load_board().tournament().round_number, fixture.list_scores()),
            (2, vec![10, 0])
        );
        assert_ne!(fixture.get_table(), first_table);
    }
}

#[test]
fn custom_puzzle_of_another_kind_is_retained_until_its_round() {
    let fixture = Fixture::new("vowels=4&tiles=1,2&target=3");
    fixture.apply_action(BoardAction::NextRound);
    fixture.apply_action(BoardAction::SetKind(Kind::Numbers));
    assert!(
        matches!(fixture.get_table(), Table::Numbers(working) if working.puzzle().tiles() == [1, 2])
    );
}

#[test]
fn replacing_scored_puzzle_advances_round() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    fixture.apply_action(BoardAction::Deal);
    assert_eq!(fixture.load_board().tournament().round_number, 1);
    fixture.submit_declarations(&["1"]);
    fixture.apply_action(BoardAction::SetKind(Kind::Letters));
    assert_eq!(fixture.load_board().tournament().round_number, 2);
}

#[test]
fn selected_team_answers_once_per_selection() {
    let fixture = Fixture::new(TOURNAMENT_QUERY);
    fixture.submit_declarations(&["385", "384"]);
    fixture.apply_action(BoardAction::ToggleTeam(0));
    assert!(fixture.try_action(BoardAction::CheckAnswer("50+50".into())).is_err());
    for text in ["(50+5)×7", "(50+5)×7−1"] {
        fixture.apply_action(BoardAction::CheckAnswer(text.into()));
    }
    let tournament = fixture.load_board().tournament().clone();
    assert_eq!(fixture.list_scores(), [0, 10, 0, 0]);
    assert_eq!(
        [0, 1].map(|index| tournament.is_beaten(&tournament.puzzle.checked_answers()[index])),
        [true, false]
    );
}

#[test]
fn text_continuing_from_steps_reports_its_own_error() {
    let fixture = Fixture::new("tiles=25,2,5,7,1&target=384");
    fixture.apply_action(BoardAction::PlayStep(Move {
        first: 0,
        operation: Operation::Multiply,
        second: 1,
    }));
    let get_error =
        |text: &str| fixture.try_action(BoardAction::CheckAnswer(text.into())).unwrap_err().cause;
    assert!(matches!(get_error("50+5*7-1"), ClaimError::Brackets(_)));
    let missing_tile_error = ClaimError::Rules(Refusal::Method(MethodRefusal::NotATile(50)));
    assert_ne!(get_error("50+5=56"), missing_tile_error);
}

#[test]
fn junior_declaration_scores_only_if_step_makes_it() {
    assert_eq!(
        Fixture::new("teams=2&junior=20&tiles=9,5,4&target=10").submit_declarations(&["9", "8"]),
        [7, 0]
    );
    assert_eq!(
        Fixture::new("teams=2&junior=20&tiles=9,1&target=10").submit_declarations(&["9", "8"]),
        [0, 5]
    );
}
