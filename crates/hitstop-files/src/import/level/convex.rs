//! Splitting a polygon into convex pieces that cover it exactly and use only its own corners.
//!
//! It is cut into triangles, and neighbours are then joined while they stay convex
//! (Hertel and Mehlhorn's method).

use std::collections::BTreeMap;

/// The most corners that a world takes in one polygon.
const MOST_CORNERS: usize = 32;

type Point = [f32; 2];

/// The pieces, each turning the same way at every corner, or why there are none.
pub(super) fn split(outline: &[Point]) -> Result<Vec<Vec<Point>>, &'static str> {
    let mut corners = without_straight_corners(outline);
    let count = corners.len();
    if count < 3 {
        return Err("it has no area");
    }
    if crosses_itself(&corners) {
        return Err("its outline crosses itself");
    }
    if (2..count).map(|index| turn(corners[0], corners[index - 1], corners[index])).sum::<f64>() < 0.0 {
        corners.reverse();
    }
    if count <= MOST_CORNERS && is_convex(&corners) {
        return Ok(vec![corners]);
    }

    let mut triangles = Vec::<usize>::new();
    earcut::Earcut::new().earcut(corners.iter().map(|corner| corner.map(f64::from)), &[], &mut triangles);
    let points = |piece: &[usize]| piece.iter().map(|&index| corners[index]).collect::<Vec<_>>();
    let mut pieces: Vec<Vec<usize>> = triangles.chunks_exact(3).map(<[usize]>::to_vec).collect();
    // The piece that has each edge, in that direction.
    let mut owners = BTreeMap::new();
    for (index, piece) in pieces.iter_mut().enumerate() {
        if !is_convex(&points(piece)) {
            piece.reverse();
        }
        owners.extend(edges(piece).map(|edge| (edge, index)));
    }
    for (from, to) in owners.keys().copied().filter(|(from, to)| from < to).collect::<Vec<_>>() {
        let (Some(&one), Some(&other)) = (owners.get(&(from, to)), owners.get(&(to, from))) else { continue };
        let joined: Vec<_> = around(&pieces[one], to).chain(around(&pieces[other], from)).collect();
        if one != other && joined.len() <= MOST_CORNERS && is_convex(&points(&joined)) {
            owners.extend(edges(&joined).map(|edge| (edge, one)));
            (pieces[one], pieces[other]) = (joined, Vec::new());
        }
    }
    let pieces = pieces.iter().map(|piece| without_straight_corners(&points(piece)));
    Ok(pieces.filter(|piece| piece.len() >= 3).collect())
}

/// Twice the signed area of a triangle.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    let [a, b, c] = [a, b, c].map(|point| point.map(f64::from));
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The corners of a piece from `start` on, short of the one before it.
fn around(piece: &[usize], start: usize) -> impl Iterator<Item = usize> {
    let skipped = piece.iter().position(|&corner| corner == start).unwrap_or(0);
    piece.iter().copied().cycle().skip(skipped).take(piece.len().saturating_sub(1))
}

fn is_convex(corners: &[Point]) -> bool {
    edges(corners).zip(corners.iter().cycle().skip(2)).all(|((a, b), &c)| turn(a, b, c) >= 0.0)
}

/// Drops repeated corners too.
fn without_straight_corners(corners: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for &corner in corners {
        while matches!(kept[..], [.., a, b] if turn(a, b, corner) == 0.0) {
            kept.pop();
        }
        kept.push(corner);
    }
    loop {
        match kept[..] {
            [first, .., a, b] if turn(a, b, first) == 0.0 => kept.pop(),
            [a, b, .., last] if turn(last, a, b) == 0.0 => Some(kept.remove(0)),
            _ => return kept,
        };
    }
}

fn crosses_itself(corners: &[Point]) -> bool {
    let straddles = |(a, b), (c, d)| turn(a, b, c) * turn(a, b, d) < 0.0;
    edges(corners).enumerate().any(|(index, one)| {
        edges(corners).take(index).any(|other| straddles(one, other) && straddles(other, one))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(corners: &[Point]) -> f64 {
        edges(corners).map(|(a, b)| turn([0.0; 2], a, b)).sum::<f64>().abs()
    }

    #[test]
    fn pieces_of_any_star_are_convex_and_add_up_to_it() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..300 {
            let (count, least) = (random.u32(4..90), random.u32(200..=1000));
            let mut star: Vec<Point> = (0..count)
                .map(|step| {
                    let (sin, cos) = libm::sincos(std::f64::consts::TAU * f64::from(step) / f64::from(count));
                    let radius = f64::from(random.u32(least..=1000));
                    [cos, sin].map(|part| (part * radius).round() as f32)
                })
                .collect();
            if random.bool() {
                star.reverse();
            }
            let pieces = split(&star).unwrap();
            assert!(pieces.iter().all(|piece| is_convex(piece) && piece.len() <= MOST_CORNERS));
            assert_eq!(pieces.iter().map(|piece| area(piece)).sum::<f64>(), area(&star));
        }
    }

    #[test]
    fn a_convex_outline_with_too_many_corners_is_cut_into_few_pieces() {
        let parabola: Vec<Point> = (0..50u8).map(f32::from).map(|x| [x, x * x]).collect();
        assert!((2..=3).contains(&split(&parabola).unwrap().len()));
    }

    #[test]
    fn a_bow_tie_and_a_line_are_refused() {
        assert_eq!(split(&[[0., 0.], [4., 4.], [4., 0.], [0., 4.]]), Err("its outline crosses itself"));
        assert_eq!(split(&[[0., 0.], [1., 1.], [1., 1.], [3., 3.]]), Err("it has no area"));
    }
}
