//! The lessons about guessing.

use on_target_engine::guess::{Game, Halving, Host, Range, Reply, SearchRace, Tracking};
use on_target_formats::games::guess::GuessSettings;
use on_target_formats::lesson::LessonName;
use on_target_session::Session;

use crate::notes::Notes;

pub fn get_range(session: Session) -> Range {
    session.link().settings::<GuessSettings>().unwrap().resolve_range(session.seed())
}

pub fn get_bounds(range: Range) -> [i64; 2] {
    [range.from(), range.to()]
}

fn create_range(count: u32) -> Range {
    Range::new(1, count.into()).unwrap()
}

/// How many numbers the devious host leaves after each guess in the middle.
fn list_worst_case_counts(range: Range) -> Vec<u32> {
    let (mut game, mut left) =
        (Game::new(range, Host::Devious, Tracking::Shown, "any"), Vec::new());
    while game.guess(game.remaining().middle()) != Ok(Reply::Correct) {
        left.push(game.remaining().count());
    }
    left
}

fn run_search(range: Range, secret: i64) -> Halving {
    let mut game = Halving::new(range);
    while !game.is_over() {
        let replies = [Reply::Lower, Reply::Correct, Reply::Higher];
        game.answer(replies[(1 + (secret - game.guess()).signum()) as usize]).unwrap();
    }
    game
}

/// Those of binary search, then of linear search.
fn count_questions(range: Range, secret: i64) -> [u32; 2] {
    let SearchRace::Finished { binary, linear } = run_search(range, secret).search_race() else {
        panic!()
    };
    [binary, linear]
}

#[test]
fn halving_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::Halving);
    let [hundred, strip, thousand] = [1, 3, 5].map(|stage| get_range(notes.start_stage(stage)));
    assert_facts!(notes, "needs": get_bounds(strip));
    assert_facts!(notes, "stage-1": get_bounds(hundred), hundred.par());
    assert_facts!(notes, "stage-5": thousand.to(), thousand.par());
    assert_facts!(notes, "question-1": get_bounds(hundred), hundred.middle(), 90);
    let left = [Reply::Higher, Reply::Lower].map(|reply| hundred.count_after(90, reply));
    assert_facts!(notes, "answer-1": hundred.middle(), list_worst_case_counts(hundred)[0], 90, left);
    let longer = create_range(strip.count() + 1);
    assert!(longer.par() > strip.par());
    assert_facts!(notes, "question-2": strip.par(), strip.count(), longer.count());
    assert_facts!(notes, "answer-2": strip.count(), list_worst_case_counts(strip), longer.count(), list_worst_case_counts(longer)[..3].to_vec());
    let double = create_range(2 * hundred.count());
    assert_facts!(notes, "question-3": hundred.count(), hundred.par(), double.count());
    assert_facts!(notes, "answer-3": double.par(), list_worst_case_counts(double)[0]);
    let million = create_range(1_000_000);
    assert_facts!(notes, "question-4": million.count());
    assert_facts!(notes, "answer-4": million.par());
    let upper = hundred.after(hundred.middle(), Reply::Higher).unwrap();
    assert_facts!(notes, "misconception-1": get_bounds(upper), upper.middle());
    let guesses = [1, 2, 3, 4, 5];
    let most =
        guesses.map(|guesses| (1..).find(|count| create_range(count + 1).par() > guesses).unwrap());
    assert_facts!(notes, "extension": guesses, most);
}

#[test]
fn binary_search_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::BinarySearch);
    let [thousand, traced, million] = [1, 2, 5].map(|stage| get_range(notes.start_stage(stage)));
    let (secret, secrets) = (22, traced.from()..=traced.to());
    assert_facts!(notes, "stage-1": thousand.to(), thousand.par());
    assert_facts!(notes, "stage-2": secret);
    assert_facts!(notes, "stage-3": get_bounds(traced));
    assert_facts!(notes, "stage-5": million.count());
    assert_facts!(notes, "question-1": get_bounds(traced), secret);
    let middles: Vec<i64> =
        run_search(traced, secret).trace().iter().map(|row| row.middle).collect();
    assert_facts!(notes, "answer-1": middles, count_questions(traced, secret));
    let worst = |range: Range| [range.count(), range.par(), count_questions(range, range.to())[1]];
    assert_facts!(notes, "answer-2": worst(traced), worst(million));
    assert_facts!(notes, "question-3": get_bounds(traced));
    let linear_wins =
        |&secret: &i64| count_questions(traced, secret)[1] < count_questions(traced, secret)[0];
    assert_facts!(notes, "answer-3": secrets.clone().filter(linear_wins).collect::<Vec<_>>());
    let stuck = Range::new(traced.to() - 1, traced.to()).unwrap();
    let step = stuck.after(stuck.middle(), Reply::Higher).unwrap().from() - stuck.middle();
    assert_facts!(notes, "misconception-1": step, get_bounds(stuck), stuck.to(), stuck.middle());
    let double = create_range(2 * thousand.count());
    assert_facts!(notes, "misconception-2": double.par(), double.count());
    let total = |search: usize| {
        secrets.clone().map(|secret| count_questions(traced, secret)[search]).sum::<u32>()
    };
    assert_facts!(notes, "extension": get_bounds(traced), total(0), total(1));
}
