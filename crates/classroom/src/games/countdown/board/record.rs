//! A tournament as the fields of a record. `docs/stored-data.md` describes them.

use on_target_engine::countdown::Move;
use on_target_engine::letters::Dictionary;
use on_target_formats::games::countdown::{BoardLink, CountdownSettings, MAX_TEAMS};
use on_target_formats::link::{Address, GameLink, Query};
use on_target_formats::save::GameMove;

use super::claim::Claim;
use super::puzzle::{BoardContent, BoardPuzzle, CheckedAnswer, MAX_CHECKED_ANSWERS};
use super::tournament::Tournament;

pub(super) fn encode_tournament(tournament: &Tournament) -> Query {
    let mut fields = Query::default();
    fields.push("setup", &tournament.settings.to_query().to_string());
    fields.push("link", &tournament.initial_query);
    fields.push("count", &tournament.team_count.to_string());
    for (name, base_score) in tournament.team_names.iter().zip(tournament.base_scores) {
        fields.push("team", &format!("{base_score}_{name}"));
    }
    fields.push("round", &tournament.round_number.to_string());
    fields.push("podium", if tournament.shows_podium { "yes" } else { "" });
    fields.push("chosen", &format_team_index(tournament.selected_team));
    append_puzzle(&tournament.puzzle, &mut fields);
    fields
}

/// Without a `dictionary`, a word round's answers are omitted, so the result must not be saved.
pub(super) fn parse_tournament(
    fields: &Query,
    dictionary: Option<&Dictionary>,
) -> Option<Tournament> {
    let team_count = fields.get("count")?.parse().ok().filter(|&count| count <= MAX_TEAMS)?;
    let (mut team_names, mut base_scores) = (<[String; MAX_TEAMS]>::default(), [0; MAX_TEAMS]);
    for (index, text) in fields.get_all("team").into_iter().take(MAX_TEAMS).enumerate() {
        let (base_score, name) = text.split_once('_')?;
        (base_scores[index], team_names[index]) = (base_score.parse().ok()?, name.into());
    }
    Some(Tournament {
        settings: BoardLink::parse(&Query::parse(fields.get("setup").unwrap_or_default())).ok()?,
        initial_query: fields.get("link").unwrap_or_default().into(),
        team_count,
        team_names,
        base_scores,
        round_number: fields.get("round")?.parse().ok()?,
        shows_podium: fields.get("podium").is_some(),
        selected_team: fields.get("chosen").and_then(|text| parse_index(text, team_count)),
        puzzle: parse_puzzle(fields, dictionary)?,
    })
}

/// Returns whether `fields` has a checked answer or a declaration.
pub(super) fn has_answers(fields: &Query) -> bool {
    fields.get("checked").or(fields.get("declared")).is_some()
}

fn append_puzzle(puzzle: &BoardPuzzle, fields: &mut Query) {
    let steps: Vec<_> = puzzle.steps.iter().map(|&step| Move::Step(step).encode()).collect();
    fields.push("puzzle", &puzzle.link.to_string());
    fields.push("seed", &puzzle.seed);
    fields.push("taps", &steps.join(","));
    for CheckedAnswer { claim, team_index } in &puzzle.checked_answers {
        fields.push("checked", &format!("{}_{}", format_team_index(*team_index), claim.to_text()));
    }
    for (team_index, claim) in puzzle.claims.iter().enumerate() {
        if let Some(claim) = claim {
            fields.push("declared", &format!("{team_index}_{}", claim.to_text()));
        }
    }
    fields.push("revealed", &format!("{}_{}", puzzle.solution_index, puzzle.revealed_count));
    match puzzle.content {
        BoardContent::Steps => {}
        BoardContent::Answer(index) => fields.push("showing", &index.to_string()),
        BoardContent::Reveal => fields.push("showing", "reveal"),
    }
}

fn parse_puzzle(fields: &Query, dictionary: Option<&Dictionary>) -> Option<BoardPuzzle> {
    let Address { path, query } = Address::parse(fields.get("puzzle")?).ok()?;
    let link = GameLink::parse_as::<CountdownSettings>(&path, &query).ok()??;
    let mut puzzle = BoardPuzzle::deal(link, fields.get("seed")?, dictionary)?;
    for token in fields.get("taps").into_iter().flat_map(|tokens| tokens.split(',')) {
        let Move::Step(step) = Move::decode(token)? else { return None };
        puzzle.play_step(step).ok()?;
    }
    let list_entries = |name| {
        let entries = fields.get_all(name).into_iter().filter_map(|entry| entry.split_once('_'));
        entries.map(|(team_index, text)| (parse_index(team_index, MAX_TEAMS), text))
    };
    for (team_index, text) in list_entries("checked").take(MAX_CHECKED_ANSWERS) {
        if let Ok(claim) = Claim::from_answer(puzzle.game(), text, dictionary) {
            puzzle.checked_answers.push(CheckedAnswer { claim, team_index });
        }
    }
    for (team_index, text) in list_entries("declared").take(MAX_TEAMS) {
        puzzle.claims[team_index?] = Claim::from_declaration(puzzle.game(), text, dictionary).ok();
    }
    let (solution_index, revealed_count) = fields.get("revealed")?.split_once('_')?;
    puzzle.solution_index = solution_index.parse::<u8>().ok()?.into();
    puzzle.revealed_count = revealed_count.parse::<u8>().ok()?.into();
    puzzle.content = match fields.get("showing") {
        Some("reveal") => BoardContent::Reveal,
        text => text
            .and_then(|text| parse_index(text, puzzle.checked_answers.len()))
            .map_or(BoardContent::Steps, BoardContent::Answer),
    };
    Some(puzzle)
}

fn format_team_index(team_index: Option<usize>) -> String {
    team_index.map(|index| index.to_string()).unwrap_or_default()
}

/// `None` unless `text` is an index below `count`.
fn parse_index(text: &str, count: usize) -> Option<usize> {
    text.parse().ok().filter(|&index| index < count)
}
