//! `extras`, in which editors export custom properties, as `props`.

use serde_json::Value;

use crate::document::Props;
use crate::import::Note;
use crate::import::props::{PropsBudget, remove_unfit};
use crate::{Error, Place};

/// The `props` for some `extras`. Those that are not a table are kept under the key `extras`.
pub(super) fn props_of(
    extras: &Value,
    place: &Place,
    budget: &mut PropsBudget,
    notes: &mut Vec<Note>,
) -> Result<Props, Error> {
    let mut props = match extras {
        Value::Null => Props::new(),
        Value::Object(table) => table.clone(),
        other => Props::from_iter([("extras".to_owned(), other.clone())]),
    };
    notes.extend(remove_unfit(&mut props).map(|message| Note::new(place.clone(), message)));
    budget.spend(&props, place).map(|()| props)
}
