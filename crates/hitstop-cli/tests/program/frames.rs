use crate::hitstop_on;

#[test]
fn names_stay_text_in_every_table() {
    let row = |format| {
        let out = hitstop_on(&["frames", format], "moves.\"=a|<b>,\\n\".frames = 3").out;
        out.split_once("Cancels").unwrap().1.to_owned()
    };
    assert_eq!(row("--csv"), "\n\"'=a|<b>,\n\",3,,,,,,,,,,,,\n");
    assert!(row("--markdown").contains(r"| =a\|\<b\>,\\n |      3 |"), "{}", row("--markdown"));
}

const ROGUE: &str = "actors = [{ name = 'rogue', speed = 2 }, { name = 'ogre' }]
    moves.sheathe.frames = 8
    [moves.stab]
    frames = 12
    next = 'sheathe'
    hit = [{ frames = [5, 6], circle = [0, 0, 9], hitstun = 10, blockstun = 10 }]
    windows = [
      { frames = [1, 4], invulnerable = true },
      { frames = [5, 6], ignores = ['low'], guards = ['high', 'mid'] },
      { frames = [9, 12], on = 'hit', cancel = ['any'] },
    ]";

#[test]
fn a_row_has_the_speed_the_windows_and_the_moves_that_follow() {
    let row = |options: &[&str]| {
        hitstop_on(&[&["frames", "--csv"], options].concat(), ROGUE).out.lines().last().unwrap().to_owned()
    };
    let plain = "stab,20,5,2,14,,9,+7,-5,sheathe,,1-4; 5-6 low,5-6 high/mid,9-12 any on hit";
    assert_eq!([row(&["--actor", "ogre"]), row(&["--speed", "1"])], [plain, plain]);
    assert_eq!(row(&[]), "stab,12,3,2,8,,9,+9,+1,sheathe,2,1-2; 3 low,3 high/mid,5-7 any on hit");
}

#[test]
fn an_unusable_speed_or_actor_is_named() {
    for (option, value, words) in [
        ("--speed", "0", "not 0"),
        ("--speed", "-1", "not -1"),
        ("--speed", "nan", "not NaN"),
        ("--actor", "rouge", "`rogue`"),
    ] {
        let output = hitstop_on(&["frames", option, value], ROGUE);
        assert!(output.status == 2 && output.err.contains(words), "{output:?}");
    }
}
