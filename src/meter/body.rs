//! Adds the counting and the checks to one function.
//!
//! A unit of work is about one instruction of a judge's machine. Waiting for memory is work too, so each access
//! is looked up in a model of a cache. Only a miss goes on to `checks.c`, which prices it and checks the address.

use wasm_encoder::{BlockType, Encode, InstructionSink, MemArg, MemArgTarget, ValType};
use wasmparser::Operator::{self, *};
use wasmparser::Result;

use super::access::{Access, Accesses, assigned};
use super::program::{Function, Program};
use super::{Added, NO_ORIGIN};

/// From address 0: for each of 2^16 lines of 64 bytes, the last address of the one that it holds.
pub const CACHE_BYTES: u32 = 4 << 16;
/// The golden ratio for each line, so that arrays a power of two apart do not evict each other.
const SPREAD: i32 = (0x9E37_79B9_u32 >> 6) as i32;
/// The word that `heap.c` puts after each block.
const GUARD: i64 = 0x5AFE_C0DE_D15E_A5ED;
/// The locals that are added: two for an address, and one for each type of value.
const SCRATCH: [ValType; 6] =
    [ValType::I32, ValType::I32, ValType::I32, ValType::I64, ValType::F32, ValType::F64];
pub const WORD: MemArg = MemArg { offset: 0, align: 0, target: MemArgTarget::Memory(0), ordering: None };

pub struct Body {
    pub code: Vec<u8>,
    /// Offsets in `code`, each with one in the old code section.
    pub origins: Vec<(u32, u32)>,
}

/// `hop` is the function that calls this one on a fresh stack.
pub fn rewrite(program: &Program, function: &Function, hop: Option<u32>) -> Result<Body> {
    let (old, start) = (function.body.as_bytes(), function.body.range().start as usize);
    if function.is_support {
        return Ok(Body { code: old.into(), origins: vec![(0, NO_ORIGIN)] });
    }
    let params = program.types[function.type_index as usize].params().len() as u32;
    let mut locals = function.body.get_locals_reader()?;
    let (groups, groups_start, mut scratch) =
        (locals.get_count(), locals.original_position() as usize, params);
    for _ in 0..groups {
        scratch += locals.read()?.0;
    }
    let mut writer = Writer { program, code: Vec::new(), scratch };
    (groups + SCRATCH.len() as u32).encode(&mut writer.code);
    writer.code.extend(&old[groups_start - start..locals.original_position() as usize - start]);
    for kind in SCRATCH {
        1_u32.encode(&mut writer.code);
        kind.encode(&mut writer.code);
    }
    hop.inspect(|&hop| writer.enter(params, hop));

    let operators = function.body.get_operators_reader()?.into_iter_with_offsets();
    let (operators, mut offsets) = operators.collect::<Result<(Vec<_>, Vec<_>)>>()?;
    offsets.push(function.body.range().end);
    let mut accesses = Accesses::new(&operators, program.stack_pointer());
    let (mut origins, mut unclaimed, mut at) = (Vec::new(), 0, 0);
    for block in operators.split_inclusive(ends_block) {
        writer.add_to(program.fuel, -block.iter().map(work_of).sum::<i32>());
        for operator in block {
            accesses.next(&operators[..=at]).inspect(|access| writer.check_access(access));
            writer.write(operator, &old[offsets[at] as usize - start..offsets[at + 1] as usize - start]);
            assigned(operator)
                .filter(|&local| Some(local) == accesses.frame)
                .inspect(|&frame| writer.check_line(frame, 0));
            // Only instructions that do something have a line, so each stands for the code before it.
            if work_of(operator) > 0 {
                origins.push((unclaimed, offsets[at] as u32 - program.code_start));
                unclaimed = writer.code.len() as u32;
            }
            at += 1;
        }
    }
    Ok(Body { code: writer.code, origins })
}

/// The first of the added functions. It takes a line into the cache, and pays for that.
pub fn on_miss(program: &Program) -> Added {
    let mut writer = Writer { program, code: vec![0], scratch: 0 };
    writer.code().local_get(0);
    writer.pay("reroot_miss");
    slot(writer.code().local_get(0)).local_get(0).i32_store(WORD).end();
    Added { type_index: program.export("reroot_hop").type_index, export: None, code: writer.code }
}

fn slot<'a, 'b>(code: &'a mut InstructionSink<'b>) -> &'a mut InstructionSink<'b> {
    code.i32_const(SPREAD).i32_mul().i32_const(16).i32_shr_u().i32_const(2).i32_shl()
}

struct Writer<'a> {
    program: &'a Program<'a>,
    code: Vec<u8>,
    /// The first of the added locals.
    scratch: u32,
}

impl Writer<'_> {
    fn code(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.code)
    }

    fn write(&mut self, operator: &Operator, bytes: &[u8]) {
        let Self { program, scratch, .. } = *self;
        let goes_deeper = match *operator {
            Call { function_index } => program.function(function_index).is_some_and(|it| it.may_recurse),
            _ => matches!(operator, CallIndirect { .. }),
        };
        // At most what a browser's first compiler takes for this function's frame.
        let frame = if goes_deeper { 96 + 8 * scratch as i32 } else { 0 };
        if matches!(operator, MemoryFill { .. } | MemoryCopy { .. }) {
            self.check_ranges(matches!(operator, MemoryCopy { .. }));
        } else if goes_deeper {
            self.add_to(program.room, -frame);
        }
        self.code.extend(bytes);
        if goes_deeper {
            self.add_to(program.room, frame);
        } else if matches!(operator, Loop { .. }) {
            self.tick();
        }
    }

    fn enter(&mut self, params: u32, hop: u32) {
        let room = self.program.room;
        self.code().global_get(room).i32_const(0).i32_lt_s().if_(BlockType::Empty);
        (0..params).for_each(|param| _ = self.code().local_get(param));
        self.code().call(hop).return_().end();
        self.tick();
    }

    /// Once the fuel is used up, the runner gives more or ends the run.
    fn tick(&mut self) {
        let (fuel, tick) = (self.program.fuel, self.program.export("reroot_tick").index);
        self.code().global_get(fuel).i32_const(0).i32_lt_s().if_(BlockType::Empty).call(tick).end();
    }

    fn add_to(&mut self, global: u32, amount: i32) {
        if amount != 0 {
            self.code().global_get(global).i32_const(amount).i32_add().global_set(global);
        }
    }

    /// Calls a check, which returns its work.
    fn pay(&mut self, check: &str) {
        let (fuel, check) = (self.program.fuel, self.program.export(check).index);
        self.code().call(check).i32_const(-1).i32_mul().global_get(fuel).i32_add().global_set(fuel);
    }

    fn check_access(&mut self, &Access { offset, stored, needs_line, needs_guard }: &Access) {
        if !needs_line && !needs_guard {
            return;
        }
        let Self { program, scratch: address, .. } = *self;
        let value = stored.and_then(|kind| SCRATCH.iter().rposition(|&own| own == kind));
        let value = value.map(|at| address + at as u32);
        value.inspect(|&value| _ = self.code().local_set(value));
        self.code().local_tee(address);
        if needs_line {
            self.check_line(address, offset);
        }
        let code = &mut self.code();
        if needs_guard {
            code.local_get(address).i32_const(offset as i32).i32_add().i32_const(-8).i32_and().i64_load(WORD);
            code.i64_const(GUARD).i64_eq();
            code.if_(BlockType::Empty).call(program.export("reroot_past_block").index).end();
        }
        value.inspect(|&value| _ = code.local_get(value));
    }

    fn check_line(&mut self, address: u32, offset: u64) {
        let (line, on_miss) = (self.scratch + 1, self.program.function_count);
        let code = &mut self.code();
        code.local_get(address).i32_const(offset as i32).i32_add().i32_const(63).i32_or().local_tee(line);
        slot(code).i32_load(WORD).local_get(line).i32_ne();
        code.if_(BlockType::Empty).local_get(line).call(on_miss).end();
    }

    fn check_ranges(&mut self, is_copy: bool) {
        let [to, from, length] = [0, 1, 2].map(|at| self.scratch + at);
        self.code().local_set(length).local_set(from).local_set(to);
        for &start in &[to, from][..1 + usize::from(is_copy)] {
            self.code().local_get(start).local_get(length);
            self.pay("reroot_range");
        }
        self.code().local_get(to).local_get(from).local_get(length);
    }
}

fn ends_block(operator: &Operator) -> bool {
    matches!(operator, Loop { .. } | If { .. } | Else | End | BrIf { .. })
}

fn work_of(operator: &Operator) -> i32 {
    match operator {
        // On a judge these are registers, operands and labels.
        LocalGet { .. } | LocalSet { .. } | LocalTee { .. } | I32Const { .. } | I64Const { .. } | Drop => 0,
        Block { .. } | Loop { .. } | Else | End | I32WrapI64 | I64ExtendI32U => 0,
        Call { .. } | CallIndirect { .. } => 6,
        // No turn of a loop takes less than a cycle.
        Br { .. } => 3,
        I32DivS | I32DivU | I32RemS | I32RemU | I64DivS | I64DivU | I64RemS | I64RemU | F64Div | F64Sqrt => 8,
        _ => 1,
    }
}
