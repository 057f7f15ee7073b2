use std::fs;

use tempfile::TempDir;

use super::{Output, hitstop};

const SHEET: &str = r#"{ "frames": [{ "duration": 100, "sourceSize": { "w": 8, "h": 8 } }], "meta": { "slices": [
  { "name": "a=b", "keys": [{ "frame": 0, "bounds": { "x": 1, "y": 2, "w": 3, "h": 4 } }] },
  { "name": "line\nbreak", "keys": [] }] } }"#;

/// A folder with the sheet in it, as `in.json`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("in.json"), SHEET).unwrap();
        folder
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn import(&self, output: &str, args: &[&str]) -> Output {
        hitstop(&[&["import", &self.path("in.json"), "-o", &self.path(output)], args].concat())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }
}

#[test]
fn options_are_followed_and_notes_are_told_and_kept() {
    let folder = Folder::new();
    let args = ["--role", "a=b=hit", "--origin", "-1,0", "--rate", "30", "--scale", "2", "--loop", "in"];
    let output = folder.import("out.toml", &args);
    let expected = r#"# Imported from in.json
# - in.json: slices left out, unless `roles` gives them one: "line\nbreak"

format = 1
y = "down"

[moves.in]
frames = 3
loop = 1
hit = [{ name = "a=b", rect = [4, 4, 10, 12] }]
"#;
    assert_eq!((output.status, output.out.as_str(), folder.read("out.toml").as_str()), (0, "", expected));
    assert!(
        output.err.starts_with("note: ") && output.err.ends_with("out.toml: 1 move, 1 box\n"),
        "{output:?}"
    );
    assert_eq!(hitstop(&[&["import", &folder.path("in.json")], &args[..]].concat()).out, expected);
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_on_success() {
    let folder = Folder::new();
    fs::write(folder.path("out.toml"), "mine").unwrap();
    let refused = folder.import("out.toml", &[]);
    assert!(refused.status == 2 && refused.err.contains("--force"), "{refused:?}");
    assert_eq!(folder.import("out.toml", &["--force", "--role", "typo=hit"]).status, 2);
    assert_eq!((folder.read("out.toml").as_str(), folder.files()), ("mine", 2));
    assert_eq!(folder.import("out.toml", &["--force"]).status, 0);
    assert!(folder.read("out.toml").contains("[moves.in]") && folder.files() == 2);
}

#[test]
fn mistakes_are_named_and_leave_nothing_behind() {
    let folder = Folder::new();
    let cases: [(&str, &[&str], &str); 6] = [
        ("in.json", &["--force"], "would replace the input"),
        (".", &["--force"], "must be an ordinary file"),
        ("no/out.toml", &[], "its folder does not exist"),
        ("out.toml", &["--role", "a=hitt"], "no role named `hitt`; did you mean `hit`?"),
        ("out.toml", &["--origin", "3"], "write it as X,Y"),
        ("out.toml", &["--level", "A"], "`level` means nothing to a sprite sheet"),
    ];
    for (output, args, message) in cases {
        let output = folder.import(output, args);
        assert!(output.status == 2 && output.err.contains(message), "{output:?}");
    }
    assert_eq!((folder.read("in.json").as_str(), folder.files()), (SHEET, 1));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let mode = |name: &str| fs::metadata(folder.path(name)).unwrap().permissions().mode();
    assert_eq!((folder.import("real.toml", &[]).status, mode("real.toml")), (0, mode("in.json")));
    fs::set_permissions(folder.path("real.toml"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.toml", folder.path("link.toml")).unwrap();
    assert_eq!(folder.import("link.toml", &["--force", "--rate", "10"]).status, 0);
    assert!(folder.read("real.toml").contains("frames = 1\n") && mode("real.toml") & 0o777 == 0o640);
}
