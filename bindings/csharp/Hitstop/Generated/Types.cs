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

    /// <summary>An event. It is the same whenever its tick is simulated. 0 is none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct EventId : IEquatable<EventId>
    {
        public readonly ulong Bits;
        public EventId(ulong bits) => Bits = bits;
        public bool IsNone => Bits == 0;
        public bool Equals(EventId other) => Bits == other.Bits;
        public override bool Equals(object other) => other is EventId id && Equals(id);
        public override int GetHashCode() => Bits.GetHashCode();
        public override string ToString() => $"EventId:{Bits:x16}";
        public static bool operator ==(EventId a, EventId b) => a.Bits == b.Bits;
        public static bool operator !=(EventId a, EventId b) => a.Bits != b.Bits;
    }

    /// <summary>How a call went. Unless it is <c>HS_STATUS_OK</c>, <c>LastError</c> says more.</summary>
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

    /// <summary>Which fields of an <c>Shape</c> count.</summary>
    public enum ShapeKind : uint
    {
        /// <summary>No shape.</summary>
        None = 0,
        /// <summary>A rectangle or a cuboid, with opposite corners <c>a</c> and <c>b</c>.</summary>
        Block = 1,
        /// <summary>A circle or a sphere: centre <c>a</c>, and <c>radius</c>.</summary>
        Ball = 2,
        /// <summary>From <c>a</c> to <c>b</c>, with <c>radius</c>.</summary>
        Capsule = 3,
        /// <summary>From <c>a</c> to <c>b</c>.</summary>
        Ray = 4,
        /// <summary>2D and convex: <c>corner_count</c> pairs of x and y in <c>corners</c>.</summary>
        Polygon = 5,
        /// <summary>2D: centre <c>a</c>, <c>radius</c>, and the degrees <c>from</c> and <c>to</c>.</summary>
        Sector = 6,
        /// <summary>3D: centre <c>a</c>, half extents <c>b</c>, and <c>rotation</c>.</summary>
        TurnedCuboid = 7,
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

    /// <summary>What walls do to a hitbox: nothing, shelter its victims, or end it too.</summary>
    public enum Walls : uint
    {
        Ignore = 0,
        Clip = 1,
        End = 2,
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
        /// <summary>An <c>ActorDefId</c>.</summary>
        Actor = 0,
        /// <summary>An <c>MoveId</c>.</summary>
        Move = 1,
        /// <summary>The <c>data</c> of the boxes of that name.</summary>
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

    /// <summary>Why a hitbox missed, or a hit was absorbed. The last three are only answers of <c>WhyMissed</c>.</summary>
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
        NoHitbox = 18,
        NoTarget = 19,
        Short = 20,
    }

    /// <summary>What happened. A later release may add kinds, which a program should pass over.</summary>
    public enum EventKind : uint
    {
        /// <summary>An outcome that the game has dropped.</summary>
        None = 0,
        Hit = 1,
        Block = 2,
        /// <summary>A hit that was logged and had no effect, for a <c>reason</c>.</summary>
        Absorbed = 3,
        /// <summary>The <c>attacker</c> met the hitbox of the <c>victim</c>, and may have <c>ended</c>.</summary>
        Clash = 4,
        /// <summary>The <c>attacker</c> went into a <c>wall</c>, and may have <c>ended</c>.</summary>
        Wall = 5,
        /// <summary>The <c>victim</c> died.</summary>
        Died = 6,
        /// <summary>The <c>victim</c> entered a sensor of the <c>attacker</c>, which <c>hitbox_data</c> names.</summary>
        Enter = 7,
        Exit = 8,
        /// <summary>The <c>attacker</c> passed through the <c>victim</c>, for a <c>reason</c>.</summary>
        Miss = 9,
        /// <summary>The step reached the contact limit.</summary>
        Overflow = 10,
        /// <summary>The <c>victim</c>, a mover, came down on a <c>wall</c> at a <c>speed</c>.</summary>
        Landed = 11,
        /// <summary>The <c>victim</c>, a mover, is in a <c>wall</c> with nowhere to go.</summary>
        Crushed = 12,
    }

    /// <summary>What is fixed for the life of a world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Settings
    {
        internal uint Size;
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

    /// <summary>A point or a vector. A 2D world ignores <c>z</c>, and gives 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Vec
    {
        public float X;
        public float Y;
        public float Z;
    }

    /// <summary>A 2D world uses <c>degrees</c>, from +x toward +y, and a 3D world the quaternion. All zeros is no turn.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Rotation
    {
        public float Degrees;
        public float X;
        public float Y;
        public float Z;
        public float W;
    }

    /// <summary>How one actor starts.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Spawn
    {
        internal uint Size;
        public Vec At;
        public Vec Velocity;
        public Rotation Rotation;
        public Facing Facing;
        public float Scale;
        /// <summary>With <c>World.None</c>, its definition's, or else its parent's or owner's.</summary>
        public uint Team;
        private byte ownLife;
        /// <summary>Though pinned to a parent, it is hurt by itself.</summary>
        public bool OwnLife { readonly get => ownLife != 0; set => ownLife = value ? (byte)1 : (byte)0; }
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

    /// <summary>An actor as it stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Actor
    {
        internal uint Size;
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
        public ulong Guards;
        public ulong Ignores;
        /// <summary>In the world, as <c>facing</c> is.</summary>
        public Vec Position;
        public Facing Facing;
        /// <summary>Relative to any parent, as <c>rotation</c> and <c>scale</c> are.</summary>
        public Vec Velocity;
        public Rotation Rotation;
        public float Scale;
        /// <summary>Counts only with <c>has_health</c>.</summary>
        public float Health;
        public uint FrozenTicks;
        public uint MercyTicks;
        public uint InvulnerableTicks;
        private byte hasHealth;
        public bool HasHealth { readonly get => hasHealth != 0; set => hasHealth = value ? (byte)1 : (byte)0; }
        private byte dead;
        public bool Dead { readonly get => dead != 0; set => dead = value ? (byte)1 : (byte)0; }
        private byte grounded;
        public bool Grounded { readonly get => grounded != 0; set => grounded = value ? (byte)1 : (byte)0; }
    }

    /// <summary>A bone's place in its actor's space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Pose
    {
        public Vec At;
        public Rotation Rotation;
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
        public uint CornerCount;
        public fixed float Corners[64];
    }

    /// <summary>Values for one attack, in place of those of all its hitboxes. The defaults change nothing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Overrides
    {
        internal uint Size;
        /// <summary>Replaces the damage, unless it is -1.</summary>
        public float Damage;
        /// <summary>Multiplies the damage and the chip.</summary>
        public float Power;
        /// <summary>Scales each hitbox about its centre, or a ray about its start.</summary>
        public float Scale;
        /// <summary>Replaces the ticks of rewind, unless it is -1.</summary>
        public float Rewind;
        /// <summary>Replaces the knockback, with <c>has_knockback</c>.</summary>
        public Vec Knockback;
        /// <summary>Replaces the shape, unless its kind is none.</summary>
        public Shape Shape;
        private byte hasKnockback;
        public bool HasKnockback { readonly get => hasKnockback != 0; set => hasKnockback = value ? (byte)1 : (byte)0; }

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
        internal uint Size;
        /// <summary>Its frames in a move, from 1. With 0, it is there from the start or to the end.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        /// <summary>Or <c>World.None</c>.</summary>
        public uint Bone;
        /// <summary>0 to 63, or <c>World.None</c>: see <c>SetSwitch</c>.</summary>
        public uint SwitchNumber;
        public Shape Shape;
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;
        public ulong Tags;
        /// <summary>With 0, it strikes every layer.</summary>
        public ulong Mask;
        public float Damage;
        public float Chip;
        public Vec Knockback;
        /// <summary>Counts only with <c>has_source</c>.</summary>
        public Vec Source;
        public float Rewind;
        public uint Group;
        public int Priority;
        public int ClashRank;
        public int TradeRank;
        /// <summary>With 0, there is no limit.</summary>
        public uint MaxHits;
        /// <summary>With 0, it never hits again.</summary>
        public uint Rehit;
        public uint AttackerHitstop;
        public uint VictimHitstop;
        public uint Hitstun;
        public uint Blockstun;
        public Targets Targets;
        public Bypass Bypass;
        public Walls Walls;
        private byte hasSource;
        public bool HasSource { readonly get => hasSource != 0; set => hasSource = value ? (byte)1 : (byte)0; }
        private byte lethal;
        public bool Lethal { readonly get => lethal != 0; set => lethal = value ? (byte)1 : (byte)0; }
        private byte unblockable;
        public bool Unblockable { readonly get => unblockable != 0; set => unblockable = value ? (byte)1 : (byte)0; }
        private byte reentry;
        public bool Reentry { readonly get => reentry != 0; set => reentry = value ? (byte)1 : (byte)0; }
        private byte clash;
        public bool Clash { readonly get => clash != 0; set => clash = value ? (byte)1 : (byte)0; }
        private byte sweep;
        public bool Sweep { readonly get => sweep != 0; set => sweep = value ? (byte)1 : (byte)0; }
        private byte rebound;
        public bool Rebound { readonly get => rebound != 0; set => rebound = value ? (byte)1 : (byte)0; }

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

    /// <summary>A box of any other role, by default a hurtbox. Each role reads the fields that are its keys in a file.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Box
    {
        internal uint Size;
        public Role Role;
        /// <summary>As in <c>Hitbox</c>.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        public uint Bone;
        public uint SwitchNumber;
        public Shape Shape;
        public ulong Data;
        public ulong Layers;
        public ulong Ignores;
        public ulong Guards;
        /// <summary>With 0, a sensor feels every layer.</summary>
        public ulong Mask;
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

    /// <summary>A body that floors and walls stop. The fields are the keys of a mover in a file.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Mover
    {
        internal uint Size;
        /// <summary>The corners of its rectangle.</summary>
        public Vec Min;
        public Vec Max;
        public Vec Acceleration;
        public Vec Friction;
        /// <summary>Counts only with <c>has_max_speed</c>.</summary>
        public Vec MaxSpeed;
        public float Gravity;
        /// <summary>With -1, there is no limit.</summary>
        public float MaxFall;
        public float Bounce;
        private byte hasMaxSpeed;
        public bool HasMaxSpeed { readonly get => hasMaxSpeed != 0; set => hasMaxSpeed = value ? (byte)1 : (byte)0; }
        private byte topDown;
        public bool TopDown { readonly get => topDown != 0; set => topDown = value ? (byte)1 : (byte)0; }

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
        internal uint Size;
        /// <summary>With 0, the game keeps its own.</summary>
        public float Health;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal Box* Boxes;
        internal nuint BoxCount;
        internal Pose* Bones;
        internal nuint BoneCount;
        internal Mover* Mover;
        public ulong Guards;
        public ulong Ignores;
        /// <summary>A bit for each switch that starts off.</summary>
        public ulong SwitchesOff;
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

    /// <summary>A bone's pose on one frame of a move.</summary>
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
        internal uint Size;
        public uint Frames;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal Box* Boxes;
        internal nuint BoxCount;
        internal Key* Keys;
        internal nuint KeyCount;
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;
        /// <summary>The frame that follows the last. With 0, it ends.</summary>
        public uint LoopTo;
        /// <summary><c>1 &lt;&lt; role</c> for each role of which the actor's own boxes are left out.</summary>
        public uint Replaces;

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
        internal uint Size;
        public Role Role;
        /// <summary>0 for a piece of the level.</summary>
        public ActorId Actor;
        /// <summary>The game's own number for the box.</summary>
        public ulong Data;
        public Shape Shape;
        private byte live;
        /// <summary>False for a hitbox that can strike nothing more.</summary>
        public bool Live { readonly get => live != 0; set => live = value ? (byte)1 : (byte)0; }
        private byte oneWay;
        /// <summary>A piece of the level that stops only movers that come from above.</summary>
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
    }

    /// <summary>A wall. One of the three ids is not 0, unless there is no wall.</summary>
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
        internal uint Size;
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
        internal uint Size;
        public Targets Targets;
        /// <summary>It looks as this actor's hitbox would, at its <c>targets</c>. With 0, at everyone.</summary>
        public ActorId Asker;
        /// <summary>With 0, every layer.</summary>
        public ulong Mask;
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
        private byte firstOnly;
        /// <summary>Only the nearest thing is given.</summary>
        public bool FirstOnly { readonly get => firstOnly != 0; set => firstOnly = value ? (byte)1 : (byte)0; }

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
        internal uint Size;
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
        internal uint Size;
        public EventKind Kind;
        public EventId Id;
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
        public Wall Wall;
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
        public float Speed;
        public uint AttackerHitstop;
        public uint VictimHitstop;
        public uint Hitstun;
        public uint Blockstun;
        public Reason Reason;
        private byte onShield;
        public bool OnShield { readonly get => onShield != 0; set => onShield = value ? (byte)1 : (byte)0; }
        private byte ended;
        public bool Ended { readonly get => ended != 0; set => ended = value ? (byte)1 : (byte)0; }
    }

    /// <summary>A hitbox that touches a box that it can strike, before it is known whether it lands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Contact
    {
        internal uint Size;
        public float Time;
        public AttackId Attack;
        public ActorId Attacker;
        public ActorId Victim;
        public ulong AttackerData;
        public ulong VictimData;
        public ulong HitboxData;
        public ulong BoxData;
        /// <summary>Cast from <c>source</c> to <c>target</c> to learn whether the engine's own geometry is in the way.</summary>
        public Vec Source;
        public Vec Target;
        private byte onShield;
        public bool OnShield { readonly get => onShield != 0; set => onShield = value ? (byte)1 : (byte)0; }
    }
}
