use mimalloc::sys::{mi_calloc, mi_free, mi_malloc, mi_realloc};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    let allocator = tree_sitter::Allocator { malloc: mi_malloc, calloc: mi_calloc, realloc: mi_realloc, free: mi_free };
    // SAFETY: the four functions share one heap, there is no other thread yet, and tree-sitter has allocated nothing.
    unsafe { tree_sitter::set_allocator(Some(allocator)) };
    lychgate::main()
}
