//! What the rewriting needs to know of a module.

use std::collections::BTreeMap;

use wasmparser::{ElementItems, FuncType, FunctionBody, Operator, Parser, Payload, Result, TypeRef};

/// The exports of `checks.c` start so.
const SUPPORT: &str = "reroot_";

pub struct Function<'a> {
    pub index: u32,
    pub type_index: u32,
    pub body: FunctionBody<'a>,
    pub is_support: bool,
    /// It may lead to a cycle of calls.
    pub may_recurse: bool,
}

#[derive(Default)]
pub struct Program<'a> {
    pub types: Vec<FuncType>,
    /// Without the imported ones.
    pub functions: Vec<Function<'a>>,
    /// With them.
    pub function_count: u32,
    exports: BTreeMap<&'a str, u32>,
    pub code_start: u32,
    /// Two globals that are added: the work left before the next tick, and the bytes left on this stack.
    pub fuel: u32,
    pub room: u32,
}

impl<'a> Program<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut program, mut type_indices, mut in_table) = (Self::default(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    program.types = types.into_iter_err_on_gc_types().collect::<Result<_>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        program.function_count += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => type_indices = types.into_iter().collect::<Result<_>>()?,
                Payload::GlobalSection(globals) => {
                    (program.fuel, program.room) = (globals.count(), globals.count() + 1)
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        program.exports.insert(export.clone()?.name, export?.index);
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        if let ElementItems::Functions(functions) = element?.items {
                            in_table.extend(functions.into_iter().flatten());
                        }
                    }
                }
                Payload::CodeSectionStart { unchecked_range: range, .. } => {
                    program.code_start = range.start as u32
                }
                Payload::CodeSectionEntry(body) => {
                    let (index, type_index) = (program.function_count, type_indices[program.functions.len()]);
                    let is_support =
                        program.exports.iter().any(|(name, &own)| own == index && name.starts_with(SUPPORT));
                    program.functions.push(Function {
                        index,
                        type_index,
                        body,
                        is_support,
                        may_recurse: !is_support,
                    });
                    program.function_count += 1;
                }
                _ => {}
            }
        }
        program.find_recursion(&in_table)?;
        Ok(program)
    }

    /// None for an import.
    pub fn function(&self, index: u32) -> Option<&Function<'a>> {
        self.functions.get(index.checked_sub(self.functions[0].index)? as usize)
    }

    pub fn export(&self, name: &str) -> &Function<'a> {
        self.exports
            .get(name)
            .and_then(|&index| self.function(index))
            .expect("the program is linked with checks.c")
    }

    pub fn stack_pointer(&self) -> u32 {
        self.exports["__stack_pointer"]
    }

    /// Clears each function whose callees have all been cleared, until there is none.
    fn find_recursion(&mut self, in_table: &[u32]) -> Result<()> {
        let mut callees = Vec::new();
        for function in &self.functions {
            let mut own = Vec::new();
            for operator in function.body.get_operators_reader()? {
                match operator? {
                    Operator::Call { function_index } => own.push(function_index),
                    Operator::CallIndirect { type_index, .. } => {
                        let fits = |&&index: &&u32| {
                            self.function(index).is_some_and(|it| it.type_index == type_index)
                        };
                        own.extend(in_table.iter().filter(fits));
                    }
                    _ => {}
                }
            }
            callees.push(own);
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (at, own) in callees.iter().enumerate() {
                let recurses = |&index: &u32| self.function(index).is_some_and(|callee| callee.may_recurse);
                if self.functions[at].may_recurse && !own.iter().any(recurses) {
                    (self.functions[at].may_recurse, has_changed) = (false, true);
                }
            }
        }
        Ok(())
    }
}
