// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

using System;
using System.Runtime.InteropServices;

namespace Hitstop
{
    /// <summary>An actor. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ActorId : IEquatable<ActorId>
    {
        public readonly ulong Bits;
        public ActorId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(ActorId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is ActorId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"ActorId:{Bits:x16}";
        public static bool operator ==(ActorId a, ActorId b) => a.Bits == b.Bits;
        public static bool operator !=(ActorId a, ActorId b) => a.Bits != b.Bits;
    }

    /// <summary>A kind of actor. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ActorDefId : IEquatable<ActorDefId>
    {
        public readonly ulong Bits;
        public ActorDefId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(ActorDefId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is ActorDefId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"ActorDefId:{Bits:x16}";
        public static bool operator ==(ActorDefId a, ActorDefId b) => a.Bits == b.Bits;
        public static bool operator !=(ActorDefId a, ActorDefId b) => a.Bits != b.Bits;
    }

    /// <summary>An attack. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct AttackId : IEquatable<AttackId>
    {
        public readonly ulong Bits;
        public AttackId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(AttackId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is AttackId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"AttackId:{Bits:x16}";
        public static bool operator ==(AttackId a, AttackId b) => a.Bits == b.Bits;
        public static bool operator !=(AttackId a, AttackId b) => a.Bits != b.Bits;
    }

    /// <summary>A move. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MoveId : IEquatable<MoveId>
    {
        public readonly ulong Bits;
        public MoveId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(MoveId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is MoveId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"MoveId:{Bits:x16}";
        public static bool operator ==(MoveId a, MoveId b) => a.Bits == b.Bits;
        public static bool operator !=(MoveId a, MoveId b) => a.Bits != b.Bits;
    }

    /// <summary>A piece of terrain. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TerrainId : IEquatable<TerrainId>
    {
        public readonly ulong Bits;
        public TerrainId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(TerrainId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is TerrainId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"TerrainId:{Bits:x16}";
        public static bool operator ==(TerrainId a, TerrainId b) => a.Bits == b.Bits;
        public static bool operator !=(TerrainId a, TerrainId b) => a.Bits != b.Bits;
    }

    /// <summary>A tile map. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TileMapId : IEquatable<TileMapId>
    {
        public readonly ulong Bits;
        public TileMapId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(TileMapId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is TileMapId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"TileMapId:{Bits:x16}";
        public static bool operator ==(TileMapId a, TileMapId b) => a.Bits == b.Bits;
        public static bool operator !=(TileMapId a, TileMapId b) => a.Bits != b.Bits;
    }

    /// <summary>What one text added to the level. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LevelId : IEquatable<LevelId>
    {
        public readonly ulong Bits;
        public LevelId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(LevelId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is LevelId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"LevelId:{Bits:x16}";
        public static bool operator ==(LevelId a, LevelId b) => a.Bits == b.Bits;
        public static bool operator !=(LevelId a, LevelId b) => a.Bits != b.Bits;
    }

    /// <summary>A hit, block, clash or wall event. It is the same whenever its tick is simulated. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct HitId : IEquatable<HitId>
    {
        public readonly ulong Bits;
        public HitId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(HitId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is HitId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"HitId:{Bits:x16}";
        public static bool operator ==(HitId a, HitId b) => a.Bits == b.Bits;
        public static bool operator !=(HitId a, HitId b) => a.Bits != b.Bits;
    }

    /// <summary>How a call went.</summary>
    public enum Status : uint
    {
        Ok = 0,
        /// <summary>A pointer that is needed is null.</summary>
        Null = 1,
        /// <summary>An id names something that is gone, or never was.</summary>
        Stale = 2,
        /// <summary>A value cannot be used, or the call makes no sense for this actor or world.</summary>
        Invalid = 3,
        /// <summary>A buffer is too short. The count says how long it must be, and nothing is lost.</summary>
        ShortBuffer = 4,
        /// <summary>The world cannot change until <c>Step</c> ends the step that is under way.</summary>
        MidStep = 5,
        /// <summary>A file has a mistake, or has no such name.</summary>
        File = 6,
        /// <summary>A snapshot is damaged, or is of another kind of world.</summary>
        Snapshot = 7,
        /// <summary>A fault in Hitstop. Free the world.</summary>
        Panic = 8,
    }

    /// <summary>Facing left mirrors an actor's local x.</summary>
    public enum Facing : uint
    {
        Right = 0,
        Left = 1,
    }

    /// <summary>A key that is false, true, or by default left for the rules to decide.</summary>
    internal enum Toggle : byte
    {
        Off = 0,
        On = 1,
        Auto = 2,
    }

    /// <summary>Which fields of a shape count.</summary>
    public enum ShapeKind : uint
    {
        /// <summary>No shape.</summary>
        None = 0,
        /// <summary>2D: opposite corners <c>A</c> and <c>B</c>.</summary>
        Rect = 1,
        /// <summary>2D: centre <c>A</c>, and <c>Radius</c>.</summary>
        Circle = 2,
        /// <summary>2D and convex: pairs of x and y in <c>Vertices</c>.</summary>
        Polygon = 3,
        /// <summary>2D: centre <c>A</c>, <c>Radius</c>, and the degrees <c>From</c> and <c>To</c>.</summary>
        Sector = 4,
        /// <summary>From <c>A</c> to <c>B</c>, with <c>Radius</c>.</summary>
        Capsule = 5,
        /// <summary>From <c>A</c> to <c>B</c>.</summary>
        Ray = 6,
        /// <summary>3D: opposite corners <c>A</c> and <c>B</c>.</summary>
        Cuboid = 7,
        /// <summary>3D: centre <c>A</c>, and <c>Radius</c>.</summary>
        Sphere = 8,
        /// <summary>3D: centre <c>A</c>, half extents <c>B</c>, and <c>Rotation</c>.</summary>
        TurnedCuboid = 9,
    }

    /// <summary>Whom a hitbox strikes: all but kin and team, all but kin, or all but its own life.</summary>
    public enum Targets : uint
    {
        Enemies = 0,
        Others = 1,
        All = 2,
    }

    /// <summary>The protection that a hitbox strikes through.</summary>
    public enum Bypass : uint
    {
        None = 0,
        Mercy = 1,
        All = 2,
    }

    /// <summary>What walls do to a hitbox.</summary>
    public enum Walls : uint
    {
        /// <summary>Nothing.</summary>
        Ignore = 0,
        /// <summary>They shelter its victims, and give an event.</summary>
        Clip = 1,
        /// <summary>They end it too.</summary>
        End = 2,
        /// <summary>They end it, and its actor goes back to the contact and loses its velocity.</summary>
        Stop = 3,
        /// <summary>The default. They shelter victims from a ray, a move's hitbox, one from code or a fast shot, with no event.</summary>
        Auto = 4,
    }

    /// <summary>What a box is for.</summary>
    public enum Role : uint
    {
        Hit = 0,
        Hurt = 1,
        Shield = 2,
        Solid = 3,
        Push = 4,
        Sensor = 5,
    }

    /// <summary>What a name from a file stands for.</summary>
    public enum Name : uint
    {
        /// <summary>The id of a kind of actor.</summary>
        Actor = 0,
        /// <summary>The id of a move.</summary>
        Move = 1,
        /// <summary>The <c>Data</c> of the boxes of that name.</summary>
        Box = 2,
        /// <summary>A bone's number.</summary>
        Bone = 3,
        /// <summary>A switch's number.</summary>
        Switch = 4,
        /// <summary>The mask that has only that tag.</summary>
        Tag = 5,
        /// <summary>The mask that has only that layer.</summary>
        Layer = 6,
    }

    /// <summary>What fills a square of a tile map.</summary>
    public enum Tile : byte
    {
        Empty = 0,
        Solid = 1,
        OneWay = 2,
        /// <summary>A floor that rises to the right.</summary>
        SlopeUp = 3,
        SlopeDown = 4,
        /// <summary>Add the kind of hazard, 0 to 63.</summary>
        Hazard = 128,
        /// <summary>A wall too. Add the kind of hazard, 0 to 63.</summary>
        SolidHazard = 192,
    }

    /// <summary>Why a hitbox missed, or a hit was absorbed.</summary>
    public enum Reason : uint
    {
        None = 0,
        Kin = 1,
        Team = 2,
        Dead = 3,
        Layer = 4,
        Ignored = 5,
        Invulnerable = 6,
        Unblockable = 7,
        Behind = 8,
        Wall = 9,
        Ended = 10,
        Disarmed = 11,
        AlreadyHit = 12,
        Vetoed = 13,
        Rebounded = 14,
        Trade = 15,
        OneHit = 16,
        Game = 17,
        /// <summary>From <c>WhyMissed</c>: the attack has no live hitbox.</summary>
        NoHitbox = 18,
        /// <summary>From <c>WhyMissed</c>: the actor has no box to strike.</summary>
        NoTarget = 19,
        /// <summary>From <c>WhyMissed</c>: they do not touch.</summary>
        Short = 20,
    }

    /// <summary>What happened. A later release may add kinds, which a program should pass over.</summary>
    public enum EventKind : uint
    {
        /// <summary>An outcome that the game has dropped.</summary>
        None = 0,
        Hit = 1,
        Block = 2,
        /// <summary>A hit that was logged and had no effect, for a <c>Reason</c>.</summary>
        Absorbed = 3,
        /// <summary>The <c>Attacker</c> met the hitbox of the <c>Victim</c>, and may have <c>Ended</c>.</summary>
        Clash = 4,
        /// <summary>The <c>Attacker</c> went into a <c>Wall</c>, and may have <c>Ended</c>.</summary>
        Wall = 5,
        /// <summary>The <c>Victim</c> died.</summary>
        Died = 6,
        /// <summary>The <c>Victim</c> entered a sensor of the <c>Attacker</c>, which <c>HitboxData</c> names.</summary>
        Enter = 7,
        Exit = 8,
        /// <summary>The <c>Attacker</c> passed through the <c>Victim</c>, for a <c>Reason</c>.</summary>
        Miss = 9,
        /// <summary>The step reached the contact limit.</summary>
        Overflow = 10,
        /// <summary>The <c>Victim</c>, a mover, came down on a <c>Wall</c> at a <c>Speed</c>.</summary>
        Landed = 11,
        /// <summary>The <c>Victim</c>, a mover, is in a <c>Wall</c> with nowhere to go.</summary>
        Crushed = 12,
    }

    /// <summary>What is fixed for the life of a world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Settings
    {
        internal uint StructSize;
        /// <summary>2, the default, or 3.</summary>
        public uint Dimensions;
        private byte yDown;
        /// <summary>+y points down, as on a screen.</summary>
        public bool YDown { readonly get => yDown != 0; set => yDown = value ? (byte)1 : (byte)0; }
        /// <summary>The length within which contacts are tied.</summary>
        public float Tolerance;
        /// <summary>A group survives a clash only if its rank is higher by more than this.</summary>
        public uint ClashMargin;
        /// <summary>The ticks that are kept for rewinding.</summary>
        public uint History;
        /// <summary>The touching pairs at which a step stops looking for more.</summary>
        public uint ContactLimit;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Settings Default
        {
            get
            {
                Settings value;
                Native.Check(Native.hs_settings_init(&value, (nuint)sizeof(Settings)));
                return value;
            }
        }
    }

    /// <summary>A point or a vector. A 2D world ignores <c>Z</c>, and gives 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Vec
    {
        public float X;
        public float Y;
        public float Z;
    }

    /// <summary>A 2D world uses <c>Degrees</c>, from +x toward +y, and a 3D world the quaternion. All zeros is no turn.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Rotation
    {
        public float Degrees;
        public float X;
        public float Y;
        public float Z;
        public float W;
    }

    /// <summary>An actor as it stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ActorStatus
    {
        internal uint StructSize;
        /// <summary>Or <c>World.None</c>.</summary>
        public uint Team;
        public ActorDefId Definition;
        public ulong Data;
        public ActorId Owner;
        public ActorId Parent;
        public ActorId Root;
        public ActorId Life;
        public AttackId OwnAttack;
        public AttackId MoveAttack;
        /// <summary>What the next step will play. It is 0 when the actor is free for another move.</summary>
        public MoveId Playing;
        /// <summary>What to draw: what the last step played, unless the game has since changed that.</summary>
        public MoveId Shown;
        public uint PlayingFrame;
        public uint ShownFrame;
        public Vec WorldPosition;
        public Facing WorldFacing;
        /// <summary>Relative to any parent, as <c>Facing</c>, <c>Velocity</c>, <c>Rotation</c> and <c>Scale</c> are.</summary>
        public Vec Position;
        public Facing Facing;
        public Vec Velocity;
        public Rotation Rotation;
        public float Scale;
        private float health;
        public float? Health { readonly get => hasHealth != 0 ? health : (float?)null; set => (health, hasHealth) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        public uint FrozenTicks;
        public uint MercyTicks;
        public uint InvulnerableTicks;
        private byte hasHealth;
        private byte dead;
        public bool Dead { readonly get => dead != 0; set => dead = value ? (byte)1 : (byte)0; }
        private byte grounded;
        public bool Grounded { readonly get => grounded != 0; set => grounded = value ? (byte)1 : (byte)0; }
        public ulong Guards;
        public ulong Ignores;
    }

    /// <summary>How one actor starts.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Spawn
    {
        internal uint StructSize;
        public Vec At;
        public Vec Velocity;
        public Rotation Rotation;
        public Facing Facing;
        public float Scale;
        /// <summary>With <c>World.None</c>, its definition's, or else its parent's or owner's.</summary>
        public uint Team;
        private Toggle ownLife;
        /// <summary>Though pinned to a parent, it is hurt by itself. Unless this is set, it is if it has health.</summary>
        public bool? OwnLife { readonly get => ownLife == Toggle.Auto ? (bool?)null : ownLife == Toggle.On; set => ownLife = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        /// <summary>Whose it is, as a shot is its shooter's.</summary>
        public ActorId Owner;
        /// <summary>What it is pinned to. Its pose and velocity are then relative to that.</summary>
        public ActorId Parent;
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Spawn Default
        {
            get
            {
                Spawn value;
                Native.Check(Native.hs_spawn_init(&value, (nuint)sizeof(Spawn)));
                return value;
            }
        }
    }

    /// <summary>A shape. <c>Rect</c>, <c>Circle</c> and their like make the usual ones.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Shape
    {
        public ShapeKind Kind;
        public Vec A;
        public Vec B;
        public float Radius;
        public float From;
        public float To;
        public Rotation Rotation;
        public uint VertexCount;
        public fixed float Vertices[64];
    }

    /// <summary>Values for one attack, in place of those of all its hitboxes. The defaults change nothing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Overrides
    {
        internal uint StructSize;
        /// <summary>Replaces the damage, unless it is -1.</summary>
        public float Damage;
        /// <summary>Multiplies the damage and the chip.</summary>
        public float Power;
        /// <summary>Scales each hitbox about its centre, or a ray about its start.</summary>
        public float Size;
        /// <summary>Replaces the ticks of rewind, unless it is -1.</summary>
        public float Rewind;
        private Vec knockback;
        /// <summary>Replaces the knockback.</summary>
        public Vec? Knockback { readonly get => hasKnockback != 0 ? knockback : (Vec?)null; set => (knockback, hasKnockback) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasKnockback;
        /// <summary>Replaces the shape, unless its kind is none.</summary>
        public Shape Shape;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Overrides Default
        {
            get
            {
                Overrides value;
                Native.Check(Native.hs_overrides_init(&value, (nuint)sizeof(Overrides)));
                return value;
            }
        }
    }

    /// <summary>A box that strikes. The fields are the keys of a hitbox in a file.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Hitbox
    {
        internal uint StructSize;
        /// <summary>Its frames in a move or an attack, from 1. With 0, it is there from the start or to the end. An actor's own boxes have none.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        /// <summary>Or <c>World.None</c>.</summary>
        public uint Bone;
        /// <summary>0 to 63, or <c>World.None</c>: see <c>SetSwitch</c>.</summary>
        public uint SwitchNumber;
        public Shape Shape;
        public float Damage;
        public float Chip;
        public Vec Knockback;
        private Vec source;
        /// <summary>Where the blow comes from.</summary>
        public Vec? Source { readonly get => hasSource != 0 ? source : (Vec?)null; set => (source, hasSource) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        public float Rewind;
        public uint Group;
        public int Priority;
        public int ClashRank;
        public int TradeRank;
        /// <summary>With 0, there is no limit.</summary>
        public uint MaxHits;
        /// <summary>With 0, time alone never lets it hit again.</summary>
        public uint Rehit;
        public uint AttackerHitstop;
        public uint VictimHitstop;
        public uint Hitstun;
        public uint Blockstun;
        public Targets Targets;
        public Bypass Bypass;
        public Walls Walls;
        private byte hasSource;
        private byte lethal;
        public bool Lethal { readonly get => lethal != 0; set => lethal = value ? (byte)1 : (byte)0; }
        private byte unblockable;
        public bool Unblockable { readonly get => unblockable != 0; set => unblockable = value ? (byte)1 : (byte)0; }
        private Toggle reentry;
        /// <summary>With this unset and no <c>Rehit</c>, an actor's own hitbox lands again after mercy or 30 ticks apart.</summary>
        public bool? Reentry { readonly get => reentry == Toggle.Auto ? (bool?)null : reentry == Toggle.On; set => reentry = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        private byte clash;
        public bool Clash { readonly get => clash != 0; set => clash = value ? (byte)1 : (byte)0; }
        private Toggle sweep;
        /// <summary>Unless this is set, it sweeps on the ticks on which it is fast.</summary>
        public bool? Sweep { readonly get => sweep == Toggle.Auto ? (bool?)null : sweep == Toggle.On; set => sweep = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        private byte rebound;
        public bool Rebound { readonly get => rebound != 0; set => rebound = value ? (byte)1 : (byte)0; }
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;
        public ulong Tags;
        /// <summary>With 0, it strikes every layer.</summary>
        public ulong Mask;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Hitbox Default
        {
            get
            {
                Hitbox value;
                Native.Check(Native.hs_hitbox_init(&value, (nuint)sizeof(Hitbox)));
                return value;
            }
        }
    }

    /// <summary>A box of any other role, by default a hurtbox. Each role has the fields that are its keys in a file, and is refused if another is set.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Box
    {
        internal uint StructSize;
        public Role Role;
        /// <summary>Its frames, bone and switch are as a hitbox's.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        public uint Bone;
        public uint SwitchNumber;
        public Shape Shape;
        public uint Group;
        public int Priority;
        public float Multiplier;
        public float Armor;
        /// <summary>With zero, a shield blocks from every side.</summary>
        public Vec Front;
        public float Arc;
        /// <summary>Or <c>World.None</c>.</summary>
        public uint Disarm;
        private byte openLeft;
        public bool OpenLeft { readonly get => openLeft != 0; set => openLeft = value ? (byte)1 : (byte)0; }
        private byte openRight;
        public bool OpenRight { readonly get => openRight != 0; set => openRight = value ? (byte)1 : (byte)0; }
        private byte openTop;
        public bool OpenTop { readonly get => openTop != 0; set => openTop = value ? (byte)1 : (byte)0; }
        private byte openBottom;
        public bool OpenBottom { readonly get => openBottom != 0; set => openBottom = value ? (byte)1 : (byte)0; }
        private byte pushOut;
        public bool PushOut { readonly get => pushOut != 0; set => pushOut = value ? (byte)1 : (byte)0; }
        private byte oneWay;
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
        public ulong Data;
        public ulong Layers;
        public ulong Ignores;
        public ulong Guards;
        /// <summary>With 0, a sensor feels every layer.</summary>
        public ulong Mask;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Box Default
        {
            get
            {
                Box value;
                Native.Check(Native.hs_box_init(&value, (nuint)sizeof(Box)));
                return value;
            }
        }
    }

    /// <summary>A bone's place in its actor's space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Pose
    {
        public Vec At;
        public Rotation Rotation;
    }

    /// <summary>A body that floors and walls stop. The fields are the keys of a mover in a file.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Mover
    {
        internal uint StructSize;
        /// <summary>The corners of its rectangle.</summary>
        public Vec Min;
        public Vec Max;
        public Vec Acceleration;
        public Vec Friction;
        private Vec maxSpeed;
        /// <summary>Along each axis.</summary>
        public Vec? MaxSpeed { readonly get => hasMaxSpeed != 0 ? maxSpeed : (Vec?)null; set => (maxSpeed, hasMaxSpeed) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasMaxSpeed;
        private byte topDown;
        public bool TopDown { readonly get => topDown != 0; set => topDown = value ? (byte)1 : (byte)0; }
        public float Gravity;
        /// <summary>With -1, there is no limit.</summary>
        public float MaxFall;
        public float Bounce;
        private byte inherit;
        public bool Inherit { readonly get => inherit != 0; set => inherit = value ? (byte)1 : (byte)0; }
        /// <summary>With -1, it is 1/64 of its height.</summary>
        public float Step;
        /// <summary>With -1, it is 1/64 of its width.</summary>
        public float Nudge;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Mover Default
        {
            get
            {
                Mover value;
                Native.Check(Native.hs_mover_init(&value, (nuint)sizeof(Mover)));
                return value;
            }
        }
    }

    /// <summary>A kind of actor. The world copies all that it points to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ActorDef
    {
        internal uint StructSize;
        /// <summary>With 0, the game keeps its own.</summary>
        public float Health;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal Box* Boxes;
        internal nuint BoxCount;
        internal Pose* Bones;
        internal nuint BoneCount;
        internal Mover* Mover;
        /// <summary>Or <c>World.None</c>.</summary>
        public uint Team;
        public uint Mercy;
        public float Weight;
        /// <summary>The kind of hazard tile that carries its hitboxes, or <c>World.None</c>.</summary>
        public uint Hazard;
        private byte oneHit;
        public bool OneHit { readonly get => oneHit != 0; set => oneHit = value ? (byte)1 : (byte)0; }
        private byte recorded;
        /// <summary>The world's history keeps it, as by default.</summary>
        public bool Recorded { readonly get => recorded != 0; set => recorded = value ? (byte)1 : (byte)0; }
        public ulong Guards;
        public ulong Ignores;
        /// <summary>A bit for each switch that starts off.</summary>
        public ulong SwitchesOff;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static ActorDef Default
        {
            get
            {
                ActorDef value;
                Native.Check(Native.hs_actor_def_init(&value, (nuint)sizeof(ActorDef)));
                return value;
            }
        }
    }

    /// <summary>A bone's pose on one frame of a move. Keys turn the short way, unless their <c>Degrees</c> are 360 or more apart.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Key
    {
        public uint Bone;
        public uint Frame;
        public Pose Pose;
    }

    /// <summary>Boxes and bones on a timeline. The world copies all that it points to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Move
    {
        internal uint StructSize;
        public uint Frames;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal Box* Boxes;
        internal nuint BoxCount;
        internal Key* Keys;
        internal nuint KeyCount;
        /// <summary>The frame that follows the last. With 0, it ends.</summary>
        public uint LoopTo;
        private byte replacesHit;
        /// <summary>While it plays, the actor's own hitboxes are left out. So it is for each role.</summary>
        public bool ReplacesHit { readonly get => replacesHit != 0; set => replacesHit = value ? (byte)1 : (byte)0; }
        private byte replacesHurt;
        public bool ReplacesHurt { readonly get => replacesHurt != 0; set => replacesHurt = value ? (byte)1 : (byte)0; }
        private byte replacesShield;
        public bool ReplacesShield { readonly get => replacesShield != 0; set => replacesShield = value ? (byte)1 : (byte)0; }
        private byte replacesSolid;
        public bool ReplacesSolid { readonly get => replacesSolid != 0; set => replacesSolid = value ? (byte)1 : (byte)0; }
        private byte replacesPush;
        public bool ReplacesPush { readonly get => replacesPush != 0; set => replacesPush = value ? (byte)1 : (byte)0; }
        private byte replacesSensor;
        public bool ReplacesSensor { readonly get => replacesSensor != 0; set => replacesSensor = value ? (byte)1 : (byte)0; }
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Move Default
        {
            get
            {
                Move value;
                Native.Check(Native.hs_move_init(&value, (nuint)sizeof(Move)));
                return value;
            }
        }
    }

    /// <summary>A box or a piece of the level, in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PlacedBox
    {
        internal uint StructSize;
        public Role Role;
        public Shape Shape;
        private byte live;
        /// <summary>False for a hitbox that can strike nothing more.</summary>
        public bool Live { readonly get => live != 0; set => live = value ? (byte)1 : (byte)0; }
        private byte oneWay;
        /// <summary>A piece of the level that stops only movers that come from above.</summary>
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
        /// <summary>A piece of the level has none.</summary>
        public ActorId Actor;
        /// <summary>The game's own number for the box.</summary>
        public ulong Data;
    }

    /// <summary>A wall. It has one of the three ids, unless there is no wall.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Wall
    {
        public TerrainId Terrain;
        public TileMapId TileMap;
        /// <summary>The actor whose solid box it is.</summary>
        public ActorId Actor;
        /// <summary>The game's own number for the terrain, the tile map or the box.</summary>
        public ulong Data;
        /// <summary>A tile's, from the left and the top.</summary>
        public uint Column;
        public uint Row;
    }

    /// <summary>A face that a mover may touch.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Surface
    {
        public Wall Wall;
        public Vec Normal;
        private byte touching;
        /// <summary>If this is false, the rest is 0.</summary>
        public bool Touching { readonly get => touching != 0; set => touching = value ? (byte)1 : (byte)0; }
        private byte oneWay;
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
    }

    /// <summary>The surface on each side of a mover.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Surfaces
    {
        internal uint StructSize;
        /// <summary>From <c>MoveBy</c>, how far it went.</summary>
        public Vec Travel;
        public Surface Ground;
        public Surface Ceiling;
        public Surface Left;
        public Surface Right;
    }

    /// <summary>What a query looks for: by default, all the hurtboxes and shields of the living.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Filter
    {
        internal uint StructSize;
        public Targets Targets;
        /// <summary>The ticks before the latest step at which boxes are found.</summary>
        public float Rewind;
        private byte hurtboxes;
        public bool Hurtboxes { readonly get => hurtboxes != 0; set => hurtboxes = value ? (byte)1 : (byte)0; }
        private byte shields;
        public bool Shields { readonly get => shields != 0; set => shields = value ? (byte)1 : (byte)0; }
        private byte walls;
        /// <summary>A cast then stops at the first wall.</summary>
        public bool Walls { readonly get => walls != 0; set => walls = value ? (byte)1 : (byte)0; }
        private byte dead;
        public bool Dead { readonly get => dead != 0; set => dead = value ? (byte)1 : (byte)0; }
        /// <summary>It looks as this actor's hitbox would, at its <c>Targets</c>. With none, at everyone.</summary>
        public ActorId Asker;
        /// <summary>With 0, every layer.</summary>
        public ulong Mask;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Filter Default
        {
            get
            {
                Filter value;
                Native.Check(Native.hs_filter_init(&value, (nuint)sizeof(Filter)));
                return value;
            }
        }
    }

    /// <summary>A box or a wall that a query met, in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct QueryHit
    {
        internal uint StructSize;
        /// <summary>Hurt, shield, or solid for any wall.</summary>
        public Role Role;
        /// <summary>The actor that carries the box, if any.</summary>
        public ActorId Actor;
        public ulong ActorData;
        /// <summary>The game's own number for the box or the wall.</summary>
        public ulong Data;
        public Wall Wall;
        /// <summary>How much of its way a cast had gone.</summary>
        public float Fraction;
        public float Distance;
        public Vec Point;
        public Vec Normal;
    }

    /// <summary>Something that happened in a step, in world space. Fields that its kind does not have are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Event
    {
        internal uint StructSize;
        public EventKind Kind;
        public HitId Id;
        public AttackId Attack;
        /// <summary>The actor that carries the hitbox.</summary>
        public ActorId Attacker;
        /// <summary>The attacker's root, who has the credit.</summary>
        public ActorId Owner;
        /// <summary>The actor that carries the box struck.</summary>
        public ActorId Victim;
        /// <summary>The actor whose life is hurt.</summary>
        public ActorId Life;
        /// <summary>The game's own numbers for those actors and boxes.</summary>
        public ulong AttackerData;
        public ulong OwnerData;
        public ulong VictimData;
        public ulong LifeData;
        public ulong HitboxData;
        public ulong BoxData;
        public ulong Tags;
        public MoveId AttackerMove;
        public MoveId VictimMove;
        public ulong AttackerMoveData;
        public ulong VictimMoveData;
        public uint AttackerFrame;
        public uint VictimFrame;
        public float Damage;
        public Vec Knockback;
        /// <summary>A point on both shapes.</summary>
        public Vec Point;
        /// <summary>Out of the thing struck.</summary>
        public Vec Normal;
        /// <summary>When in the tick, from 0 to 1.</summary>
        public float Time;
        /// <summary>From the hitbox's source to the box.</summary>
        public float Distance;
        /// <summary>Of a landing, in lengths a tick.</summary>
        public float Speed;
        public uint AttackerHitstop;
        public uint VictimHitstop;
        public uint Hitstun;
        public uint Blockstun;
        public Reason Reason;
        private byte onShield;
        /// <summary>The box struck is a shield, not a hurtbox.</summary>
        public bool OnShield { readonly get => onShield != 0; set => onShield = value ? (byte)1 : (byte)0; }
        private byte ended;
        /// <summary>The group of hitboxes strikes nothing more.</summary>
        public bool Ended { readonly get => ended != 0; set => ended = value ? (byte)1 : (byte)0; }
        public Wall Wall;
    }

    /// <summary>A hitbox that touches a box that it can strike, before it is known whether it lands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Contact
    {
        internal uint StructSize;
        public float Time;
        public AttackId Attack;
        public ActorId Attacker;
        public ActorId Victim;
        /// <summary>Cast from <c>Source</c> to <c>Target</c> to learn whether the engine's own geometry is in the way.</summary>
        public Vec Source;
        public Vec Target;
        private byte onShield;
        public bool OnShield { readonly get => onShield != 0; set => onShield = value ? (byte)1 : (byte)0; }
        public ulong AttackerData;
        public ulong VictimData;
        public ulong HitboxData;
        public ulong BoxData;
    }
}
