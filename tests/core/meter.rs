//! The shape of a metered module. What it does when it runs is tested in a browser.

use reroot::meter::meter;
use wasm_encoder::*;
use wasmparser::{Operator, Parser, Payload, Validator};

/// Each function's export, type and callee. The first stand in for `checks.c`.
const FUNCTIONS: [(&str, u32, Option<u32>); 10] = [
    ("reroot_tick", 0, None),
    ("reroot_past_block", 0, None),
    ("reroot_hop", 1, None),
    ("reroot_miss", 2, None),
    ("_start", 0, None),
    ("leaf", 3, None),
    ("calls_leaf", 3, Some(5)),
    ("calls_ping", 3, Some(8)),
    ("ping", 3, Some(9)),
    ("pong", 3, Some(8)),
];

/// Those of type 3 add 1 to a value in memory.
fn program() -> Vec<u8> {
    use ValType::{F64, I32, I64};
    let (mut types, mut functions, mut exports) =
        (TypeSection::new(), FunctionSection::new(), ExportSection::new());
    for (params, results) in [(&[][..], None), (&[I32], None), (&[I32], Some(I32)), (&[I32, F64], Some(I64))]
    {
        types.ty().function(params.iter().copied(), results);
    }
    let (mut memories, mut globals, mut code) =
        (MemorySection::new(), GlobalSection::new(), CodeSection::new());
    memories.memory(MemoryType {
        minimum: 1,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    });
    globals.global(GlobalType { val_type: I32, mutable: true, shared: false }, &ConstExpr::i32_const(0));
    exports.export("__stack_pointer", ExportKind::Global, 0);
    for (index, (name, kind, callee)) in (0..).zip(FUNCTIONS) {
        let mut function = Function::new([(2, I64)]);
        let body = &mut function.instructions();
        if kind == 3 {
            let at = MemArg { offset: 8, align: 0, target: MemArgTarget::Memory(0), ordering: None };
            body.local_get(0).local_get(0).i64_load(at).i64_const(1).i64_add().i64_store(at);
            callee.inspect(|&callee| _ = body.local_get(0).local_get(1).call(callee).local_set(2));
        }
        body.unreachable().end();
        functions.function(kind);
        exports.export(name, ExportKind::Func, index);
        code.function(&function);
    }
    let mut module = Module::new();
    module.section(&types).section(&functions).section(&memories).section(&globals).section(&exports);
    module.section(&code);
    module.finish()
}

fn payloads(wasm: &[u8]) -> impl Iterator<Item = Payload<'_>> {
    Parser::new(0).parse_all(wasm).map(Result::unwrap)
}

#[test]
fn it_is_valid_and_only_what_may_recurse_can_move_to_a_fresh_stack() {
    let wasm = meter(&program()).unwrap().wasm;
    Validator::new().validate_all(&wasm).unwrap();
    let exports =
        payloads(&wasm).find_map(|it| if let Payload::ExportSection(all) = it { Some(all) } else { None });
    let added = exports.unwrap().into_iter().skip(1 + FUNCTIONS.len()).map(|export| export.unwrap().name);
    assert_eq!(Vec::from_iter(added), ["resume7", "resume8", "resume9", "fuel", "room"]);
}

/// The offset of the code section, and of each trap in it.
fn traps(wasm: &[u8]) -> (u32, Vec<u32>) {
    let (mut start, mut traps) = (0, Vec::new());
    for payload in payloads(wasm) {
        if let Payload::CodeSectionStart { unchecked_range, .. } = payload {
            start = unchecked_range.start as u32;
        } else if let Payload::CodeSectionEntry(body) = payload {
            let code = body.get_operators_reader().unwrap().into_iter_with_offsets().map(Result::unwrap);
            traps.extend(code.filter(|(it, _)| *it == Operator::Unreachable).map(|(_, at)| at as u32));
        }
    }
    (start, traps)
}

#[test]
fn a_trap_is_traced_to_its_old_offset_unless_it_is_in_the_checks() {
    let (metered, (start, old)) = (meter(&program()).unwrap(), traps(&program()));
    let traced = traps(&metered.wasm).1.into_iter().map(|at| metered.origin(at));
    let expected = FUNCTIONS
        .iter()
        .zip(old)
        .map(|((name, ..), at)| (!name.starts_with("reroot_")).then_some(at - start));
    assert_eq!(Vec::from_iter(traced), Vec::from_iter(expected));
}
