//! The serde forms. An opening becomes a value only through its checked constructor.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Decision, Opening, OpeningRule};

impl Serialize for OpeningRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OpeningRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<OpeningRule, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct OpeningForm {
    rule: OpeningRule,
    decisions: Vec<Decision>,
}

impl Serialize for Opening {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        OpeningForm { rule: self.rule, decisions: self.decisions().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Opening {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Opening, D::Error> {
        let form = OpeningForm::deserialize(deserializer)?;
        Opening::with_decisions(form.rule, form.decisions).map_err(de::Error::custom)
    }
}
