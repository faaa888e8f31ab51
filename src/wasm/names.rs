//! The core's plain enums, as unions of strings.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;

use crate::{Verdict, tree, vote};

/// Mirrors an enum. The conversion stops compiling when the two differ.
macro_rules! names {
    ($(#[$meta:meta])* $name:ident = $core:ty { $($(#[$variant_meta:meta])* $variant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, Serialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant),*
        }

        impl $name {
            /// Each at the index that is its number.
            #[allow(dead_code, reason = "only some of these enums cross as numbers")]
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl From<$core> for $name {
            fn from(value: $core) -> Self {
                match value {
                    $(<$core>::$variant => Self::$variant),*
                }
            }
        }
    };
}

names! {
    /// What the climb does at a node.
    DecisionKind = tree::Decision { Fork, Climb, Tie, Stop, End }
}

names! {
    /// What puts one logo above another.
    RuleKind = vote::Rule { Score, Firsts, Seconds, Tie }
}

names! {
    TreeShape = tree::Shape { RandomAttach, LeafSplit, Path, OrderedPath, Caterpillar, Balanced, LongClimb }
}

names! {
    VoteShape = vote::Shape { Random, Scattered, TiedScore, TiedFirsts, TiedAll }
}

names! {
    /// A verdict, as the command line prints it.
    VerdictName = Verdict {
        Correct,
        Presentation,
        Malformed,
        #[serde(rename = "no such hanging")]
        NoSuchHanging,
        #[serde(rename = "not minimal")]
        NotMinimal,
        Wrong,
    }
}

/// Each decision as its index in [`DecisionKind::ALL`].
pub fn decision_numbers(decisions: &[tree::Decision]) -> Uint8Array {
    let numbers: Vec<u8> = decisions.iter().map(|&decision| DecisionKind::from(decision) as u8).collect();
    numbers[..].into()
}
