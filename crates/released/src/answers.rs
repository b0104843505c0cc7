//! Whether today's JSON still gives a program all that the release's did.

use std::mem::discriminant;

use serde_json::Value;

/// What lies under these keys differs from run to run, or may be reworded or grow. Only its shape counts.
const VARYING: [&str; 19] = [
    "token",
    "links",
    "date",
    "x_ms",
    "o_ms",
    "file",
    "nodes",
    "seconds",
    "depth",
    "best",
    "better",
    "move",
    "line",
    "allowed_win",
    "words",
    "opponents",
    "clocks",
    "openings",
    "chance",
];

/// The menu of rules may gain entries at its end. Those of the release must stay as they are.
const GROWING_MENU: &str = "rules";

/// Panics unless `today` has every key of `released` with the same value. It may have more keys, and
/// its sentences may be reworded.
#[track_caller]
pub fn assert_kept(released: &Value, today: &Value) {
    if let Err(place) = compare(released, today, false) {
        panic!("the release's {place} is not kept\nreleased: {released}\n   today: {today}");
    }
}

/// An error is the path to the first difference.
fn compare(released: &Value, today: &Value, is_varying: bool) -> Result<(), String> {
    let is_kept = match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            return released.iter().try_for_each(|(key, value)| {
                let is_varying = is_varying || VARYING.contains(&key.as_str());
                let found = today.get(key).ok_or(String::new());
                let compared = found.and_then(|found| match (value, found) {
                    (Value::Array(menu), Value::Array(longer)) if key == GROWING_MENU => {
                        compare(value, &longer.iter().take(menu.len()).cloned().collect(), is_varying)
                    }
                    _ => compare(value, found, is_varying),
                });
                compared.map_err(|place| format!(".{key}{place}"))
            });
        }
        (Value::Array(released), Value::Array(today)) if is_varying || released.len() == today.len() => {
            return released.iter().zip(today).enumerate().try_for_each(|(index, (released, today))| {
                compare(released, today, is_varying).map_err(|place| format!("[{index}]{place}"))
            });
        }
        (Value::String(text), Value::String(_)) if text.contains(' ') => true,
        _ if is_varying => discriminant(released) == discriminant(today),
        _ => released == today,
    };
    if is_kept { Ok(()) } else { Err(String::new()) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::compare;

    #[test]
    fn additions_and_rewording_pass_but_nothing_else_does() {
        let released = json!({"moves": ["h8"], "note": "a note", "date": "today"});
        let compare = |today| compare(&released, &today, false).err();
        assert_eq!(compare(json!({"moves": ["h8"], "note": "reworded", "date": "later", "new": 1})), None);
        assert_eq!(compare(json!({"moves": ["h9"], "note": "", "date": ""})).unwrap(), ".moves[0]");
        assert_eq!(compare(json!({"moves": [], "note": "", "date": ""})).unwrap(), ".moves");
        assert_eq!(compare(json!({"moves": ["h8"], "date": ""})).unwrap(), ".note");
        assert_eq!(compare(json!({"moves": ["h8"], "note": "", "date": 1})).unwrap(), ".date");
    }

    #[test]
    fn the_menu_of_rules_may_only_grow_at_its_end() {
        let compare = |today| compare(&json!({"rules": ["a", "b"]}), &json!({"rules": today}), false).err();
        assert_eq!(compare(json!(["a", "b", "c"])), None);
        assert_eq!(compare(json!(["a", "c", "b"])).unwrap(), ".rules[1]");
        assert_eq!(compare(json!(["a"])).unwrap(), ".rules");
    }
}
