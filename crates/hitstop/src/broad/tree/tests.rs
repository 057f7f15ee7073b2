//! The tree against a search of every item.

use alloc::vec::Vec;

use super::{Order, Traits, Tree, Wanted};
use crate::broad::Probe;
use crate::geometry::{Aabb, Dim2, Dim3, Dimension, Vector};

fn finds_what_a_scan_does<D: Dimension>() {
    let mut rng = fastrand::Rng::with_seed(1);
    let point = |rng: &mut fastrand::Rng| {
        let numbers = [(); 3].map(|()| rng.f32() * 200. - 100.);
        D::Vec::from_fn(|axis| numbers[axis])
    };
    let item = |rng: &mut fastrand::Rng| {
        let traits =
            Traits { team: rng.bool().then(|| rng.u32(..2)), layers: rng.u64(..4), is_never_cut_off: false };
        (Aabb::<D>::around(point(rng), rng.f32() * 15.), traits)
    };
    let mut tree = Tree::default();
    for len in [150, 0, 1, 4, 5, 16, 63] {
        let mut items: Vec<_> = (0..200).map(|key| (key < len).then(|| item(&mut rng))).collect();
        tree.build(
            (0..).zip(&items).filter_map(|(key, item)| item.map(|(bounds, traits)| (key, bounds, traits))),
        );
        for _ in 0..400 {
            let key = rng.u32(..200);
            tree.remove(key);
            items[key as usize] = (rng.u8(..4) > 0).then(|| item(&mut rng));
            items[key as usize].inspect(|&(bounds, traits)| tree.insert(key, bounds, traits));

            let (from, to) = (point(&mut rng), point(&mut rng));
            let probe = if rng.bool() { Probe::along(from, to, 2.) } else { Probe::around(from, 60.) };
            let wanted = Wanted { spared: rng.bool().then_some(1), mask: rng.bool().then_some(2) };
            let is_met = |&key: &u32| {
                items[key as usize].is_some_and(|(bounds, Traits { team, layers, .. })| {
                    probe.meets(&bounds)
                        && (team.is_none() || team != wanted.spared)
                        && (wanted.mask.is_none() || layers & 2 != 0)
                })
            };
            let mut found = Vec::new();
            tree.search(&probe, (Order::Along, wanted), &mut |key, _| {
                found.push(key);
                f32::MAX
            });
            found.sort_unstable();
            assert_eq!(found, (0..200).filter(is_met).collect::<Vec<_>>());

            let middle = probe.bounds.center();
            let distance =
                |key: u32| (items[key as usize].unwrap().0.nearest_point(middle) - middle).length();
            let mut least = f32::MAX;
            tree.search(&probe, (Order::Outward, wanted), &mut |key, _| {
                least = least.min(distance(key));
                least
            });
            assert_eq!(least, found.into_iter().map(distance).fold(f32::MAX, f32::min));
        }
    }
}

#[test]
fn a_tree_that_is_edited_finds_what_a_scan_does() {
    finds_what_a_scan_does::<Dim2>();
    finds_what_a_scan_does::<Dim3>();
}
