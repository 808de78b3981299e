//! The save as JSON: its version, its migrations, and the entries that this version does not know.

use serde::Deserialize;
use serde_json::{Map, Value};
use sim::Save;

use super::SaveError;

type Object = Map<String, Value>;
type Leftovers = Vec<(String, Leftover)>;

/// The first entry turns version 1 into version 2, and so on. Adding one raises [`VERSION`].
const MIGRATIONS: &[fn(&mut Object)] = &[];
const VERSION: u64 = MIGRATIONS.len() as u64 + 1;

/// A save, and what else its file held.
#[derive(Debug, Default)]
pub(super) struct Document {
    pub save: Save,
    unknown: Leftovers,
}

#[derive(Debug)]
enum Leftover {
    Whole(Value),
    /// Inside an entry that is known, and lost with it if the game removes it.
    Within(Leftovers),
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let mut object: Object = serde_json::from_str(text)?;
        migrate(&mut object, MIGRATIONS)?;
        let save = Save::deserialize(&object)?;
        let unknown = leftovers(object, &to_object(&save)?);
        Ok(Self { save, unknown })
    }

    /// Another save as JSON, with this file's unknown entries carried over.
    pub fn print(&self, save: &Save) -> serde_json::Result<String> {
        let mut object = to_object(save)?;
        restore(&mut object, &self.unknown);
        object.insert("version".into(), VERSION.into());
        serde_json::to_string_pretty(&object).map(|json| json + "\n")
    }
}

fn to_object(save: &Save) -> serde_json::Result<Object> {
    serde_json::from_value(serde_json::to_value(save)?)
}

fn migrate(object: &mut Object, migrations: &[fn(&mut Object)]) -> Result<(), SaveError> {
    let version = object.remove("version").and_then(|version| version.as_u64());
    let version = version.filter(|&version| version > 0).ok_or(SaveError::NoVersion)?;
    let due = usize::try_from(version - 1).ok().and_then(|done| migrations.get(done..));
    due.ok_or(SaveError::Newer(version))?.iter().for_each(|migration| migration(object));
    Ok(())
}

/// The entries of `file`, at any depth, that `known` lacks.
fn leftovers(file: Object, known: &Object) -> Leftovers {
    let leftover = |(key, value)| match (value, known.get(&key)) {
        (value, None) => Some((key, Leftover::Whole(value))),
        (Value::Object(file), Some(Value::Object(known))) => {
            let within = leftovers(file, known);
            (!within.is_empty()).then_some((key, Leftover::Within(within)))
        }
        _ => None,
    };
    file.into_iter().filter_map(leftover).collect()
}

fn restore(object: &mut Object, leftovers: &Leftovers) {
    for (key, leftover) in leftovers {
        match (leftover, object.get_mut(key)) {
            (Leftover::Whole(value), None) => drop(object.insert(key.clone(), value.clone())),
            (Leftover::Within(within), Some(Value::Object(object))) => restore(object, within),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_save_goes_through_the_migrations_after_its_own_version() {
        let migrations: &[fn(&mut Object)] = &[
            |save| drop(save.insert("to_2".into(), true.into())),
            |save| drop(save.insert("to_3".into(), true.into())),
        ];
        let migrated = |version: u64| {
            let mut save = Object::from_iter([("version".into(), version.into())]);
            migrate(&mut save, migrations).map(|()| Value::Object(save))
        };
        assert_eq!(migrated(1).unwrap(), json!({"to_2": true, "to_3": true}));
        assert_eq!(migrated(2).unwrap(), json!({"to_3": true}));
        assert_eq!(migrated(3).unwrap(), json!({}));
        assert!(matches!(migrated(4), Err(SaveError::Newer(4))));
    }
}
