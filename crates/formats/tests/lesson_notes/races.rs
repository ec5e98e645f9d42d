//! The lessons about races.

use on_target_engine::Colour;
use on_target_engine::race::{Game, Gap, Last, Plan, Setup, Task, Verdict};
use on_target_formats::games::race::RaceSettings;
use on_target_formats::lesson::LessonName;
use on_target_session::Session;
use on_target_session::games::race::RaceTask;

use crate::guessing::{get_bounds, get_range};
use crate::notes::Notes;
use crate::numbers::{evaluate, format_equation, format_solution, get_puzzle};

/// What the engine's search finds in a race.
struct Race {
    game: Game,
    cards: [u8; 2],
    target: u8,
    stones: Vec<i16>,
    gap: i16,
}

impl Race {
    fn from_session(session: Session) -> Self {
        Self::from_setup(*session.link().settings::<RaceSettings>().unwrap().rules)
    }

    fn from_setup(setup: Setup) -> Self {
        let game = Game::new(setup.check().unwrap(), Colour::Blue);
        let (hand, stones) = (game.rules().cards(), game.hint(Colour::Blue).stones);
        let (cards, gap) =
            ([hand.lowest().unwrap(), hand.highest().unwrap()], stones[1] - stones[0]);
        Self { game, cards, target: setup.target, stones, gap }
    }

    fn get_last_stone(&self) -> i16 {
        self.stones[self.stones.len() - 2]
    }

    fn start_at(&self, total: i16) -> Game {
        let setup = Setup { start: total as u8, ..**self.game.rules() };
        Game::new(setup.check().unwrap(), Colour::Blue)
    }

    /// The only card that wins from this total.
    fn get_winning_card(&self, total: i16) -> u8 {
        let cards = self.start_at(total).winning_cards();
        assert_eq!(cards.len(), 1, "{total}");
        cards.lowest().unwrap()
    }

    /// The least and most that one card makes of this total.
    fn get_reachable_totals(&self, total: i16) -> [i16; 2] {
        self.cards.map(|card| {
            let mut game = self.start_at(total);
            game.play(card).unwrap();
            game.total()
        })
    }

    fn is_won_by_second(&self) -> bool {
        self.game.winning_cards().is_empty()
    }
}

#[test]
fn small_steps_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::SmallSteps);
    let race = Race::from_session(notes.start_stage(1));
    let (target, stone) = (race.target, race.get_last_stone());
    assert_facts!(notes, "aim": target, get_range(notes.start_round(4)).to());
    assert_facts!(notes, "needs": race.game.total(), target);
    assert_facts!(notes, "stage-1": race.cards, target);
    assert_facts!(notes, "stage-2": 4, 2, evaluate("4 + 2"));
    let [one_on, two_on] = race.get_reachable_totals(6);
    assert_facts!(notes, "question-1": 6, race.cards[1]);
    assert_facts!(notes, "answer-1": two_on, 6, one_on, two_on);
    assert_facts!(notes, "misconception-1": 6, race.cards[1], two_on - 1);
    assert_facts!(notes, "question-2": stone);
    assert_facts!(notes, "answer-2": race.get_reachable_totals(stone), target);
    let secrets = get_range(notes.start_stage(3));
    let left = secrets.after(5, on_target_engine::guess::Reply::Higher).unwrap();
    assert_facts!(notes, "question-3": get_bounds(secrets), 5);
    assert_facts!(notes, "answer-3": (left.from()..=left.to()).collect::<Vec<_>>());
    let tiles = get_puzzle(notes.start_round(3));
    assert_facts!(notes, "question-4": 3, tiles.tiles(), tiles.target());
    assert_facts!(notes, "answer-4": format_solution(&tiles, "5 + 4"));
    assert_facts!(notes, "support": target / 2);
    assert_facts!(notes, "extension": stone, race.stones[1], race.stones[0], race.get_winning_card(0));
}

#[test]
fn number_bonds_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::NumberBonds);
    let [ten, twenty] = [1, 3].map(|stage| Race::from_session(notes.start_stage(stage)).target);
    let last = Race::from_session(notes.start_stage(5));
    assert!(last.is_won_by_second());
    assert_facts!(notes, "": ten, twenty);
    assert_facts!(notes, "aim": ten, twenty);
    assert_facts!(notes, "stage-1": ten);
    assert_facts!(notes, "stage-3": twenty);
    assert_facts!(notes, "stage-5": last.target, last.cards);
    assert_facts!(notes, "question-1": 7, ten);
    assert_facts!(notes, "answer-1": evaluate("10 − 7"), format_equation("3 + 7"), format_equation("10 − 3"));
    let [small, large] = [2, 4].map(|round| get_puzzle(notes.start_round(round)));
    let partner = |index: usize| [small.tiles()[index], small.distance(small.tiles()[index])];
    assert_facts!(notes, "question-2": 2, small.tiles(), small.target());
    assert_facts!(notes, "answer-2": format_solution(&small, "7 + 3"), partner(3), partner(1));
    assert_facts!(notes, "question-3": 4, large.tiles(), large.target());
    assert_eq!(evaluate("3 + 7"), ten.into());
    assert_facts!(notes, "answer-3": format_solution(&large, "13 + 7"), "3 + 7");
    assert_facts!(notes, "question-4": 6);
    assert_facts!(notes, "answer-4": last.get_winning_card(6), last.stones[0], last.target);
    assert_facts!(notes, "misconception-1": 3 + ten, 7 + ten, twenty, format_equation("13 + 17"));
    assert_facts!(notes, "support": ten / 2);
    assert_eq!(evaluate("8 + 5"), evaluate("10 + 3"));
    assert_facts!(notes, "extension": ten, "8 + 5", format_equation("8 + 2"), format_equation("10 + 3"));
}

#[test]
fn stepping_stones_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::SteppingStones);
    let [race, second] = [1, 5].map(|stage| Race::from_session(notes.start_stage(stage)));
    let [first, fifth, seventh] =
        [1, 5, 7].map(|round| Race::from_session(notes.start_round(round)));
    assert_facts!(notes, "needs": race.game.total(), race.target);
    assert_facts!(notes, "stage-1": race.cards, race.target);
    assert_facts!(notes, "stage-5": second.target, second.cards);
    assert_facts!(notes, "question-1": race.cards, race.get_last_stone(), race.target);
    assert_facts!(notes, "answer-1": race.get_reachable_totals(race.get_last_stone()), race.target);
    assert_facts!(notes, "answer-2": race.stones, race.gap);
    assert_facts!(notes, "question-3": 5, fifth.cards, fifth.target);
    assert_facts!(notes, "answer-3": fifth.get_winning_card(0), fifth.gap, fifth.stones);
    assert!(second.is_won_by_second());
    assert_facts!(notes, "question-4": second.cards, second.target);
    assert_facts!(notes, "answer-4": second.stones);
    let too_near = race.target - race.cards[1];
    assert_facts!(notes, "misconception-1": too_near, race.get_winning_card(too_near.into()));
    assert_facts!(notes, "support": first.cards, first.target, first.stones);
    assert_eq!(i16::from(seventh.target) % seventh.gap, seventh.get_winning_card(0).into());
    assert_facts!(notes, "extension": 7, seventh.cards, seventh.target, seventh.get_winning_card(0), seventh.target, seventh.gap);
}

#[test]
fn got_it_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::GotIt);
    let race = Race::from_session(notes.start_stage(1));
    let [lowest, _] = race.cards;
    assert_facts!(notes, "stage-1": race.cards, race.target);
    assert_facts!(notes, "stage-4": lowest);
    assert_facts!(notes, "answer-1": race.stones, race.get_winning_card(0));
    let plan = Plan { colour: Colour::Blue, goes_first: true, marks: race.stones.clone() };
    let Some(Verdict::Proved { steps, .. }) = race.game.prove(&plan) else { panic!("not proved") };
    let pairs = steps[0].answers.iter().map(|answer| [answer.their_card, answer.reply.unwrap().0]);
    assert_facts!(notes, "answer-2": pairs.collect::<Vec<_>>(), race.gap);

    let gap = "n + 1";
    assert!(matches!(notes.start_stage(5).game::<RaceTask>().unwrap().position(), Task::Rule(_)));
    assert!(Gap::read(gap).unwrap().is_right());
    for (highest, target) in
        (2..=13).flat_map(|highest| (30..45).map(move |target| (highest, target)))
    {
        let remainder = Some(target % (highest + 1)).filter(|&card| card > 0);
        assert_eq!(Race::from_setup(Setup::plain(highest, target)).game.best_card(), remainder);
    }
    assert_facts!(notes, "question-3": gap, lowest);
    assert_facts!(notes, "answer-3": gap, "− k", lowest);
    let second = Race::from_session(notes.start_round(2));
    assert_facts!(notes, "answer-4": gap, 2, second.target, second.gap, second.get_winning_card(0));

    let multiple = i16::from(race.target) / race.gap * race.gap;
    assert_facts!(notes, "misconception-2": multiple, race.get_winning_card(multiple));
    assert_facts!(notes, "support": race.get_last_stone(), race.get_last_stone() - race.gap);
    let losing = Race::from_setup(Setup { last: Last::Loses, ..Setup::plain(3, 21) });
    assert!(losing.is_won_by_second());
    assert_facts!(notes, "extension": losing.cards, losing.target, losing.stones);
}
