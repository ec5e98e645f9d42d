//! The settings that determine the tiles of a numbers or letters round.

use on_target_engine::countdown::LettersDeal;
use on_target_engine::letters::{Rack, RackError, SHORTEST, TILES};
use on_target_engine::numbers::{AnswerForm, Deal, DealRefusal, Operations, Puzzle, Technique};

use super::problem::CountdownProblem;
use crate::link::{Keywords, LinkError, Look, Problem, Query};

const OPERATIONS: &Keywords<Operations> =
    &[("all", Operations::All), ("add-subtract", Operations::AddSubtract)];
const DEAL: &Keywords<bool> = &[("solvable", false), ("show", true)];
const ANSWER: &Keywords<AnswerForm> = &[
    ("any", AnswerForm::Any),
    ("expression", AnswerForm::Expression),
    ("brackets", AnswerForm::Brackets),
];
const JUNIOR: &Keywords<u64> = &[("20", 20), ("50", 50), ("100", 100)];

/// The highest number that the young look can show as tens and ones.
const MAX_YOUNG_NUMBER: u64 = 100;

/// The `tiles` setting.
pub fn parse_tiles(query: &Query) -> Result<Option<Vec<u64>>, LinkError> {
    let Some(text) = query.parse_text("tiles")? else { return Ok(None) };
    let parts = text.split([',', ';', ' ', '\n', '|', '/']).filter(|part| !part.is_empty());
    let tiles: Option<Vec<u64>> = parts.map(|part| part.parse().ok()).collect();
    let tiles = tiles.filter(|tiles| Puzzle::new(tiles, 1, Operations::All).is_ok());
    tiles.map(Some).ok_or_else(|| LinkError::from_game("tiles", CountdownProblem::NotTiles))
}

/// The `tiles` and `target` settings, if both are given.
pub fn parse_puzzle(query: &Query) -> Result<Option<Puzzle>, LinkError> {
    let both = parse_tiles(query)?.zip(parse_target(query)?);
    Ok(both.and_then(|(tiles, target)| Puzzle::new(&tiles, target, Operations::All).ok()))
}

/// The `letters` setting.
pub fn parse_rack(query: &Query) -> Result<Option<Rack>, LinkError> {
    parse_rack_with_min_length(query, SHORTEST)
}

/// The solver's settings, checked only for length.
pub(crate) fn parse_solver_query(query: &Query) -> Result<Query, LinkError> {
    let mut settings = Query::default();
    for name in ["tiles", "target", "letters"] {
        settings.push(name, &query.parse_short_text(name)?.unwrap_or_default());
    }
    Ok(settings)
}

pub(super) fn parse_scramble(query: &Query) -> Result<Option<Rack>, LinkError> {
    parse_rack_with_min_length(query, TILES)
}

pub(super) fn parse_technique(query: &Query) -> Result<Option<Technique>, LinkError> {
    let keywords = Technique::ALL.map(|technique| (technique.id(), technique));
    query.parse_optional_keyword("technique", &keywords)
}

pub(super) fn parse_letters_deal(query: &Query) -> Result<LettersDeal, LinkError> {
    match (query.parse_number("vowels", 3, 5)?, parse_rack(query)?) {
        (Some(_), Some(_)) => Err(LinkError::new("vowels", Problem::Conflicts(&["letters"]))),
        (Some(count), None) => Ok(LettersDeal::Vowels(count as usize)),
        (None, rack) => Ok(rack.map_or(LettersDeal::Picked, LettersDeal::Given)),
    }
}

pub(super) fn parse_numbers_deal(query: &Query, look: Look) -> Result<Deal, LinkError> {
    let mut deal = Deal {
        large: query.parse_number("large", 0, 4)?.map(|large| large as u32),
        needs: query.parse_number("needs", 2, 6)?.map(|needs| needs as u32),
        junior: query.parse_optional_keyword("junior", JUNIOR)?,
        operations: query.parse_keyword("operations", OPERATIONS)?,
        show_rules: query.parse_keyword("deal", DEAL)?,
        tiles: parse_tiles(query)?,
        target: parse_target(query)?,
        technique: parse_technique(query)?,
        answer: query.parse_keyword("answer", ANSWER)?,
    };
    if look == Look::Young && (deal.technique, deal.answer) != (None, AnswerForm::Any) {
        return Err(LinkError::new("look", Problem::Conflicts(&["technique", "answer"])));
    }
    if look == Look::Young && deal.junior.is_none() {
        let given = deal.tiles.iter().flatten().chain(&deal.target);
        if given.copied().max() > Some(MAX_YOUNG_NUMBER) || deal.large > Some(0) {
            return Err(LinkError::new("look", Problem::TooBigForYoung(MAX_YOUNG_NUMBER as i64)));
        }
        let is_given = deal.tiles.is_some() && deal.target.is_some();
        deal.junior = Deal::JUNIOR.into_iter().find(|&max| !is_given && deal.target <= Some(max));
    }
    deal.check().map_err(|error| convert_deal_error(error, &deal))?;
    Ok(deal)
}

pub(super) fn append_numbers_deal(deal: &Deal, query: &mut Query) {
    let tiles: Vec<String> = deal.tiles.iter().flatten().map(u64::to_string).collect();
    query.push("tiles", &tiles.join(","));
    query.push_number("target", deal.target.map(|target| target as i64));
    query.push_number("large", deal.large.map(i64::from));
    query.push_number("needs", deal.needs.map(i64::from));
    query.push_number("junior", deal.junior.map(|max| max as i64));
    query.push_keyword("operations", OPERATIONS, deal.operations);
    query.push_keyword("deal", DEAL, deal.show_rules);
    query.push("technique", deal.technique.map_or("", Technique::id));
    query.push_keyword("answer", ANSWER, deal.answer);
}

fn parse_target(query: &Query) -> Result<Option<u64>, LinkError> {
    Ok(query.parse_number("target", 1, 9999)?.map(|target| target as u64))
}

fn parse_rack_with_min_length(query: &Query, min_length: usize) -> Result<Option<Rack>, LinkError> {
    let problem = match query.parse_text("letters")?.map(|text| Rack::new(&text)) {
        None => return Ok(None),
        Some(Ok(rack)) if rack.letters().len() >= min_length => return Ok(Some(rack)),
        Some(Err(RackError::Blocked)) => CountdownProblem::BlockedLetters,
        Some(_) => CountdownProblem::NotLetters(min_length),
    };
    Err(LinkError::from_game("letters", problem))
}

fn convert_deal_error(error: DealRefusal, deal: &Deal) -> LinkError {
    use CountdownProblem::*;
    let (setting, problem) = match error {
        DealRefusal::JuniorWithLarge => ("large", LargeInJunior),
        DealRefusal::TooFewTiles { tiles, .. } if deal.needs < Some(tiles + 1) => {
            ("large", NeedsTooMany(tiles))
        }
        DealRefusal::TooFewTiles { tiles, .. } => ("needs", NeedsTooMany(tiles)),
        DealRefusal::TargetAboveJunior { highest, .. } => ("target", AboveJunior(highest)),
        DealRefusal::TwoSmallTiles => ("needs", TwoSmallTiles),
        DealRefusal::SmallTilesAddUpShort => ("large", SmallTilesAddUpShort),
        DealRefusal::LargeDiffers { found } => ("large", LargeDiffers(found)),
        DealRefusal::TechniqueWithOwnPuzzle if deal.answer == AnswerForm::Brackets => {
            return LinkError::new("technique", Problem::Conflicts(&["answer"]));
        }
        DealRefusal::TechniqueWithOwnPuzzle => ("technique", TechniqueWithOwnPuzzle),
        DealRefusal::TechniqueTooRare => ("technique", TechniqueTooRare),
        DealRefusal::NoBracketsNeeded => ("answer", NoBracketsNeeded),
        DealRefusal::BracketsWithoutTiles => ("answer", BracketsWithoutTiles),
        _ if deal.needs.is_some() => ("needs", NeedsFitsNothing),
        _ if deal.target.is_some() => ("target", TargetCannotBeMade),
        _ => ("tiles", TilesMakeNothing),
    };
    LinkError::from_game(setting, problem)
}
