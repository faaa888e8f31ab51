//! Finds the accesses to memory, and which of them need no check.

use wasm_encoder::ValType;
use wasmparser::Operator::{self, *};
use wasmparser::{BlockType, ContType, FrameKind, FuncType, ModuleArity, RefType, SubType};

/// Nothing of the program's lies lower. `checks.c` has the same number.
const NULL_END: u64 = 1 << 24;
const LINE_BYTES: u64 = 64;
/// Such a frame lies in its own page and its caller's, so one check marks all of it as touched.
const MOST_FRAME_BYTES: i32 = 2048;

pub struct Access {
    pub offset: u64,
    pub stored: Option<ValType>,
    /// It may reach a line that has not been looked up.
    pub needs_line: bool,
    /// It writes, and maybe to a block of the heap.
    pub needs_guard: bool,
}

/// Follows the instructions of one function.
pub struct Accesses {
    /// The local that points at the function's frame throughout.
    pub frame: Option<u32>,
    /// Locals and offsets that have been looked up, since control last could come from elsewhere.
    known: Vec<(u32, u64)>,
}

impl Accesses {
    pub fn new(operators: &[Operator], stack_pointer: u32) -> Self {
        let frame = operators.windows(4).find_map(|start| match *start {
            [GlobalGet { global_index }, I32Const { value: 0..=MOST_FRAME_BYTES }, I32Sub, ref keep]
                if global_index == stack_pointer =>
            {
                assigned(keep)
            }
            _ => None,
        });
        let is_constant =
            |&frame: &u32| operators.iter().filter(|it| assigned(it) == Some(frame)).count() == 1;
        Self { frame: frame.filter(is_constant), known: Vec::new() }
    }

    /// Takes the function up to and with its next instruction.
    pub fn next(&mut self, so_far: &[Operator]) -> Option<Access> {
        let (operator, before) = so_far.split_last()?;
        let is_join = matches!(operator, Loop { .. } | Else | End);
        self.known.retain(|&(local, _)| !is_join && Some(local) != assigned(operator));

        let (offset, stored) = offset_and_type(operator)?;
        let mut access =
            Access { offset, stored, needs_line: true, needs_guard: stored.is_some() && offset < NULL_END };
        match source(before, stored.is_some().into()) {
            Some([I32Const { value }, ..]) => {
                access.needs_line = stored.is_some() || *value as u32 as u64 + offset < NULL_END
            }
            Some([LocalGet { local_index } | LocalTee { local_index }, later @ ..]) => {
                let local = *local_index;
                if Some(local) == self.frame {
                    (access.needs_line, access.needs_guard) = (false, false);
                } else if later.iter().all(|it| assigned(it) != Some(local)) {
                    let is_near =
                        |&(other, at): &(u32, u64)| other == local && offset.abs_diff(at) < LINE_BYTES;
                    access.needs_line = !self.known.iter().any(is_near);
                    self.known.extend(access.needs_line.then_some((local, offset)));
                }
            }
            _ => {}
        }
        Some(access)
    }
}

pub fn assigned(operator: &Operator) -> Option<u32> {
    if let LocalSet { local_index } | LocalTee { local_index } = operator { Some(*local_index) } else { None }
}

/// The instructions from the one that gave the value which lies under so many others.
fn source<'a, 'b>(operators: &'a [Operator<'b>], mut under: u32) -> Option<&'a [Operator<'b>]> {
    for (at, operator) in operators.iter().enumerate().rev() {
        let is_plain = !matches!(operator, Block { .. } | Loop { .. } | If { .. });
        let (taken, given) = operator.operator_arity(&NoModule).filter(|_| is_plain)?;
        if given > under {
            return Some(&operators[at..]);
        }
        under = under - given + taken;
    }
    None
}

fn offset_and_type(operator: &Operator) -> Option<(u64, Option<ValType>)> {
    let (memarg, stored) = match operator {
        I32Load { memarg } | I64Load { memarg } | F32Load { memarg } | F64Load { memarg } => (memarg, None),
        I32Load8S { memarg } | I32Load8U { memarg } | I32Load16S { memarg } | I32Load16U { memarg } => {
            (memarg, None)
        }
        I64Load8S { memarg } | I64Load8U { memarg } | I64Load16S { memarg } | I64Load16U { memarg } => {
            (memarg, None)
        }
        I64Load32S { memarg } | I64Load32U { memarg } => (memarg, None),
        I32Store { memarg } | I32Store8 { memarg } | I32Store16 { memarg } => (memarg, Some(ValType::I32)),
        I64Store { memarg } | I64Store8 { memarg } | I64Store16 { memarg } | I64Store32 { memarg } => {
            (memarg, Some(ValType::I64))
        }
        F32Store { memarg } => (memarg, Some(ValType::F32)),
        F64Store { memarg } => (memarg, Some(ValType::F64)),
        _ => return None,
    };
    Some((memarg.offset, stored))
}

/// It knows no types, so a value is not followed past a call or a branch.
struct NoModule;

#[rustfmt::skip]
impl ModuleArity for NoModule {
    fn sub_type_at(&self, _: u32) -> Option<&SubType> { None }
    fn tag_type_arity(&self, _: u32) -> Option<(u32, u32)> { None }
    fn type_index_of_function(&self, _: u32) -> Option<u32> { None }
    fn func_type_of_cont_type(&self, _: &ContType) -> Option<&FuncType> { None }
    fn sub_type_of_ref_type(&self, _: &RefType) -> Option<&SubType> { None }
    fn control_stack_height(&self) -> u32 { 0 }
    fn label_block(&self, _: u32) -> Option<(BlockType, FrameKind)> { None }
}
