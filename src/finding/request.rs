//! Why a request for a generated input, another hanging or an edit is refused.

/// Why a generator refuses its parameters.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum BadRecipe {
    UnknownShape { name: String },
    NodesOutOfRange { least: u32, most: u32 },
    BallotsOutOfRange { least: u32, most: u32 },
    CasesOutOfRange { least: u32, most: u32 },
    SeedOutOfRange { most: u32 },
}

/// Why a tree cannot be hung as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum BadWhatIf {
    UnknownNode { node: u32 },
    RootOfDegreeThree { node: u32 },
}

/// Why a tree cannot be changed as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum BadEdit {
    NotInTree { node: u32 },
    FourthNeighbour { node: u32 },
    NotALeaf { node: u32 },
    OnlyNode,
    InsideBranch { top: u32, parent: u32 },
    NoChange,
    EdgesMakeCycle,
}
