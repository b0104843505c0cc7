//! What a person has chosen in a menu, and the run of wins or losses that suggests another level.

mod file;
mod menu;
mod preferences;
mod run;
mod setting;

pub use self::{
    menu::Settings,
    preferences::Preferences,
    run::{Run, Suggestion},
    setting::{Setting, Value},
};
