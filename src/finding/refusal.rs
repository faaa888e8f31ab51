//! Why a text is refused.

use crate::input::Place;
use crate::limits::MAX_INPUT_BYTES;

/// A refusal: where the input goes wrong, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub cause: Cause,
    pub hint: Option<Hint>,
    /// The line's text before the column, shortened and safe to print.
    pub before: String,
    /// The line's text from the column on, shortened and safe to print.
    pub after: String,
}

impl Error {
    /// A refusal at a byte offset of `text`.
    #[cold]
    pub fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let Place { line, column, before, after } = Place::find(text, offset);
        Self { line, column, cause, hint: None, before, after }
    }

    /// Whether the other problem can read the text.
    pub fn fits_other_problem(&self) -> bool {
        matches!(self.hint, Some(Hint::TreeInput | Hint::VoteInput | Hint::VoteSheet))
    }
}

/// The rule that the input breaks. `announced` is what a count in the input says.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Cause {
    TooLong { mebibytes: u32 },
    Empty,
    NotANumber { word: Box<str> },
    Nul,
    Thousands,
    NumberTooLarge { limit: u32 },

    NodeCountNotAlone,
    NodeCountTooLarge { announced: u32 },
    NodesEndEarly { announced: u32, given: u32 },
    NoNodes,
    TooManyNodes { limit: u32 },
    Degree { node: u32, degree: u32 },
    NeighbourCount { node: u32, announced: u32, listed: u32 },
    NodeZero { nodes: u32 },
    NoSuchNode { id: u32, nodes: u32 },
    SelfLoop { node: u32 },
    RepeatedNeighbour { node: u32, neighbour: u32 },
    OneSidedEdge { node: u32, neighbour: u32 },
    Cycle { node: u32, neighbour: u32 },
    Unreachable { node: u32 },
    AfterLastNode { nodes: u32 },

    BallotCountNotAlone,
    BallotCountTooLarge { announced: u32 },
    BallotsEndEarly { announced: u32, given: u32 },
    TooManyBallots { limit: u32 },
    BallotSize { announced: u32 },
    LogoCount { announced: u32, listed: u32 },
    LogoZero,
    RepeatedLogo { logo: u32 },
    AfterClosingZero,
    Sheet,
    SheetOrInput,
}

impl Cause {
    /// A text above [`MAX_INPUT_BYTES`].
    pub const TOO_LONG: Self = Self::TooLong { mebibytes: (MAX_INPUT_BYTES >> 20) as u32 };
}

/// A common mix-up that would explain a refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Hint {
    EdgeList,
    TestCount,
    CaseCount,
    VoteInput,
    VoteSheet,
    OtherFile,
    TreeInput,
    OutputPasted,
    MoreBallots,
    FewerBallots,
}
