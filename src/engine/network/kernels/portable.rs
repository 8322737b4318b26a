//! 128 bits at a time: simd128 in wasm, NEON on Arm, SSE2 on x86.

use wide::{i16x8 as Narrow, i32x4 as Wide};

/// Vectors of a span that are summed side by side. V8 loads them all first, and would spill more.
const AT_ONCE: usize = 1;

super::kernels!();

fn add(a: Narrow, b: Narrow) -> Narrow {
    a + b
}

fn subtract(a: Narrow, b: Narrow) -> Narrow {
    a - b
}

fn rectify(a: Narrow) -> Narrow {
    a.max(Narrow::ZERO)
}

fn add_products(sum: Wide, a: Narrow, b: Narrow) -> Wide {
    sum + a.dot(b)
}

fn add_up_to_most(a: Narrow, b: Narrow) -> Narrow {
    a.saturating_add(b)
}

fn total(sum: Wide) -> i32 {
    sum.to_array().into_iter().fold(0, i32::wrapping_add)
}
