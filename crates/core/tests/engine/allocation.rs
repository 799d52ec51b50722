use std::alloc::{GlobalAlloc, Layout, System};

use super::*;

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Counting;

// SAFETY: every request goes unchanged to the system allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps this method's contract, which is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn only_the_request_and_the_answer_are_allocated() {
    for variant in Variant::ALL {
        let (mut engine, start) = (Engine::new(variant, 1), Game::new(Position::start(variant)));
        engine.load_data(&shipped_data(variant)).unwrap();
        let before = ALLOCATIONS.get();
        let analysis = engine.search(&start, Limits::nodes(300_000), &NoClock).unwrap();
        assert!(analysis.nodes >= 300_000);
        assert!((1..=12).contains(&(ALLOCATIONS.get() - before)));
    }
}
