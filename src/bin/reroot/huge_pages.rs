//! Asks Linux for huge pages under large tables, which spares a big tree most of its page faults and
//! TLB misses. mimalloc does the same, but holds on to freed tables and so passes 64 MB.

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !block.is_null() {
        let into_page = block.addr() % PAGE;
        // SAFETY: the range covers only pages of a live block, and the advice changes none of their contents.
        unsafe { libc::madvise(block.wrapping_sub(into_page).cast(), size + into_page, libc::MADV_HUGEPAGE) };
    }
    block
}

// SAFETY: every call goes unchanged to the system allocator.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(block, layout, new_size) }, new_size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
