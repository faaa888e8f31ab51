//! Moves a call to a fresh stack. It goes out through JavaScript and back in, with its values left in memory.

use wasm_encoder::{InstructionSink, MemArg};
use wasmparser::ValType;

use super::Added;
use super::body::{CACHE_BYTES, WORD};
use super::program::{Function, Program};

const NO_LOCALS: u8 = 0;

/// Adds a function that is called as this one is, and calls it on a fresh stack. Returns its index.
pub fn add(program: &Program, function: &Function, added: &mut Vec<Added>) -> u32 {
    let signature = &program.types[function.type_index as usize];
    let (params, result) = (signature.params(), signature.results().first().copied());

    let mut resume = vec![NO_LOCALS];
    let code = &mut InstructionSink::new(&mut resume);
    code.i32_const(0);
    (0..).zip(params).for_each(|(slot, &kind)| load(code, kind, slot));
    code.call(function.index);
    match result {
        Some(kind) => store(code, kind, 0),
        None => _ = code.drop(),
    }
    code.end();

    let mut hop = vec![NO_LOCALS];
    let code = &mut InstructionSink::new(&mut hop);
    (0..).zip(params).for_each(|(slot, &kind)| store(code.i32_const(0).local_get(slot), kind, slot));
    code.i32_const(function.index as i32).call(program.export("reroot_hop").index);
    result.inspect(|&kind| load(code, kind, 0));
    code.end();

    let export = Some(format!("resume{}", function.index));
    added.push(Added { type_index: program.export("_start").type_index, export, code: resume });
    added.push(Added { type_index: function.type_index, export: None, code: hop });
    program.function_count + added.len() as u32 - 1
}

fn address(slot: u32) -> MemArg {
    MemArg { offset: (CACHE_BYTES + 8 * slot).into(), ..WORD }
}

fn load(code: &mut InstructionSink, kind: ValType, slot: u32) {
    code.i32_const(0);
    match kind {
        ValType::I64 => code.i64_load(address(slot)),
        ValType::F32 => code.f32_load(address(slot)),
        ValType::F64 => code.f64_load(address(slot)),
        _ => code.i32_load(address(slot)),
    };
}

fn store(code: &mut InstructionSink, kind: ValType, slot: u32) {
    match kind {
        ValType::I64 => code.i64_store(address(slot)),
        ValType::F32 => code.f32_store(address(slot)),
        ValType::F64 => code.f64_store(address(slot)),
        _ => code.i32_store(address(slot)),
    };
}
