//! Rewrites a compiled program so that a browser can judge it: it counts its work, checks its pointers, and
//! recurses on fresh stacks. What it computes stays the same.
//!
//! The program must be linked with `runtimes/src/c/support/checks.c`. The added code calls the functions there,
//! and those are left as they are. It keeps its own tables at the lowest addresses, which the program may not use.

mod access;
mod body;
mod hops;
mod program;

use wasm_encoder::{CodeSection, ConstExpr, Encode, ExportKind, GlobalType, Module, RawSection, SectionId};
use wasmparser::{BinaryReader, Parser, Payload, Result};

use program::Program;

pub struct Metered {
    pub wasm: Vec<u8>,
    /// Rising offsets in `wasm`, each with the offset in the old code section that its instructions stand for.
    origins: Vec<(u32, u32)>,
}

impl Metered {
    /// Where an instruction came from, as debug information counts. None for a function that was added.
    pub fn origin(&self, offset: u32) -> Option<u32> {
        let after = self.origins.partition_point(|&(new, _)| new <= offset);
        Some(self.origins[..after].last()?.1).filter(|&old| old != NO_ORIGIN)
    }
}

const NO_ORIGIN: u32 = u32::MAX;

/// A function that is added to the module.
struct Added {
    type_index: u32,
    export: Option<String>,
    code: Vec<u8>,
}

pub fn meter(wasm: &[u8]) -> Result<Metered> {
    let program = Program::read(wasm)?;
    let mut added = vec![body::on_miss(&program)];
    let (mut code, mut origins) = (CodeSection::new(), Vec::new());
    for function in &program.functions {
        let hop = function.may_recurse.then(|| hops::add(&program, function, &mut added));
        let body = body::rewrite(&program, function, hop)?;
        code.raw(&body.code);
        let start = (code.byte_len() - body.code.len()) as u32;
        origins.extend(body.origins.iter().map(|&(new, old)| (start + new, old)));
    }
    origins.push((code.byte_len() as u32, NO_ORIGIN));
    added.iter().for_each(|function| _ = code.raw(&function.code));

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let old = &wasm[range.start as usize..range.end as usize];
        match payload {
            // Their offsets no longer hold.
            Payload::CustomSection(_) => {}
            Payload::CodeSectionStart { .. } => {
                module.section(&code);
                let start = (module.len() - code.byte_len()) as u32;
                origins.iter_mut().for_each(|(new, _)| *new += start);
            }
            _ => {
                _ = module
                    .section(&RawSection { id, data: &extended(old, new_entries(id, &program, &added))? })
            }
        }
    }
    Ok(Metered { wasm: module.finish(), origins })
}

/// What the added functions and counters need in a section.
fn new_entries(section: u8, program: &Program, added: &[Added]) -> Vec<Vec<u8>> {
    let entry = |parts: &[&dyn Encode]| {
        let mut bytes = Vec::new();
        parts.iter().for_each(|part| part.encode(&mut bytes));
        bytes
    };
    if section == SectionId::Function as u8 {
        added.iter().map(|function| entry(&[&function.type_index])).collect()
    } else if section == SectionId::Global as u8 {
        let counter = GlobalType { val_type: wasm_encoder::ValType::I32, mutable: true, shared: false };
        vec![entry(&[&counter, &ConstExpr::i32_const(0)]); 2]
    } else if section == SectionId::Export as u8 {
        let functions = added.iter().zip(program.function_count..);
        let functions =
            functions.filter_map(|(new, index)| Some((new.export.as_deref()?, ExportKind::Func, index)));
        let counters =
            [("fuel", ExportKind::Global, program.fuel), ("room", ExportKind::Global, program.room)];
        functions.chain(counters).map(|(name, kind, index)| entry(&[&name, &kind, &index])).collect()
    } else {
        Vec::new()
    }
}

fn extended(section: &[u8], entries: Vec<Vec<u8>>) -> Result<Vec<u8>> {
    let (mut reader, mut bytes) = (BinaryReader::new(section, 0), Vec::new());
    (reader.read_var_u32()? + entries.len() as u32).encode(&mut bytes);
    Ok([&bytes, &section[reader.current_position()..], &entries.concat()].concat())
}
