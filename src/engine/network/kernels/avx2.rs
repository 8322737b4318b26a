//! 256 bits at a time. `wide` chooses its instructions when compiled, so it cannot serve here.

use std::arch::x86_64::{
    __m256i as Narrow, __m256i as Wide, _mm256_add_epi16 as add, _mm256_add_epi32,
    _mm256_madd_epi16, _mm256_max_epi16, _mm256_sub_epi16 as subtract,
};

super::kernels!(#[target_feature(enable = "avx2")]);

#[target_feature(enable = "avx2")]
fn rectify(a: Narrow) -> Narrow {
    _mm256_max_epi16(a, Narrow::zeroed())
}

#[target_feature(enable = "avx2")]
fn add_products(sum: Wide, a: Narrow, b: Narrow) -> Wide {
    _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
}
