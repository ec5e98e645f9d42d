use std::collections::BTreeSet;

use on_target_engine::{SeededRng, numbers::Puzzle};

use crate::{any_puzzle, assert_legal, best, puzzle};

fn listed(tiles: &[u64], target: u64) -> Vec<String> {
    puzzle(tiles, target).solutions().iter().map(ToString::to_string).collect()
}

#[test]
fn reorderings_are_merged() {
    assert_eq!(
        listed(&[100, 25, 5, 3, 3, 1], 917),
        ["(100 × 3 − 1) × 3 − 5 + 25", "((100 + 5) × 3 − 1) × 3 − 25"]
    );
    assert_eq!(listed(&[25, 50, 75, 100, 3, 6], 952).len(), 2);
    assert_eq!(listed(&[2, 3, 5, 7], 210).len(), 1);
    assert_eq!(listed(&[2, 2], 4), ["2 + 2", "2 × 2"]);
}

#[test]
fn padding_is_left_out() {
    assert_eq!(listed(&[100, 7, 1], 700), ["100 × 7"]);
    assert_eq!(listed(&[100, 7, 9, 9], 700), ["100 × 7"]);
    assert_eq!(listed(&[100, 50], 50), ["50"]);
}

#[test]
fn the_friendliest_method_has_the_easiest_arithmetic() {
    let cases: [(&[u64], u64, &str); 4] = [
        (&[100, 25, 6, 7, 3, 9], 632, "100 × 6 + 25 + 7"),
        (&[17, 12, 102, 2], 204, "102 × 2"),
        (&[25, 8, 20, 10], 200, "20 × 10"),
        (&[100, 75, 25], 300, "75 ÷ 25 × 100"),
    ];
    for (tiles, target, method) in cases {
        assert_eq!(puzzle(tiles, target).friendliest().to_string(), method);
    }
}

/// An expression with its sums and products opened out and sorted.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    value: u64,
    kind: char,
    /// What is added or multiplied, and what is taken away or divided by.
    sides: [Vec<Form>; 2],
}

fn joined(left: &Form, sign: char, right: &Form) -> Option<Form> {
    let (a, b) = (left.value, right.value);
    let (value, kind) = match sign {
        '+' => (a + b, '+'),
        '×' => (a * b, '×'),
        '−' if a > b => (a - b, '+'),
        '÷' if a % b == 0 => (a / b, '×'),
        _ => return None,
    };
    let mut sides = [Vec::new(), Vec::new()];
    for (form, side) in [(left, 0), (right, usize::from(sign != kind))] {
        if form.kind == kind {
            sides[side].extend(form.sides[0].clone());
            sides[1 - side].extend(form.sides[1].clone());
        } else {
            sides[side].push(form.clone());
        }
    }
    sides.iter_mut().for_each(|side| side.sort());
    // `a ÷ b` and `b ÷ a` are one way of making 1.
    if (value, kind) == (1, '×') {
        sides.sort();
    }
    Some(Form { value, kind, sides })
}

/// Tries every pair with every sign, in every order.
fn every_form(numbers: &[Form], signs: &[char], found: &mut BTreeSet<Form>) {
    for (a, left) in numbers.iter().enumerate() {
        for (b, right) in numbers.iter().enumerate().filter(|&(b, _)| a != b) {
            for form in signs.iter().filter_map(|&sign| joined(left, sign, right)) {
                let mut rest = numbers.to_vec();
                rest[a] = form.clone();
                rest.remove(b);
                found.insert(form);
                every_form(&rest, signs, found);
            }
        }
    }
}

fn tile_count(form: &Form) -> u32 {
    form.sides.iter().flatten().map(tile_count).sum::<u32>().max(1)
}

/// The shortest methods cannot be padded, so all of them must be listed, and each only once.
#[test]
fn every_shortest_method_is_listed_once() {
    let mut rng = SeededRng::new("tests", "solutions");
    for round in 0..150 {
        let any = any_puzzle(&mut rng);
        let tiles = &any.tiles()[..any.tiles().len().min(if round < 8 { 5 } else { 4 })];
        let tile = |&value| Form { value, kind: ' ', sides: Default::default() };
        let leaves: Vec<Form> = tiles.iter().map(tile).collect();
        let signs: Vec<char> = any.operations().list().iter().map(|it| it.sign()).collect();
        let mut forms = BTreeSet::from_iter(leaves.clone());
        every_form(&leaves, &signs, &mut forms);
        for target in (1..400).step_by(7) {
            let puzzle = Puzzle::new(tiles, target, any.operations()).unwrap();
            let best = best(&puzzle);
            let is_best =
                |form: &&Form| puzzle.distance(form.value) == best.0 && tile_count(form) == best.1;
            let solutions = puzzle.solutions();
            let shortest = solutions.iter().filter(|method| method.tile_count() == best.1);
            assert_eq!(shortest.count(), forms.iter().filter(is_best).count(), "{puzzle:?}");
        }
    }
}

#[test]
fn solutions_are_legal_different_and_shortest_first() {
    let mut rng = SeededRng::new("tests", "listing");
    for _ in 0..150 {
        let puzzle = any_puzzle(&mut rng);
        let solutions = puzzle.solutions();
        assert_eq!(solutions[0], puzzle.friendliest());
        assert!(solutions.is_sorted_by_key(|method| method.tile_count()));
        let printed: BTreeSet<String> = solutions.iter().map(ToString::to_string).collect();
        assert_eq!(printed.len(), solutions.len());
        for method in &solutions {
            assert_eq!(puzzle.distance(method.value()), puzzle.distance(solutions[0].value()));
            assert_legal(&puzzle, method);
        }
    }
}
