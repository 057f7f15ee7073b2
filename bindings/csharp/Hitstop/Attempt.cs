namespace Hitstop
{
    /// <summary>What came of trying a move.</summary>
    public readonly struct Attempt
    {
        internal Attempt(AttackId attack, Reason refusal) => (Attack, Refusal) = (attack, refusal);

        public bool Started => Refusal == Reason.None;

        /// <summary>The move's attack, if it has started.</summary>
        public AttackId Attack { get; }

        /// <summary>Why it has not.</summary>
        public Reason Refusal { get; }
    }
}
