//! Envelopes built from the documented format alone, with arbitrary contents, and the invariants
//! that must hold for them. `fuzz/` uses this file too.

use std::sync::LazyLock;

use on_target_classroom::results::Marker;
use on_target_engine::letters::Dictionary;
use on_target_formats::envelope::{Payload, scan_envelopes};
use on_target_session::replay::Replay;
use on_target_session::{GameView, Session, dispatch_game};

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(include_str!("../../../../public/words/words.txt")).unwrap());

pub fn forge_envelope(version: char, name: &str, contents: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(contents.as_bytes(), 1);
    let mut bytes = [&[name.len() as u8], name.as_bytes(), &deflated].concat();
    let checksummed = [&[version as u8], &bytes[..]].concat();
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&checksummed).to_be_bytes());
    let body = base32::CROCKFORD.encode(&bytes);
    format!("ONTRGT{version}{:05X}{body}", body.len())
}

/// Nothing panics, and whatever decodes can be encoded again with the same marks. Random text never
/// has a valid checksum, so `text` is also used as an envelope's contents, with `|` for a newline.
/// Returns whether anything was replayed.
pub fn check_invariants(text: &str) -> bool {
    let text = format!("{text} {}", forge_envelope('1', "A", &text.replace('|', "\n")));
    let (dictionary, mut replays) = (Some(&*DICTIONARY), Vec::new());
    for payload in scan_envelopes(&text).filter_map(|found| found.envelope.ok()?.decode().ok()) {
        match payload {
            Payload::Game(game) => {
                replays.push(Replay::from_shared_game(&game, dictionary).unwrap())
            }
            Payload::Submission(submission) => {
                let Ok(marker) = submission.parse_activity().map(Marker::new) else { continue };
                let marks = marker.compute_marks(&submission, dictionary).unwrap();
                let Ok(Payload::Submission(decoded)) = submission.encode().unwrap().decode() else {
                    panic!("{text}")
                };
                assert!(marks.percent <= 100);
                assert_eq!(
                    marker.compute_marks(&decoded, dictionary).unwrap().percent,
                    marks.percent,
                    "{text}"
                );
                let rounds = 0..submission.rounds.len();
                replays.extend(
                    rounds.filter_map(|round| marker.create_replay(&submission, round, dictionary)),
                );
            }
        }
    }
    for replay in &replays {
        let step_count = replay.steps().len();
        dispatch_game!(replay.end().link(), G => {
            let get_position =
                |session: &Session| session.game::<G>().map(GameView::position).cloned();
            let last_session = replay.get_session_at(step_count, dictionary);
            assert!(get_position(&last_session) == get_position(replay.end()), "{text}");
            _ = replay.find_better_answer::<G>(dictionary);
            _ = [step_count, step_count / 2].map(|count| replay.get_remark::<G>(count, dictionary));
        });
    }
    !replays.is_empty()
}
