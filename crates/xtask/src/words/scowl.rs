use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use on_target_engine::letters::folded;

const FOLDER: &str = "/usr/share/dict/scowl";

const SPELLINGS: [&str; 6] =
    ["english", "british", "british_z", "british_variant_1", "australian", "australian_variant_1"];

/// SCOWL's sizes: the higher the level, the rarer the words it adds.
const LEVELS: [u8; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];

pub const EVERYDAY_LEVEL: u8 = 20;
pub const COMMON_LEVEL: u8 = 35;
pub const ACCEPTED_LEVEL: u8 = 70;

/// Above it, SCOWL takes unrelated words such as `cere` and `cree` for two spellings of one.
const AMERICAN_LEVEL: u8 = 60;

/// Lower-case words of any length, without accents.
pub struct Scowl {
    /// Each word as we spell it, with the lowest level that lists it.
    pub levels: BTreeMap<String, u8>,
    /// Spellings that America does not share, up to the accepted level.
    pub only_british: BTreeSet<String>,
    /// America's own spellings.
    pub american: BTreeSet<String>,
}

impl Scowl {
    pub fn read() -> io::Result<Self> {
        let up_to = |level, spellings| -> io::Result<BTreeSet<String>> {
            let words = read(spellings)?.into_iter();
            Ok(words.filter(|it| it.1 <= level).map(|it| it.0).collect())
        };
        Ok(Self {
            levels: read(&SPELLINGS)?,
            only_british: up_to(ACCEPTED_LEVEL, &["british", "british_z"])?,
            american: up_to(AMERICAN_LEVEL, &["american"])?,
        })
    }
}

fn read(spellings: &[&str]) -> io::Result<BTreeMap<String, u8>> {
    let mut levels = BTreeMap::new();
    for level in LEVELS {
        for &spelling in spellings {
            let path = format!("{FOLDER}/{spelling}-words.{level}");
            // A national list has no file for a level at which it adds nothing.
            if spelling != "english" && !Path::new(&path).exists() {
                continue;
            }
            let text = super::read_source(&path)?;
            let words = text.lines().filter(|word| word.chars().all(char::is_lowercase));
            for word in words.map(folded).filter(|word| word.is_ascii()) {
                levels.entry(word).or_insert(level);
            }
        }
    }
    Ok(levels)
}
