//! Kung Fu Man against himself, in scenarios that only try moves: the combos of his readme, and what he may not do.

use std::fs;
use std::path::{Path, PathBuf};

use hitstop_files::Asset;
use hitstop_tools::combos::{Search, Setup};
use serde_json::Value;

use super::{files_under, hitstop, shared};

const LIGHT_PUNCH: u32 = 200;
const STRONG_PUNCH: u32 = 210;
const LIGHT_KICK: u32 = 230;
const STRONG_KICK: u32 = 240;
const SWEEP: u32 = 440;
const AIR_PUNCH: u32 = 600;
const THROW: u32 = 800;
const PALM: u32 = 1000;
const FAST_PALM: u32 = 1020;
const KNEE: u32 = 1050;
const KNEE_KICK: u32 = 1055;
const UPPER: u32 = 1100;
const STRONG_UPPER: u32 = 1110;
const TRIPLE_PALM: u32 = 3000;
const SMASH_UPPER: u32 = 3050;

struct Fight {
    file: PathBuf,
    /// Of the character's actor and moves.
    prefix: &'static str,
    actor: String,
    distance: u32,
    power: u32,
    juggle_points: u32,
}

impl Fight {
    fn new() -> Self {
        let file = shared("data/air/elecbyte-NONCOMMERCIAL/kfm/kfm.def");
        Self { file, prefix: "it", actor: "kfm".into(), distance: 40, power: 0, juggle_points: 15 }
    }

    /// The events, after tries by tick and move.
    fn events(&self, tries: &[(u32, u32)]) -> Vec<Value> {
        let Self { file, prefix, actor, distance, power, juggle_points } = self;
        let script = tries.iter().map(|(tick, it)| {
            format!("{{ tick = {tick}, actor = 'p1', try = '{prefix}.{it}', buffer = 12 }}")
        });
        let text = format!(
            "format = 1\nticks = 260\nuse.it = {file:?}\nscript = [{}]
            [[actors]]\nname = 'p1'\nextends = '{prefix}.{actor}'\nmeters.power.start = {power}
            [[actors]]\nname = 'p2'\nextends = '{prefix}.{actor}'\nat = [{distance}, 0]\nfacing = 'left'
            meters.juggle.max = {juggle_points}",
            Vec::from_iter(script).join(", ")
        );
        let scenario = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
        fs::write(&scenario, text).unwrap();
        let lines = hitstop(&["run", "--json"], &[scenario.path().to_owned()]);
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each hit as `MOVE:DAMAGE`, and each refusal by its reason. Requires that the hits are one combo.
    #[track_caller]
    fn outcome(&self, tries: &[(u32, u32)]) -> String {
        let (mut words, mut hits) = (Vec::new(), 0);
        for event in self.events(tries) {
            if event["event"] == "hit" {
                hits += 1;
                assert_eq!(event["combo"], hits, "{event}");
                let name = event["attacker_move"].as_str().unwrap().rsplit('.').next().unwrap();
                words.push(format!("{name}:{}", event["damage"]));
            } else if event["event"] == "refused" {
                words.push(event["reason"].as_str().unwrap().to_owned());
            }
        }
        words.join(" ")
    }

    /// The readme's four examples. `palm` is the damage of that move.
    #[track_caller]
    fn assert_combos(self, palm: u32) {
        assert_eq!(self.outcome(&[(1, LIGHT_KICK), (2, STRONG_KICK)]), "230:26 240:63");
        assert_eq!(self.outcome(&[(1, STRONG_PUNCH), (2, PALM)]), format!("210:57 1000:{palm}"));
        let charged = Self { power: 2000, ..self };
        assert_eq!(
            charged.outcome(&[(1, PALM), (2, TRIPLE_PALM)]),
            format!("1000:{palm} 3000:72 3000:72 3000:75")
        );
        assert_eq!(charged.outcome(&[(1, TRIPLE_PALM), (5, SMASH_UPPER)]), "3000:72 3050:155");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_combos_of_the_readme_connect_as_imported_as_written_and_as_tuned() {
    Fight::new().assert_combos(0);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("written.toml");
    hitstop(&["import", "-o", file.to_str().unwrap()], &[Fight::new().file]);
    Fight { file, ..Fight::new() }.assert_combos(0);

    let file = Path::new("tests/data/tuned_kung_fu_man.toml").canonicalize().unwrap();
    Fight { file, prefix: "it.kfm", ..Fight::new() }.assert_combos(85);
}

#[test]
#[ignore = "reads ../shared"]
fn what_the_commands_forbid_is_refused() {
    let [near, far] = [40, 200].map(|distance| Fight { distance, power: 3000, ..Fight::new() });
    assert_eq!(near.outcome(&[(1, STRONG_KICK), (2, LIGHT_KICK)]), "240:63 busy");
    assert_eq!(near.outcome(&[(1, SWEEP), (2, PALM)]), "440:72 busy");
    assert_eq!(near.outcome(&[(1, TRIPLE_PALM), (5, TRIPLE_PALM)]), "3000:72 busy 3000:72 3000:75");
    assert_eq!(near.outcome(&[(1, KNEE_KICK)]), "busy");
    assert_eq!(near.outcome(&[(1, AIR_PUNCH)]), "stance");
    // A special needs contact, and a chain of standing attacks does not.
    assert_eq!(far.outcome(&[(1, STRONG_PUNCH), (2, PALM)]), "busy");
    assert_eq!(far.outcome(&[(1, LIGHT_PUNCH), (2, STRONG_PUNCH)]), "");
    for (power, expensive) in [(999, TRIPLE_PALM), (999, SMASH_UPPER), (329, FAST_PALM)] {
        assert_eq!(Fight { power, ..Fight::new() }.outcome(&[(1, expensive)]), "cost");
        assert!(Fight { power: power + 1, ..Fight::new() }.outcome(&[(1, expensive)]).contains(':'));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_juggle_ends_with_its_points() {
    let tries = [(1, STRONG_UPPER), (48, UPPER), (96, UPPER), (144, UPPER), (192, UPPER)];
    let three = "1110:57 1110:60 1100:55 1100:55 1100:55";
    assert_eq!(Fight::new().outcome(&tries), three);
    assert_eq!(Fight { juggle_points: 16, ..Fight::new() }.outcome(&tries), format!("{three} 1100:55"));
}

#[test]
#[ignore = "reads ../shared"]
fn the_knee_has_its_kick_only_on_the_way_up() {
    assert_eq!(Fight::new().outcome(&[(1, KNEE), (10, KNEE_KICK)]), "1050:80 1055:0");
    assert_eq!(Fight::new().outcome(&[(1, KNEE), (33, KNEE_KICK)]), "1050:80 busy");
}

#[test]
#[ignore = "reads ../shared"]
fn every_character_can_jab_its_double_and_each_kung_fu_man_can_throw() {
    let files = files_under(&shared("data/air"), "def");
    assert_eq!(files.len(), 6);
    for file in files {
        let actor = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let (is_dummy, asset) = (actor == "trainingdummy", Asset::load(&file).unwrap());
        assert_eq!(asset.document().actors[0].health, Some(1000.0), "{actor}");
        assert_eq!(
            asset.document().moves["200"].cost["power"],
            if is_dummy { -20.0 } else { -10.0 },
            "{actor}"
        );
        let fight = Fight { file, actor, distance: 31, ..Fight::new() };
        assert_eq!(fight.outcome(&[(1, LIGHT_PUNCH)]), if is_dummy { "200:24" } else { "200:23" });
        if !is_dummy {
            assert_eq!(fight.outcome(&[(1, THROW)]), "800:0 810:78", "{}", fight.actor);
        }
    }
}

/// It reports only the best from each first move, so here he can afford no move but the two.
#[test]
#[ignore = "reads ../shared"]
fn the_search_reaches_the_combos_of_the_readme() {
    let file = Fight::new().file;
    let imported = Asset::load(&file).unwrap();
    for pair in
        [[LIGHT_KICK, STRONG_KICK], [STRONG_PUNCH, PALM], [PALM, TRIPLE_PALM], [TRIPLE_PALM, SMASH_UPPER]]
    {
        let (pair, mut document) = (pair.map(|it| it.to_string()), imported.document().clone());
        document.actors[0].meters["power"].start = Some(2000.);
        // The importer cannot work out the palm's damage, which depends on the distance.
        document.moves[&PALM.to_string()].boxes.hit.iter_mut().for_each(|hit| hit.damage = Some(85.));
        for (_, entry) in document.moves.iter_mut().filter(|(name, _)| !pair.contains(name)) {
            entry.cost.insert("power".into(), 9000.);
        }
        let setup = Setup { distance: Some(40.), corner: false, budget: 20_000 };
        let mut search = Search::new(&Asset::from_document(document, &file).unwrap(), setup).unwrap();
        while search.advance().unwrap().is_some() {}
        let routes = Vec::from_iter(search.findings().unwrap().combos.into_iter().map(|combo| combo.moves));
        assert!(routes.iter().any(|moves| moves.windows(2).any(|it| it == pair)), "{pair:?}: {routes:?}");
    }
}
