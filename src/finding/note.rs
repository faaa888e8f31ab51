//! Notes that refuse nothing.

use super::FormatIssue;

/// A note on text that Reroot reads but a judge would not send or accept.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Note {
    SkippedTitle,
    SingleNode,
    ManyNodes {
        limit: u32,
    },
    ManyBallots {
        limit: u32,
    },
    LargeLogoId {
        limit: u32,
    },
    NoClosingZero,
    AlsoATree,
    /// In an answer with wrong numbers. The page gets it as the bare [`FormatIssue`].
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    FormatIssue(FormatIssue),
    PassedOver,
}
