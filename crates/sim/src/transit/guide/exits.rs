//! The exits that stations really have, as far as they are known.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Exit;
use super::places::Guidebook;
use crate::base::files::{Fault, Files};
use crate::transit::network::{Network, StationId};

const FILE: &str = "data/exits.json";

#[derive(Clone, Debug)]
pub(crate) struct RealExit {
    pub name: Exit,
    /// It lies to the north of the station's middle.
    pub is_north: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    /// From west to east.
    exits: Vec<String>,
    north: Vec<String>,
}

pub(super) fn load(
    files: &Files,
    book: &Guidebook,
    network: &Network,
) -> Result<BTreeMap<StationId, Vec<RealExit>>, Fault> {
    let station = |(key, Row { exits, north }): (String, Row)| {
        let fault = |cause: String| Fault::new(FILE, &key, cause);
        let id = network.station(&key).ok_or_else(|| fault("it is not a station".into()))?;
        let exit = |sign: String| {
            let name = book.exit(&sign);
            let name =
                name.ok_or_else(|| fault(format!("places.json has no English for {sign}")))?;
            Ok(RealExit { name, is_north: north.contains(&sign) })
        };
        Ok((id, exits.into_iter().map(exit).collect::<Result<_, Fault>>()?))
    };
    files.json::<BTreeMap<String, Row>>(FILE)?.into_iter().map(station).collect()
}
