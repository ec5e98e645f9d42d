//! Marks for a race and its tasks. Each is `None` until it is settled.

use super::{Game, Task};
use crate::Colour;
use crate::marks::{Mark, Reason};

/// What a plan or a rule earns after none, one, two, and any more have been beaten.
pub const TRIES_EARN: [u32; 4] = [100, 70, 50, 30];

/// Where sums were asked, half of it is for those that were right first time.
pub fn compute_mark(game: &Game, student: Colour) -> Option<Mark> {
    let mark = compute_outcome_mark(game, student)?;
    let sums = || game.sums().iter().filter(|sum| sum.colour == student);
    let (asked, right) =
        (sums().count() as u32, sums().filter(|sum| sum.slips.is_empty()).count() as u32);
    let for_sums = (50 * right).checked_div(asked);
    Some(
        for_sums.map_or(mark, |earned| Mark::new(earned + u32::from(mark.earned) / 2, mark.reason)),
    )
}

pub fn compute_task_mark(task: &Task) -> Option<Mark> {
    task.is_over().then(|| match task {
        Task::First(openings) => {
            let right = openings.results().into_iter().filter(|&is_right| is_right).count();
            Mark::new((100 * right / openings.races().len()) as u32, Reason::Openings)
        }
        _ if task.is_proved() => Mark::new(compute_available_mark(task), Reason::Proved),
        _ => Mark::new(0, Reason::Revealed),
    })
}

/// What a plan or a rule would earn if the next one held.
pub fn compute_available_mark(task: &Task) -> u32 {
    TRIES_EARN[task.failures().min(TRIES_EARN.len() - 1)]
}

fn compute_outcome_mark(game: &Game, student: Colour) -> Option<Mark> {
    if game.outcome()?.winner == student {
        return Some(Mark::new(100, Reason::Won));
    }
    let could_choose_to_win = game.winning_starter(student).is_some();
    Some(if could_choose_to_win || game.review().favourites.contains(&student) {
        Mark::new(0, Reason::Lost)
    } else {
        Mark::new(100, Reason::Unwinnable)
    })
}
