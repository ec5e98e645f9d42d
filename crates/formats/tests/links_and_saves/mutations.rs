//! A short seeded run of the laws that `fuzz/` tests for much longer.

use crate::laws;
use crate::mutator::assert_holds;

#[test]
fn mutated_links_satisfy_laws() {
    assert_holds(laws::check_link, include_str!("samples/link.txt"));
}

#[test]
fn mutated_methods_satisfy_laws() {
    assert_holds(laws::check_method, include_str!("samples/method.txt"));
}
