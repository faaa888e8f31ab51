//! The system's allocator, with a plain error when it runs out, and huge pages on Linux.

use std::alloc::{GlobalAlloc, Layout, System};

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// Rust's own answer to a null block is an abort, and the hook that would change it is not stable.
/// A system that grants more memory than it has, as Linux does, may kill the process instead.
fn granted(block: *mut u8, _size: usize) -> *mut u8 {
    if block.is_null() {
        crate::give_up("out of memory");
    }
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(block, _size);
    block
}

/// Spares a big tree most of its page faults and TLB misses. mimalloc does the same, but holds on to freed tables
/// and so passes 64 MB.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    const PAGE: usize = 4 << 10;
    const HUGE_PAGE: usize = 2 << 20;
    if size >= HUGE_PAGE {
        let into_page = block.addr() % PAGE;
        // SAFETY: the range covers only pages of a live block, and the advice changes none of their contents.
        unsafe { libc::madvise(block.wrapping_sub(into_page).cast(), size + into_page, libc::MADV_HUGEPAGE) };
    }
}

// SAFETY: every call goes unchanged to the system allocator, and none unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, new_size) }, new_size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
