//! The last phase of a step: timers count down, and the present becomes the last step.

use crate::geometry::Dimension;
use crate::state::State;

/// Ends a tick. `all_contacts` is false if the step overflowed the contact limit, and so may have missed some.
pub(crate) fn advance<D: Dimension>(state: &mut State<D>, all_contacts: bool) {
    let State { ledger, lives, pins, .. } = state;
    lives.advance();
    let in_mercy = |life| lives.timers(life).mercy > 0;
    if lives.timers.iter().any(|(_, timers)| timers.freeze > 0) {
        ledger.advance(|attack| lives.will_wait(pins.life(attack.slot)), in_mercy, all_contacts);
    } else {
        ledger.advance(|_| false, in_mercy, all_contacts);
    }
    state.settle();
}
