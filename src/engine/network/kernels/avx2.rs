//! 256 bits at a time. `wide` chooses its instructions when compiled, so it cannot serve here.

use std::arch::x86_64::{
    __m256i as Narrow, __m256i as Wide, _mm_add_epi32, _mm_cvtsi128_si32, _mm_shuffle_epi32,
    _mm256_add_epi16 as add, _mm256_add_epi32, _mm256_adds_epi16 as add_up_to_most,
    _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_sub_epi16 as subtract,
};

/// Vectors of a span that are summed side by side: a whole row.
const AT_ONCE: usize = 2;

super::kernels!(#[target_feature(enable = "avx2")]);

#[target_feature(enable = "avx2")]
fn rectify(a: Narrow) -> Narrow {
    _mm256_max_epi16(a, Narrow::zeroed())
}

#[target_feature(enable = "avx2")]
fn add_products(sum: Wide, a: Narrow, b: Narrow) -> Wide {
    _mm256_add_epi32(sum, _mm256_madd_epi16(a, b))
}

#[target_feature(enable = "avx2")]
fn total(sum: Wide) -> i32 {
    let four = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
    let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}
