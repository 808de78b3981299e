//! What the gates charge. They know where a traveller came in and where they leave, and not how
//! lost they were in between.

use super::{Allowed, Railways, Route};
use crate::base::units::Yen;
use crate::transit::network::{CompanyId, LineId, StationId};

/// For one traveller, by the usual way along these companies' lines.
pub(crate) fn fare_between(
    from: StationId,
    to: StationId,
    companies: &[CompanyId],
    railways: Railways,
) -> Option<Yen> {
    if from == to {
        return Some(Yen::ZERO);
    }
    let network = railways.network;
    let is_theirs =
        |line: LineId| companies.iter().any(|&it| network.share_gates(it, network[line].company));
    let by = |extra_tickets| {
        Route::with(Allowed { extra_tickets, lines: &is_theirs }, from, to, railways)
    };
    Some(by(false).or_else(|| by(true))?.fare(railways).ordinary)
}
