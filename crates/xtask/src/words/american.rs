//! Pairs American spellings with ours.

use std::collections::BTreeMap;

use on_target_engine::letters::{SHORTEST, TILES, is_blocked};

use super::lists::Lists;
use super::scowl::Scowl;
use super::word_list::Entries;

/// Where the two differ, American first. Earlier ones are tried first.
const CHANGES: &str = "or:our er:re ere:re eri:ri ll:l l:ll e:ae e:oe ns:nc yz:ys og:ogue og:ogu \
    ray:rey sk:sc lf:lph ol:oul low:lough paj:pyj num:nium tic:tis let:lette aft:aught ck:que \
    lry:llery mus:mous lico:liquo euve:oeuv naug:noug hony:honey p:pp z:s";

/// Pairs that follow no pattern.
const ODD: &str = "airfoil:aerofoil airfoils:aerofoils airplane:aeroplane airplanes:aeroplanes \
    behoove:behove behooves:behoves cozying:cosying dentin:dentine flutist:flautist \
    flutists:flautists furor:furore glycerin:glycerine heme:haem math:maths mom:mum moms:mums \
    peddler:pedlar peddlers:pedlars ruble:rouble rubles:roubles salable:saleable \
    specialty:speciality tidbit:titbit tidbits:titbits whiz:whizz \
    analyzes:analyses catalyzes:catalyses paralyzes:paralyses";

/// Each American spelling that tiles could spell and the list lacks, with ours.
pub fn pairs(scowl: &Scowl, entries: &Entries) -> BTreeMap<String, String> {
    let dropped = Lists::new().drop;
    let is_ours = |word: &String| scowl.only_british.contains(word) && !dropped.contains(word);
    let odd = ODD.split_whitespace().filter_map(|pair| pair.split_once(':'));
    let mut pairs: BTreeMap<String, String> = odd.map(|(a, b)| (a.into(), b.into())).collect();
    for word in scowl.american.iter().filter(|word| (SHORTEST..=TILES).contains(&word.len())) {
        let once = changed(word);
        let twice = once.iter().flat_map(|it| changed(it));
        if let Some(ours) = once.iter().cloned().chain(twice).find(is_ours)
            && !entries.contains_key(word)
            && !is_blocked(word)
            && !is_blocked(&ours)
        {
            pairs.insert(word.clone(), ours);
        }
    }
    println!("{} American spellings", pairs.len());
    pairs
}

fn changed(word: &str) -> Vec<String> {
    let changes = CHANGES.split_whitespace().filter_map(|change| change.split_once(':'));
    let everywhere = |(from, to): (&'static str, &'static str)| {
        word.match_indices(from)
            .map(move |(at, _)| [&word[..at], to, &word[at + from.len()..]].concat())
    };
    changes.flat_map(everywhere).collect()
}
