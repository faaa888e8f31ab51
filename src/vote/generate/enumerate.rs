//! Every small case, for exhaustive tests.

use crate::vote::{Ballot, Logo};

/// Every case of `ballots` ballots over the given logos, in one order of its ballots.
pub fn all_cases(logos: &[Logo], ballots: usize) -> Vec<Vec<Ballot>> {
    let mut kinds: Vec<Ballot> = Vec::new();
    for &a in logos {
        kinds.push([a, 0, 0]);
        for &b in logos.iter().filter(|&&b| b != a) {
            kinds.push([a, b, 0]);
            kinds.extend(logos.iter().filter(|&&c| c != a && c != b).map(|&c| [a, b, c]));
        }
    }
    (0..ballots).fold(vec![Vec::new()], |cases, _| {
        let longer = cases.iter().flat_map(|case| {
            let next = kinds.iter().filter(|&ballot| case.last().is_none_or(|last| last <= ballot));
            next.map(|&ballot| [&case[..], &[ballot]].concat())
        });
        longer.collect()
    })
}
