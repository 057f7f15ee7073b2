//! Digests of float arithmetic, by which the console's routines are compared with a desktop's hardware.

use core::hint::black_box;

use fastrand::Rng;

type Operation = fn(f32, f32) -> u32;

const OPERATIONS: [(&str, Operation); 13] = [
    ("add", |a, b| bits(a + b)),
    ("subtract", |a, b| bits(a - b)),
    ("multiply", |a, b| bits(a * b)),
    ("divide", |a, b| bits(a / b)),
    ("equal", |a, b| (a == b).into()),
    ("less", |a, b| (a < b).into()),
    ("at-most", |a, b| (a <= b).into()),
    ("greater", |a, b| (a > b).into()),
    ("at-least", |a, b| (a >= b).into()),
    // Adding zero hides which of two zeros was picked, which Rust leaves open.
    ("min", |a, b| bits(a.min(b) + 0.)),
    ("max", |a, b| bits(a.max(b) + 0.)),
    ("to-integer", |a, _| a as u32),
    ("from-integer", |a, b| {
        let whole = a.to_bits() as i32 >> (b.to_bits() >> 23 & 31);
        bits(whole as f32) ^ bits(whole as u32 as f32).rotate_left(7)
    }),
];

const RANDOM_PAIRS: usize = 50_000;

/// The bits of zero, subnormals, the ends of the normal range, the neighbours of 1, infinity and NaN.
const EDGES: [u32; 11] = [
    0,
    1,
    0x7f_ffff,
    0x80_0000,
    0x3f7f_ffff,
    0x3f80_0000,
    0x3f80_0001,
    0x7f00_0000,
    0x7f7f_ffff,
    0x7f80_0000,
    0x7fc0_0000,
];

/// Each operation's name, and a hash of its results for every pair of edge cases and many seeded pairs.
pub fn digests() -> impl Iterator<Item = (&'static str, u32)> {
    OPERATIONS.into_iter().map(|(name, operation)| {
        let edges = || EDGES.into_iter().flat_map(|edge| [edge, edge | 1 << 31]).map(f32::from_bits);
        let mut random = Rng::with_seed(1);
        let pairs = edges().flat_map(|a| edges().map(move |b| (a, b)));
        let pairs = pairs.chain((0..RANDOM_PAIRS).map(|_| random_pair(&mut random)));
        let results = pairs.map(|(a, b)| operation(black_box(a), black_box(b)));
        (name, results.fold(0u32, |hash, result| (hash.rotate_left(5) ^ result).wrapping_mul(0x9e37_79b1)))
    })
}

/// Favours near exponents and short fractions, which make for ties, carries and cancellation. Never NaN.
fn random_pair(random: &mut Rng) -> (f32, f32) {
    let [a, b, choice] = [(); 3].map(|()| random.u32(..));
    let b = match choice & 3 {
        0 => b,
        1 => a ^ (b & 1 << 31) ^ (b & 0xff_ffff) >> (choice >> 2 & 31),
        _ => a.wrapping_add((b as i32 >> 3) as u32) ^ b << 31,
    };
    let shorten = |number: u32, by: u32| f32::from_bits(number & (!0 << (by & 31).saturating_sub(8)));
    let [a, b] = [shorten(a, choice >> 8), shorten(b, choice >> 16)].map(|x| if x.is_nan() { 0. } else { x });
    (a, b)
}

/// Platforms differ in the bits of a NaN.
fn bits(number: f32) -> u32 {
    if number.is_nan() { u32::MAX } else { number.to_bits() }
}
