//! Work that is spread over the cores.

use std::sync::Barrier;
use std::thread;

pub fn cores() -> usize {
    if cfg!(target_arch = "wasm32") { 1 } else { thread::available_parallelism().map_or(1, usize::from) }
}

/// Each item has a thread, so there should be no more of them than cores.
pub fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    if cfg!(target_arch = "wasm32") || items.len() < 2 {
        return items.into_iter().map(work).collect();
    }
    let (work, all_moved) = (&work, &Barrier::new(items.len()));
    thread::scope(|scope| {
        let start = |(index, item)| {
            scope.spawn(move || {
                move_to_core(index);
                all_moved.wait();
                work(item)
            })
        };
        let threads = Vec::from_iter(items.into_iter().enumerate().map(start));
        threads.into_iter().map(|thread| thread.join().expect("the work does not panic")).collect()
    })
}

/// Linux may leave new threads on one core for longer than their work takes. The thread is free to move on.
#[cfg(target_os = "linux")]
fn move_to_core(index: usize) -> Option<()> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
    let (allowed, mut own) = (sched_getaffinity(None).ok()?, CpuSet::new());
    own.set((0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).nth(index)?);
    sched_setaffinity(None, &own).and_then(|()| sched_setaffinity(None, &allowed)).ok()
}

#[cfg(not(target_os = "linux"))]
fn move_to_core(_: usize) {}
