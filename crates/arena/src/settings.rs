//! What a command line can change in the engine: its network and its search parameters.

use std::{path::Path, sync::Arc};

use ai::tuning;
use anyhow::{Context, Result};

use crate::usage;

pub fn read_network(path: &Path) -> Result<Arc<tuning::Network>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let network = tuning::Network::from_bytes(&bytes).with_context(|| path.display().to_string())?;
    Ok(Arc::new(network))
}

pub fn params_with(settings: &[String]) -> Result<tuning::Params> {
    let mut params = tuning::Params::DEFAULT;
    for setting in settings {
        let mut named = params.named();
        let names = named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        let found = setting.split_once('=').and_then(|(wanted, value)| {
            named.iter_mut().find(|(name, _)| *name == wanted).zip(value.parse::<i16>().ok())
        });
        let ((_, slot), value) =
            found.ok_or_else(|| usage(format!("--set {setting}: use NAME=NUMBER, with one of {names}")))?;
        **slot = value.into();
    }
    Ok(params)
}
