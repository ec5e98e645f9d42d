//! A short seeded run of the laws that `fuzz/` tests for much longer.

use crate::laws;
use crate::mutator::assert_holds;

#[test]
fn mutated_game_records_satisfy_laws() {
    assert_holds(laws::check_saved_game, include_str!("samples/save.txt"));
}

#[test]
fn mutated_suspend_data_satisfies_laws() {
    assert_holds(laws::check_suspend_data, include_str!("samples/suspend.txt"));
}
