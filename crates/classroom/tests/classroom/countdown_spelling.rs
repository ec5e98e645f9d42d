//! American spellings, and data from before the word list was corrected.

use on_target_classroom::results::Marker;
use on_target_engine::countdown::Move;
use on_target_formats::envelope::{Envelope, Payload, Submission};
use on_target_formats::save::SavedGame;
use on_target_lms::Launch;
use on_target_session::games::countdown::Countdown;
use on_target_session::{Device, InputContext, Purpose, Session};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{Tab, parse_link};

/// Encoded under the first edition, in which TAKEAWAY was rare, PRIZED and BRAINSTEM were unlisted,
/// and COLOR was rejected like any other misspelling.
const RELEASED_ENVELOPE: &str = "ONTRGT1000E70D0P8RBDJPWGX190212QQFZ65MD67RAFV1C36J21BK892A6ETXXNT4JDPGHRE0K6S6WXFJKX1SQKWZB9DBJHEDDB2XERNS9Y1K9Y71GXDGB68C1Q57Q86KQ88P9GHRCHV1X174DEFVZKHKD2FK20EJT4K6N8YWYHPCAH9XW594CVJXAJHP3QH0YTQ5K67M17E1C08M1E806FTRP85PD52YNPCJGA6VG53SKAWY0";

fn compute_percents(submission: &Submission, device: &FakeDevice) -> Vec<Option<u32>> {
    let marks = Marker::new(submission.parse_activity().unwrap())
        .compute_marks(submission, device.get_dictionary())
        .unwrap();
    marks.rounds.iter().map(|round| round.score.percent()).collect()
}

#[test]
fn released_submission_retains_its_marks() {
    let Ok(Payload::Submission(submission)) = Envelope::parse(RELEASED_ENVELOPE).unwrap().decode()
    else {
        panic!()
    };
    assert_eq!(compute_percents(&submission, &FakeDevice::new()), [100, 100, 66, 0, 100].map(Some));
}

#[test]
fn released_save_resumes_past_a_wrong_guess_that_is_now_a_word() {
    let device = FakeDevice::new();
    let saved = SavedGame { moves: "x,b,Wbrainstem,r,Wtribesman".into(), ..SavedGame::new("s") };
    let link = parse_link("conundrum?letters=mansbrite&opponent=human");
    let context = InputContext { time_ms: 0, ..device.get_input_context() };
    assert!(Session::resume(&link, Purpose::Practice, &saved, context).unwrap().is_over());
}

#[test]
fn any_spelling_setting_applies_to_marks_and_submissions() {
    let device = FakeDevice::new();
    let rounds =
        ["letters?letters=rolocxzqv&spelling=any", "conundrum?letters=borsneigh&spelling=any"];
    let mut tab = ActivityTab::open_rounds(&rounds, Launch::Standalone, &device);
    tab.submit_text("color");
    tab.advance_round();
    tab.submit_text("neighbors");
    assert_eq!(tab.get_percents(), [100, 100]);
    assert_eq!(compute_percents(&tab.runner.create_submission(), &device), [Some(100); 2]);
}

#[test]
fn human_opponent_can_allow_an_american_spelling() {
    let device = FakeDevice::new();
    let mut tab = Tab::open("letters?letters=rolocxzqv&opponent=human", &device);
    tab.submit_text("color");
    assert!(tab.session.game::<Countdown>().unwrap().may_appeal());
    tab.handle_input(Move::Appeal("color".into()));
    assert_eq!(tab.format_moves(), "Acolor");
}
