//! Why an entry could not be done, in the words of files.

use std::fmt;

use crate::UnknownName;

pub(crate) struct Refused(pub(super) String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<hitstop::Error> for Refused {
    fn from(error: hitstop::Error) -> Self {
        Self(match error {
            hitstop::Error::NotPlaying(_) => {
                "the actor's move has ended, so it has no `frame` to set".to_owned()
            }
            hitstop::Error::Cycle(_) => {
                "this makes a cycle: the actor would be its own parent or owner".to_owned()
            }
            other => other.to_string(),
        })
    }
}

impl From<UnknownName> for Refused {
    fn from(error: UnknownName) -> Self {
        Self(error.to_string())
    }
}
