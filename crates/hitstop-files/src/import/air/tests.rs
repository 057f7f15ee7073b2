use super::*;
use crate::document::{BoxEntry, MoveEntry, ShapeEntry};

fn read(text: &str) -> (Vec<(i32, MoveEntry)>, Vec<usize>) {
    let (path, mut notes) = (Path::new("a.air"), Vec::new());
    let actions = parse::actions(text, path, None, &mut notes).unwrap();
    let moves = actions.iter().map(|action| (action.number, action.to_move(path).unwrap())).collect();
    (moves, notes.iter().filter_map(|note| note.place.line).collect())
}

fn spans(boxes: &[BoxEntry]) -> Vec<([u32; 2], ShapeEntry)> {
    boxes.iter().map(|entry| (entry.frames.unwrap(), entry.shape.clone())).collect()
}

const PUNCH: &str = "[Begin Action 7] ; a punch
Clsn2Default: 1
 Clsn2[0] = 9, 0, -9, -50
0,0, 0,0, 2.9
Clsn1: 1
 Clsn2[5] = 10,-40, 30,-35
Clsn2: 0
0,1, 0,0, 3, H
Interpolate Offset
Clsn1: 1
 Clsn1[0] = 0,0, 99,99
0,2, 0,0, 0
0,3, 0,0, 1
0,4, 0,0, 4
";

#[test]
fn the_header_gives_the_kind_and_a_default_returns() {
    let (moves, notes) = read(PUNCH);
    let (number, punch) = &moves[0];
    let body = ShapeEntry::Rect([-9., -50., 9., 0.]);
    assert_eq!((*number, punch.frames, punch.loop_to, punch.hold), (7, 10, None, false));
    assert_eq!(spans(&punch.boxes.hit), [([3, 5], ShapeEntry::Rect([10., -40., 30., -35.]))]);
    assert_eq!(spans(&punch.boxes.hurt), [([1, 2], body.clone()), ([6, 10], body)]);
    assert!(notes.is_empty());
}

#[test]
fn case_line_ends_and_a_bom_do_not_matter() {
    let variants = [
        PUNCH.to_uppercase(),
        PUNCH.replace('\n', "\r\n\r\n"),
        PUNCH.replace('\n', "\r"),
        format!("\u{feff}{PUNCH}"),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(PUNCH));
    }
}

#[test]
fn only_a_last_minus_one_holds() {
    let (moves, _) = read(
        "[Begin Action 1]\n0,0,0,0,2\n0,0,0,0,-1\n[Begin Action 2]\n0,0,0,0,-1\n0,0,0,0,2\nLoopstart\n0,0,0,0,3",
    );
    let timing: Vec<_> = moves.iter().map(|(_, entry)| (entry.frames, entry.hold, entry.loop_to)).collect();
    assert_eq!(timing, [(3, true, None), (5, false, Some(3))]);
}

#[test]
fn copies_are_filled_in_and_the_first_of_a_number_wins() {
    let (moves, notes) = read(
        "[Begin Action -1]\n[Begin Action 2]\nCopy Action 3\n[Begin Action 3]\n0,0,0,0,6\n[Begin Action 3]\n0,0,0,0,9
[Other]\n0,0,0,0,1\n[Begin Action 4]\nCopy Action 4\n[Begin Action 5]",
    );
    let lengths: Vec<_> = moves.iter().map(|(number, entry)| (*number, entry.frames)).collect();
    assert_eq!(lengths, [(-1, 6), (2, 6), (3, 6)]);
    assert_eq!(notes, [6, 10, 12]);
}

#[test]
fn a_wrong_count_is_noted() {
    let (moves, notes) = read(
        "[Begin Action 1]\nClsn1: 2\nClsn1[0]=0,0,1,1\nClsn2: 1\nClsn2[0]=0,0,1,1\nClsn2[1]=0,0,2,2\n0,0,0,0,1",
    );
    assert_eq!((moves[0].1.boxes.hit.len(), moves[0].1.boxes.hurt.len()), (1, 1));
    assert_eq!(notes, [2, 6]);
}

#[test]
fn an_endless_action_is_refused_with_its_line() {
    let error =
        parse::actions("[Begin Action 1]\n0,0,0,0,99999999999", Path::new("a.air"), None, &mut Vec::new());
    assert!(error.unwrap_err().to_string().starts_with("a.air:2: action 1 reaches the limit"));
}
