//! Whether today's JSON still gives a program all that the release's did.

use serde_json::Value;

use crate::differences::{GROWING_MENUS, intended, is_alike};

/// Panics unless `today` has every key of `released` with the same value, but for the differences that
/// `differences.rs` names. It may have more keys.
#[track_caller]
pub fn assert_kept(released: &Value, today: &Value) {
    if let Err(place) = compare("", released, today) {
        panic!("the release's {place} is not kept\nreleased: {released}\n   today: {today}");
    }
}

/// An error is the place of the first difference.
fn compare(place: &str, released: &Value, today: &Value) -> Result<(), String> {
    let is_kept = match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            return released.iter().try_for_each(|(key, released)| {
                let place = format!("{place}.{key}");
                let today = today.get(key).ok_or_else(|| place.clone())?;
                compare(&place, released, today)
            });
        }
        (Value::Array(released), Value::Array(today)) => {
            let has_grown = GROWING_MENUS.contains(&place) && today.len() > released.len();
            for (released, today) in released.iter().zip(today) {
                compare(&format!("{place}[]"), released, today)?;
            }
            has_grown || today.len() == released.len()
        }
        _ => *today == intended(place, released) || is_alike(place, released, today),
    };
    if is_kept { Ok(()) } else { Err(place.to_owned()) }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn difference(released: Value, today: Value) -> Option<String> {
        super::compare("", &released, &today).err()
    }

    #[test]
    fn a_new_key_passes_but_no_other_change_does() {
        let released = json!({"moves": ["h8"], "note": "a note", "result": null});
        let with = |key: &str, value| {
            let mut today = released.clone();
            today[key] = value;
            difference(released.clone(), today)
        };
        assert_eq!(with("new", json!(1)), None);
        assert_eq!(with("note", json!("another note")).unwrap(), ".note");
        assert_eq!(with("moves", json!(["h9"])).unwrap(), ".moves[]");
        assert_eq!(with("moves", json!([])).unwrap(), ".moves");
        assert_eq!(with("moves", json!(["h8", "h9"])).unwrap(), ".moves");
        assert_eq!(difference(json!({"result": null}), json!({})).unwrap(), ".result");
    }

    #[test]
    fn a_named_difference_is_the_only_one_that_passes() {
        let word = |today| {
            difference(json!({"words": {"web-away": "not connected"}}), json!({"words": {"web-away": today}}))
        };
        assert_eq!(word("away"), None);
        assert!(word("not here").is_some() && word("not connected").is_some());
    }

    #[test]
    fn what_varies_by_run_keeps_its_form() {
        let token = |today: &str| difference(json!({"token": "a".repeat(32)}), json!({"token": today}));
        assert_eq!(token(&"1".repeat(32)), None);
        assert!(token(&"1".repeat(31)).is_some() && token(&"z".repeat(32)).is_some());
    }

    #[test]
    fn a_menu_may_only_grow_at_its_end() {
        let rules = |today| difference(json!({"rules": ["a", "b"]}), json!({"rules": today}));
        assert_eq!(rules(json!(["a", "b", "c"])), None);
        assert_eq!(rules(json!(["a", "c", "b"])).unwrap(), ".rules[]");
        assert_eq!(rules(json!(["a"])).unwrap(), ".rules");
    }
}
