//! Positions described in words, without the encoders that are under test.

use on_target_engine::countdown::{self, Round, Table};
use on_target_engine::numbers::Puzzle;
use on_target_engine::{Colour, guess, race};
use on_target_session::{Session, dispatch_game};

use crate::snapshot::{
    describe_option, describe_range, describe_rules, describe_value, format_list,
};

pub fn describe_position(session: &Session) -> String {
    dispatch_game!(session.link(), G => session.game::<G>().unwrap().position().describe())
}

trait Describe {
    fn describe(&self) -> String;
}

impl Describe for race::Game {
    fn describe(&self) -> String {
        let winner =
            describe_option("winner", self.outcome().map(|outcome| describe_value(outcome.winner)));
        let (first, cards) = (describe_value(self.first()), format_list(self.cards()));
        let sums: String =
            self.sums().iter().map(|sum| format!("; {}", describe_sum(sum))).collect();
        format!("{first} began; cards {cards}; total {}; {winner}{sums}", self.total())
    }
}

impl Describe for race::Task {
    fn describe(&self) -> String {
        describe_task(self)
    }
}

impl Describe for guess::Game {
    fn describe(&self) -> String {
        let [range, remaining] = [self.range(), self.remaining()].map(describe_range);
        format!("{range}; guesses {}; left {remaining}", describe_turns(self.turns()))
    }
}

impl Describe for guess::Halving {
    fn describe(&self) -> String {
        let turns = describe_turns(self.turns());
        format!("{}; asked {turns}; now {}", describe_range(self.range()), self.guess())
    }
}

impl Describe for countdown::Game {
    fn describe(&self) -> String {
        let rounds: Vec<String> = self.rounds().map(describe_round).collect();
        format!("{}; {}", rounds.join("; "), describe_value(self.round().phase()))
    }
}

fn describe_turns(turns: &[guess::Turn]) -> String {
    format_list(turns.iter().map(|turn| format!("{} {}", turn.guess, describe_value(turn.reply))))
}

pub fn describe_puzzle(puzzle: &Puzzle) -> String {
    let signs = puzzle
        .signs()
        .map(|signs| format!(" with {}", format_list(signs.iter().map(describe_value))));
    format!("{}{} for {}", format_list(puzzle.tiles()), signs.unwrap_or_default(), puzzle.target())
}

fn describe_sum(sum: &race::Sum) -> String {
    let race::Question { ask, from, to } = sum.question;
    let state = if sum.is_answered { "answered" } else { "open" };
    format!(
        "{} from {from} to {to} {state}, slips {}",
        describe_value(ask),
        format_list(&sum.slips)
    )
}

fn describe_task(task: &race::Task) -> String {
    let race::Task::First(openings) = task else {
        return format!("tries {}; proved {}", task.tries(), task.is_proved());
    };
    let races = openings.races().iter().map(|game| describe_rules(game.rules())[..2].join(", "));
    format!("{}; right {}", races.collect::<Vec<_>>().join("; "), format_list(openings.results()))
}

fn describe_round(round: &Round) -> String {
    let table = match round.table() {
        Table::Empty => "nothing dealt".into(),
        Table::Picks(picks) => format!("picked “{}”", picks.letters()),
        Table::Letters(rack) => rack.letters().into(),
        Table::Conundrum(it) => format!("{} for {}", it.scramble().letters(), it.answer().text()),
        Table::Numbers(working) => {
            let steps: String = working.steps().iter().map(|step| format!(" [{step}]")).collect();
            format!("{}{steps}", describe_puzzle(working.puzzle()))
        }
    };
    let declared = Colour::BOTH.iter().filter_map(|&colour| round.declared(colour));
    let declared: String = declared.map(|value| format!(" declared {value}")).collect();
    let revealed = if round.is_revealed() { " revealed" } else { "" };
    let [blue, red] = Colour::BOTH.map(|colour| round.points(colour));
    format!("{table}{declared}{revealed} ({blue}-{red})")
}
