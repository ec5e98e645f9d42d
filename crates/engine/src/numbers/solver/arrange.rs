//! How hard a method is in the head, and the easiest order for its steps.
//!
//! The weights roughly follow the methods that people chose in televised rounds.

use crate::numbers::{Deal, Method, Operation};

/// `goal` is the value of the whole method, of which this may be a part.
pub fn effort(method: &Method, goal: u64) -> u32 {
    let Some((left, operation, right)) = method.last() else { return 0 };
    let step = step_effort(left.value(), operation, right.value(), method.value(), goal);
    // Players look first for a multiple of a large tile.
    let is_large_tile = |side: &Method| side.last().is_none() && side.value() > 10;
    let familiar =
        operation == Operation::Multiply && (is_large_tile(left) || is_large_tile(right));
    effort(left, goal) + effort(right, goal) + step - if familiar { 6 } else { 0 }
}

/// The same method with each sum and product in its easiest order, worked from left to right.
///
/// Methods that differ only in order and grouping come out equal.
pub fn arranged(method: &Method, goal: u64) -> Method {
    let mut terms: Vec<(Operation, Method)> = Vec::new();
    for (operation, term) in method.terms() {
        let entry = (operation, arranged(term, goal));
        let place = terms.partition_point(|other| (other.0, &entry.1) < (entry.0, &other.1));
        terms.insert(place, entry);
    }
    let mut easiest = (u32::MAX, Vec::new());
    order(&terms, goal, &mut Vec::new(), 0, &mut easiest);
    let mut chain = easiest.1.into_iter();
    let Some((first, _)) = chain.next() else { return method.clone() };
    chain.fold(terms[first].1.clone(), |so_far, (index, value)| {
        Method::join(so_far, terms[index].0, terms[index].1.clone(), value)
    })
}

/// Terms by their place, each with the running value once it is brought in.
type Chain = Vec<(usize, u64)>;

fn order(
    terms: &[(Operation, Method)],
    goal: u64,
    chain: &mut Chain,
    cost: u32,
    easiest: &mut (u32, Chain),
) {
    if cost >= easiest.0 {
        return;
    }
    if chain.len() == terms.len() {
        *easiest = (cost, chain.clone());
    }
    for (index, (operation, term)) in terms.iter().enumerate() {
        if chain.iter().any(|&(used, _)| used == index) {
            continue;
        }
        let next = match chain.last() {
            None => (!operation.is_inverse()).then_some((term.value(), 0)),
            Some(&(_, so_far)) => operation
                .apply(so_far, term.value())
                .map(|value| (value, step_effort(so_far, *operation, term.value(), value, goal))),
        };
        if let Some((value, step)) = next {
            chain.push((index, value));
            order(terms, goal, chain, cost + step, easiest);
            chain.pop();
        }
    }
}

fn step_effort(left: u64, operation: Operation, right: u64, result: u64, goal: u64) -> u32 {
    let arithmetic = match operation {
        // People get close with the large part first, then adjust.
        Operation::Add if left < right => 6 + sum_effort(left, right),
        Operation::Add => sum_effort(left, right),
        Operation::Subtract => 1 + sum_effort(result, right),
        Operation::Multiply => product_effort(left, right),
        Operation::Divide => product_effort(result, right),
    };
    let largest = left.max(result);
    let size = match largest {
        0..=20 => 0,
        21..=1100 => 1,
        1101..=9999 => 7,
        _ => 14,
    };
    // A child working within 20, 50 or 100 should not be led beyond it.
    let limits_passed = Deal::JUNIOR.iter().filter(|limit| (goal..largest).contains(limit)).count();
    arithmetic + size + 30 * limits_passed as u32
}

/// Two for each column with two digits to add, and one for each carry.
fn sum_effort(mut a: u64, mut b: u64) -> u32 {
    let mut effort = 0;
    while a > 0 && b > 0 {
        let (top, bottom) = (a % 10, b % 10);
        effort += 2 * u32::from(top > 0 && bottom > 0) + u32::from(top + bottom > 10);
        (a, b) = (a / 10, b / 10);
    }
    effort
}

fn product_effort(a: u64, b: u64) -> u32 {
    let (a, b) = (factor_effort(a), factor_effort(b));
    6 + 2 * (a + b) + a * b
}

/// Noughts are free, then come the times tables, the quarters, and long multiplication.
pub fn factor_effort(mut factor: u64) -> u32 {
    while factor.is_multiple_of(10) {
        factor /= 10;
    }
    match factor {
        1 => 0,
        2..=9 => 1,
        25 | 75 => 2,
        11 | 12 | 15 | 101..=109 => 3,
        _ => 2 * factor.ilog10() + 2,
    }
}
