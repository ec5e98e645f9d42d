//! Mutation testing of a law. The session crate uses this file too.

use on_target_engine::SeededRng;

const ITERATION_COUNT: usize = 4000;

/// Cuts and splices the samples. Enough must parse, and enough not, for the run to mean something.
pub fn assert_holds(law: fn(&str) -> bool, samples: &str) {
    let lines: Vec<Vec<char>> = samples.lines().map(|line| line.chars().collect()).collect();
    let special_chars: Vec<char> = "%&=?#;,/+-_.() \n\0\u{200b}–é🎯0123456789".chars().collect();
    let (mut rng, mut parsed) = (SeededRng::new("laws", "mutations"), 0);
    samples.lines().for_each(|sample| _ = law(sample));
    for _ in 0..ITERATION_COUNT {
        let mut text = rng.pick(&lines).unwrap().clone();
        for _ in 0..rng.between(1, 3) {
            let mut pick_span = |length: usize| {
                let start = rng.below(length as u32 + 1) as usize;
                start..length.min(start + [0, 1, 1, 2, 12][rng.below(5) as usize])
            };
            let cut = pick_span(text.len());
            let source = lines.get(pick_span(lines.len() * 2).start).unwrap_or(&special_chars);
            text.splice(cut, source[pick_span(source.len())].iter().copied());
        }
        parsed += usize::from(law(&text.iter().collect::<String>()));
    }
    assert!((ITERATION_COUNT / 20..ITERATION_COUNT * 19 / 20).contains(&parsed), "{parsed} parsed");
}
