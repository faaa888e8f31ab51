//! Why a request for a generated input, or for another hanging, is refused.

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
