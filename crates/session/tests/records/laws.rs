//! Invariants for any record: no panic, and whatever resumes is saved and resumed again to the same
//! position. Each law returns whether the text parsed. `fuzz/` uses this file too.

use std::sync::LazyLock;

use on_target_engine::letters::Dictionary;
use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::link::{GameLink, Query};
use on_target_formats::route::Route;
use on_target_formats::save::{Entry, SavedGame, decode_record, encode_record, split_log};
use on_target_session::{GameView, InputContext, Purpose, Session, dispatch_game};

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(include_str!("../../../../public/words/words.txt")).unwrap());

/// A game of every kind. Those before the first with an opponent can be marked.
pub const GAMES: [&str; 25] = [
    "race",
    "race?challenge=twenty-two&first=red",
    "guess?from=-50&to=50",
    "guess?from=1&to=1000&host=devious&range=hide",
    "guess?from=1&to=100&guesser=computer",
    "numbers?tiles=100,25,6,7,3,9&target=632",
    "numbers",
    "numbers?junior=20&operations=add-subtract",
    "letters",
    "letters?letters=gnailterx",
    "conundrum?letters=lesscount",
    "numbers?tiles=100,25,6,7,3,9&target=632&opponent=human",
    "numbers?tiles=100,25,6,7,3,9&target=632&opponent=hard",
    "letters?letters=gnailterx&opponent=human",
    "conundrum?letters=lesscount&opponent=human",
    "conundrum?opponent=easy",
    "match",
    "match?opponent=human",
    "match?opponent=medium",
    "race?start=30&target=3&direction=down&blue-cards=odd&last=loses&repeat=no&red=human",
    "race?ask=total&total=hide&start=8&red=human",
    "race?ask=left&look=young&challenge=nim-7&speak=on",
    "race?task=first",
    "race?task=prove&challenge=no-two",
    "race?task=rule",
];

static LINKS: LazyLock<[GameLink; 25]> = LazyLock::new(|| GAMES.map(parse_link));
static ACTIVITY: LazyLock<Activity> = LazyLock::new(|| Activity {
    title: String::new(),
    rounds: LINKS[..11].to_vec(),
    ..Activity::default()
});

fn parse_link(text: &str) -> GameLink {
    match Route::parse(text) {
        Ok(Route::Game(link)) => link,
        other => panic!("{text} gave {other:?}"),
    }
}

/// The field `game` chooses among [`GAMES`].
pub fn check_saved_game(text: &str) -> bool {
    let fields = parse_fields(text);
    let Some(saved) = SavedGame::parse(&fields) else { return false };
    assert_eq!(
        SavedGame::parse(&decode_record(&encode_record(&saved.to_fields())).unwrap()).as_ref(),
        Some(&saved)
    );
    let link = fields.get("game").and_then(|index| LINKS.get(index.parse::<usize>().ok()?));
    link.and_then(|link| check_resume(link, &saved)).is_some()
}

/// Whatever attempt is read can also be played on and saved again.
pub fn check_suspend_data(text: &str) -> bool {
    static ID: LazyLock<String> = LazyLock::new(|| Attempt::compute_activity_id(&ACTIVITY));
    let assert_round_trip = |attempt: &Attempt| {
        let data = encode_record(&attempt.to_fields());
        assert!(data.is_ascii());
        assert_eq!(
            Attempt::parse(&decode_record(&data).unwrap(), &ACTIVITY).as_ref(),
            Some(attempt)
        );
        assert!(attempt.compute_total(&ACTIVITY, 100) <= 100);
    };
    let mut fields = parse_fields(text);
    fields.push("activity", &ID);
    let Some(mut attempt) = Attempt::parse(&fields, &ACTIVITY) else { return false };
    assert_round_trip(&attempt);
    let (saved, marks) = (attempt.game().clone(), attempt.marks().to_vec());
    let link = ACTIVITY.rounds.get(attempt.round_index()).unwrap_or(&ACTIVITY.rounds[0]);
    attempt.record_round(
        &saved,
        check_resume(link, &saved).and_then(|session| session.compute_mark(Some(&DICTIONARY))),
    );
    assert!(attempt.marks().starts_with(&marks), "{text:?}");
    attempt.advance_round(&ACTIVITY);
    assert_round_trip(&attempt);
    true
}

/// Random text almost never has a valid checksum, so it is also parsed as the body of a record.
fn parse_fields(text: &str) -> Query {
    let fields = decode_record(text).unwrap_or_else(|_| Query::parse(text));
    assert_eq!(decode_record(&encode_record(&fields)).as_ref(), Ok(&fields), "{text:?}");
    fields
}

/// Resumes `saved` from its log and from its summary, and returns the session from the summary.
fn check_resume(link: &GameLink, saved: &SavedGame) -> Option<Session> {
    let context = InputContext { dictionary: Some(&DICTIONARY), ..InputContext::default() };
    let resume = |saved: &SavedGame| Session::resume(link, Purpose::Practice, saved, context);
    for entry in split_log(&saved.log).filter_map(Entry::parse) {
        assert_eq!(Entry::parse(&entry.to_string()), Some(entry), "{}", saved.log);
    }
    let assert_round_trip = |session: &Session| {
        let written = session.to_saved_game();
        for record in [SavedGame { log: String::new(), ..written.clone() }, written] {
            let resumed = resume(&record).unwrap_or_else(|error| panic!("{record:?}: {error}"));
            let is_equal = dispatch_game!(link, G => {
                resumed.game::<G>().map(GameView::position) == session.game::<G>().map(GameView::position)
            });
            assert!(is_equal, "{link} after {record:?}");
        }
    };
    resume(saved).iter().for_each(assert_round_trip);
    resume(&SavedGame { log: String::new(), ..saved.clone() }).inspect(assert_round_trip).ok()
}
