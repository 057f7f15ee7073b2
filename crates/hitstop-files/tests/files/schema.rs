//! The committed schema is the one that the types give.

use hitstop_files::document::{ImportRole, Role};
use serde_json::Value;

#[test]
fn the_committed_schema_is_current() {
    let committed = include_str!("../../../../docs/hitstop.schema.json");
    assert!(
        committed == hitstop_files::json_schema(),
        "run `cargo run -- schema > docs/hitstop.schema.json`"
    );
}

#[test]
fn each_role_has_its_own_keys() {
    let schema: Value = serde_json::from_str(&hitstop_files::json_schema()).unwrap();
    let roles_with = |key: &str| -> Vec<_> {
        let has_key = |role: &&str| schema["definitions"][role]["properties"].get(key).is_some();
        Role::ALL.iter().map(|role| role.key()).filter(has_key).collect()
    };
    assert_eq!(roles_with("damage"), ["hit"]);
    assert_eq!(roles_with("layers"), ["hurt", "shield", "push"]);
    assert_eq!(roles_with("rect").len(), Role::ALL.len());
}

#[test]
fn every_import_role_is_read_from_its_key() {
    let schema: Value = serde_json::from_str(&hitstop_files::json_schema()).unwrap();
    for option in schema["definitions"]["ImportRole"]["oneOf"].as_array().unwrap() {
        let key = option["const"].as_str().unwrap();
        assert_eq!(key.parse().map(ImportRole::key), Ok(key));
    }
}
