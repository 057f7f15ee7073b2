use alloc::vec::Vec;

use super::*;
use crate::broad::{Demand, Probe};
use crate::geometry::{Dim2, Dim3};

/// Sizes and places that span many powers of two.
fn probe<D: Dimension>(rng: &mut fastrand::Rng, spread: f32, travels: bool) -> Probe<D> {
    let mut point = |reach: f32| {
        let mut point = <D::Vec as Vector>::ZERO;
        (0..D::Vec::AXES).for_each(|axis| point[axis] = (rng.f32() - 0.5) * reach * [1.0, 0.3, 2.0][axis]);
        point
    };
    let (from, travel) = (point(spread), point(spread));
    let from = if rng.u8(..50) == 0 { from * 1000.0 } else { from };
    let radius = [0.0, 0.5, 1.0, 1.0, 1.0, 4.0, 4.0, 300.0][rng.usize(..8)] * rng.f32();
    if travels { Probe::along(from, from + travel * rng.f32(), radius) } else { Probe::around(from, radius) }
}

fn finds_what_a_scan_finds<D: Dimension>() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut grid = Grid::<D>::default();
    let (mut total, mut sieved, mut batch_search) = (0, 0, BatchSearch::default());
    for round in 0..60 {
        let spread = [20.0, 200.0, 4000.0][round % 3];
        let mut items: Vec<_> = (0..rng.usize(
            ..if round % 5 == 0 {
                20
            } else if round % 7 == 0 {
                6000
            } else {
                600
            },
        ))
            .map(|_| (probe::<D>(&mut rng, spread, false).bounds, rng.u64(..8).min(2)))
            .collect();
        let probes: Vec<_> = (0..90).map(|n| probe::<D>(&mut rng, spread, n % 2 == 0)).collect();
        let mut demand = Demand::default();
        probes.iter().for_each(|probe| demand.add(1, probe.width()));
        grid.clear();
        (0..).zip(&items).for_each(|(key, &(bounds, faction))| grid.insert(key, bounds, Some(faction)));
        let balls: Vec<_> =
            (0..rng.usize(1..300)).map(|_| probe::<D>(&mut rng, spread, false).bounds.min).collect();
        if round % 5 != 0 {
            grid.insert_balls(items.len() as u32, &balls, 2.0, Some(2));
            items.extend(grid.items[items.len()..].iter().map(|item| (item.bounds, 2)));
        }
        grid.build((round % 2 == 0).then_some(demand));

        for probe in &probes {
            let spared = rng.bool().then(|| rng.u64(..3));
            let wanted = |key: &u32| Some(items[*key as usize].1) != spared;
            let mut found = Vec::new();
            grid.search(probe, spared, |key| found.push(key));
            found.retain(wanted);
            found.sort_unstable();
            let scanned: Vec<_> = (0..items.len() as u32)
                .filter(|&key| probe.meets(&items[key as usize].0))
                .filter(wanted)
                .collect();
            assert_eq!(found, scanned, "round {round}");
            total += found.len();
        }

        let spared = rng.bool().then(|| rng.u64(..3));
        let wanted = |key: &u32| Some(items[*key as usize].1) != spared;
        batch_search.clear();
        batch_search.add(&grid, (0..).zip(probes.iter().copied()), spared);
        let (candidates, _) = batch_search.finish(&grid);
        assert!(candidates.is_sorted_by_key(|candidate| candidate.probe));
        for (key, probe) in (0..).zip(&probes) {
            let own: Vec<_> = candidates
                .iter()
                .filter(|candidate| candidate.probe == key)
                .map(|candidate| candidate.item())
                .collect();
            if own != [None] {
                let meets = |key: &u32| wanted(key) && probe.meets(&items[*key as usize].0);
                let mut found: Vec<_> = own.into_iter().map(Option::unwrap).filter(meets).collect();
                found.sort_unstable();
                assert_eq!(found, (0..items.len() as u32).filter(meets).collect::<Vec<_>>(), "round {round}");
                sieved += found.len();
            }
        }
    }
    assert!(total > 10_000 && sieved > 500, "only {total} and {sieved} pairs met");
}

#[test]
fn a_run_of_probes_finds_what_each_would_among_a_few_items() {
    let (mut rng, mut met) = (fastrand::Rng::with_seed(3), 0);
    for len in [0, 1, 4, 5, 32, 33] {
        // Whole numbers make many pairs touch exactly.
        let mut point = || Vector::from_slice(&[rng.u8(..60).into(), rng.u8(..60).into()]);
        let mut grid = Grid::<Dim2>::default();
        (0..len).for_each(|key| grid.insert(key, Aabb::around(point(), 2.), None));
        grid.build(None);
        let centers: Vec<_> = (0..500).map(|_| point()).collect();
        let probe = |key: u32| Probe::around(centers[key as usize - 7], 3.);
        let [mut one_by_one, mut run] = [(); 2].map(|()| BatchSearch::default());
        one_by_one.add(&grid, (7..507).map(|key| (key, probe(key))), None);
        run.add_run(&grid, (7, &centers, || 3.), probe, None);
        assert_eq!(run.finish(&grid).0, one_by_one.finish(&grid).0);
        met += run.finish(&grid).0.len();
    }
    assert!(met > 500, "{met}");
}

#[test]
fn a_search_finds_what_a_scan_finds() {
    finds_what_a_scan_finds::<Dim2>();
    finds_what_a_scan_finds::<Dim3>();
}
