use super::pictures;

const RED: [u8; 4] = [255, 0, 0, 255];
const CLEAR: [u8; 4] = [0; 4];

fn put(file: &mut Vec<u8>, at: usize, bytes: &[u8]) {
    file.resize(file.len().max(at + bytes.len()), 0);
    file[at..at + bytes.len()].copy_from_slice(bytes);
}

/// Sprite 5,1 is red and then clear, with its axis at 1,4. Sprite 5,2 links to it.
fn version_1() -> Vec<u8> {
    let mut file = b"ElecbyteSpr\0\0\x01\0\x01".to_vec();
    put(&mut file, 20, &[2, 0, 0, 0, 32]);
    let second: u32 = 32 + 32 + 128 + 2 + 768;
    put(&mut file, 32, &second.to_le_bytes());
    put(&mut file, 36, &[1, 0, 0, 0, 1, 0, 4, 0, 5, 0, 1, 0]);
    put(&mut file, 64 + 8, &[1]);
    put(&mut file, 64 + 66, &[2]);
    put(&mut file, 64 + 128, &[1, 0, 9, 9, 9, 255, 0, 0]);
    put(&mut file, second as usize + 12, &[5, 0, 2, 0]);
    put(&mut file, second as usize + 31, &[0]);
    file
}

/// The same.
fn version_2() -> Vec<u8> {
    let mut file = b"ElecbyteSpr\0\0\0\0\x02".to_vec();
    put(&mut file, 36, &[68, 0, 0, 0, 2, 0, 0, 0, 124, 0, 0, 0, 1, 0, 0, 0, 140]);
    put(&mut file, 68, &[5, 0, 1, 0, 2, 0, 1, 0, 1, 0, 4, 0, 0, 0, 2, 8, 8, 0, 0, 0, 6]);
    put(&mut file, 96, &[5, 0, 2, 0]);
    put(&mut file, 124 + 12, &[8]);
    put(&mut file, 140, &[9, 9, 9, 0, 255, 0, 0, 0, 2, 0, 0, 0, 1, 0]);
    file
}

#[test]
fn both_versions_give_the_same_pictures() {
    for file in [version_1(), version_2()] {
        let found = pictures(&file, &[[5, 1, 10, 20, 0], [5, 2, 0, 0, 1], [-1, 0, 0, 0, 0]]).unwrap();
        let found = Vec::from_iter(found.into_iter().map(|it| (it.rgba, it.offset)));
        assert_eq!(found, [(vec![RED, CLEAR], [9., 16.]), (vec![CLEAR, RED], [-2., 0.]), (vec![], [0., 0.])]);
        assert_eq!(pictures(&file, &[]).unwrap().len(), 2);
    }
}

#[test]
fn a_damaged_file_is_refused_or_read() {
    let mut refused = 0;
    for file in [version_1(), version_2()] {
        for at in 0..file.len().min(260) {
            let mut changed = file.clone();
            changed[at] = 0xFF;
            refused += [&file[..at], &changed].iter().filter(|bytes| pictures(bytes, &[]).is_err()).count();
        }
    }
    assert!(refused > 300, "{refused}");
}
