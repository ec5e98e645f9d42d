use on_target_engine::SeededRng;

/// A digest of 10,000 draws under each bound, as the first release made them. The large bounds
/// often need a second draw.
const RELEASED: [(u32, u64); 6] = [
    (1, 0),
    (6, 10494038517843670168),
    (1000, 7330524543152778214),
    (1001000001, 11805741365239231860),
    (3000000000, 12327296353893376599),
    (4294967295, 7079904351956055852),
];

#[test]
fn draws_are_those_of_the_first_release() {
    for (bound, digest) in RELEASED {
        let mut rng = SeededRng::new("5b", "pin");
        let mix = |digest: u64, _| digest.wrapping_mul(31).wrapping_add(rng.below(bound).into());
        assert_eq!((0..10_000).fold(0, mix), digest, "below {bound}");
    }
}
