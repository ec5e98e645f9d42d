use super::{Game, Kind, Move, Opponent, Phase, SHOW_SECONDS, Table};
use crate::Colour::{Blue, Red};
use crate::letters::Dictionary;

impl Game {
    /// The move that is due from the computer, if one is and it has the words it needs.
    ///
    /// `clock` is the seconds used and the seconds allowed. Without a clock the computer never
    /// buzzes first, so a pupil who needs time has it.
    pub fn computer_move(
        &self,
        words: Option<&Dictionary>,
        clock: Option<(u32, u32)>,
    ) -> Option<Move> {
        let Opponent::Computer(strength) = self.opponent() else { return None };
        let round = self.round();
        let mut rng = self.create_rng("computer");
        Some(match (round.phase(), round.table()) {
            (Phase::Picking(Red), Table::Picks(picks)) => {
                let mut rng = self.create_rng(&format!("computer pick {}", picks.letters().len()));
                Move::Pick(picks.computer_pick(&mut rng)?)
            }
            (Phase::Picking(Red), _) if round.kind() == Kind::Numbers => {
                Move::Large(rng.weighted(&[1, 5, 3, 1, 1])? as u32)
            }
            (Phase::Showing(Red), Table::Conundrum(conundrum)) => {
                Move::Word(conundrum.answer().text().into())
            }
            (Phase::Thinking(_), Table::Conundrum(conundrum)) => {
                let has_time =
                    |at: u32| clock.is_some_and(|(used, all)| used * SHOW_SECONDS >= at * all);
                match conundrum.computer_buzz(strength, &mut rng) {
                    Some(at) if round.has_answered(Blue) || has_time(at) => Move::Buzz(Red),
                    None if round.has_answered(Blue) => Move::Pass,
                    _ => return None,
                }
            }
            (Phase::Thinking(Red) | Phase::Showing(Red), Table::Numbers(working)) => {
                Move::Method(working.puzzle().attempt(strength, &mut rng).to_string())
            }
            (Phase::Thinking(Red) | Phase::Showing(Red), Table::Letters(rack)) => {
                let word = words?.computer_word(rack, strength, &mut rng);
                word.map_or(Move::Pass, |word| Move::Word(word.text().into()))
            }
            _ => return None,
        })
    }
}
