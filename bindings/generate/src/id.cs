[StructLayout(LayoutKind.Sequential)]
public readonly struct TYPE : IEquatable<TYPE>
{
    public readonly ulong Bits;
    public TYPE(ulong bits) => Bits = bits;
    public bool IsNone => Bits == 0;
    public bool Equals(TYPE other) => Bits == other.Bits;
    public override bool Equals(object other) => other is TYPE id && Equals(id);
    public override int GetHashCode() => Bits.GetHashCode();
    public override string ToString() => $"TYPE:{Bits:x16}";
    public static bool operator ==(TYPE a, TYPE b) => a.Bits == b.Bits;
    public static bool operator !=(TYPE a, TYPE b) => a.Bits != b.Bits;
}
