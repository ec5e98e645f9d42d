//! The map of races.

use on_target_engine::race::{Challenge, Task};
use on_target_formats::save::Panel;
use on_target_session::games::race::stars::{MapNode, Star, list_rule_examples};
use on_target_session::games::race::{PlanInput, RaceTask};
use on_target_session::{Input, UiInput};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

fn find_node(id: &str) -> MapNode {
    MapNode::Race(Challenge::with_id(id).unwrap())
}

fn list_earned_stars(node: MapNode, device: &FakeDevice) -> Vec<Star> {
    node.list_stars(device).into_iter().filter(|star| star.1).map(|star| star.0).collect()
}

#[test]
fn map_lists_each_challenge_once_and_node_routes_round_trip() {
    let (all, device) = (MapNode::list_paths().concat(), FakeDevice::new());
    assert_eq!(all.len(), Challenge::all().count() + 2);
    assert!(Challenge::all().all(|challenge| all.contains(&MapNode::Race(challenge))));
    for node in all {
        let link = parse_link(&node.format_route(&device));
        assert_eq!(MapNode::from_settings(link.settings().unwrap()), Some(node));
    }
}

#[test]
fn win_unaided_perfect_win_and_proof_each_earn_a_star() {
    let (device, one) = (FakeDevice::new(), find_node("1"));
    assert_eq!(MapNode::find_suggested(&device), Some(find_node("first-steps")));
    let mut tab = Tab::open("race?challenge=1&red=perfect", &device);
    tab.handle_input(Input::Hint);
    tab.play_to_end();
    assert_eq!(list_earned_stars(one, &device), [Star::Win]);
    assert_eq!(MapNode::find_suggested(&device), Some(find_node("2")));
    tab.play_again();
    tab.play_to_end();
    assert_eq!(list_earned_stars(one, &device), [Star::Win, Star::BeatPerfect]);
    for (stones, stars) in [(&[8, 14][..], 2), (&[2], 3)] {
        tab.handle_input(UiInput::ShowPanel(Panel::Plan));
        stones.iter().for_each(|&stone| _ = tab.handle_input(PlanInput::ToggleStone(stone)));
        tab.handle_input(UiInput::ShowPanel(Panel::Verdict));
        assert_eq!(list_earned_stars(one, &device).len(), stars);
    }
    assert_eq!(
        find_node("thirty-one").list_stars(&device).len(),
        2,
        "a deck has no stones to prove"
    );
}

#[test]
fn rule_examples_include_races_that_student_proved() {
    let device = FakeDevice::new();
    Tab::open("race?challenge=2&task=prove", &device).play_to_end();
    let mut tab = Tab::open("race?task=rule", &device);
    let Task::Rule(stating) = tab.session.game::<RaceTask>().unwrap().position() else { panic!() };
    let rows = list_rule_examples(stating, tab.session.is_marked(), &device);
    let rows: Vec<_> =
        rows.iter().map(|(game, own)| (game.rules().cards().highest().unwrap(), *own)).collect();
    assert_eq!(rows, [(2, false), (3, false), (4, false), (8, true)]);
    tab.play_to_end();
    assert_eq!(list_earned_stars(MapNode::Rule, &device), [Star::Proof]);
}
