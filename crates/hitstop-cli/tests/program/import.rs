use std::fs;

use tempfile::TempDir;

use super::{Output, command, hitstop};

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
    let expected = r#"# - in.json: slices left out, unless `roles` gives them one: "line\nbreak"

format = 1
y = "down"

[sprite]
path = "in.json"
origin = [-1, 0]
scale = 2

[moves.in]
frames = 3
loop = 1
pictures = [[1, 0]]
hit = [{ name = "a=b", rect = [4, 4, 10, 12] }]
"#;
    let written = folder.read("out.toml");
    assert_eq!((output.status, output.out.as_str()), (0, ""));
    assert!(written.starts_with("# Imported from in.json\n# Checksum"), "{written}");
    assert_eq!(written.splitn(3, '\n').last(), Some(expected));
    assert!(
        output.err.starts_with("note: ") && output.err.ends_with("out.toml: 1 move, 1 box\n"),
        "{output:?}"
    );
    let printed = command(&[&["import", "in.json"], &args[..]].concat()).current_dir(&folder.0).output();
    assert_eq!(printed.unwrap().stdout, written.as_bytes());
}

#[test]
fn the_sprite_is_named_from_the_folder_of_the_output() {
    let folder = Folder::new();
    fs::create_dir(folder.path("moves")).unwrap();
    assert_eq!(folder.import("moves/out.toml", &[]).status, 0);
    assert!(folder.read("moves/out.toml").contains("path = \"../in.json\"\n"));
}

#[test]
fn force_does_not_replace_a_file_that_was_edited() {
    let folder = Folder::new();
    folder.import("out.toml", &[]);
    let imported = folder.read("out.toml");
    let force = |text: &str, args: &[&str]| {
        fs::write(folder.path("out.toml"), text).unwrap();
        let output = folder.import("out.toml", &[&["--force", "--rate", "10"], args].concat());
        (output.status, folder.read("out.toml") == text, output.err.contains("--discard-edits"))
    };
    let tuned = imported.replace("frames = 6", "frames = 7");
    let without_comments = &tuned[tuned.find("format").unwrap()..];
    for edited in [&tuned, without_comments, &format!("# mine\n{imported}"), &format!("{imported}[broken")] {
        assert_eq!(force(edited, &[]), (2, true, true), "{edited}");
        assert_eq!(force(edited, &["--discard-edits"]), (0, false, false));
    }
    assert_eq!(force(&format!("\u{feff}{}\r\n", imported.replace('\n', "\r\n")), &[]), (0, false, false));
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
