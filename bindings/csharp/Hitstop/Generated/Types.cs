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

    /// <summary>A hit, block, clash, wall or cue event. It is the same whenever its tick is simulated. 0 is none.</summary>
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
        /// <summary>3D: tip <c>A</c>, middle of the base <c>B</c>, and the base's <c>Radius</c>.</summary>
        Cone = 10,
        /// <summary>3D: the convex hull of 4 to 32 points, each an x, a y and a z in <c>Vertices</c>.</summary>
        Hull = 11,
    }

    /// <summary>What ends a stun.</summary>
    public enum StunKind : uint
    {
        /// <summary>It is not set.</summary>
        None = 0,
        /// <summary>Its <c>Ticks</c> have passed, not counting hitstop.</summary>
        Ticks = 1,
        /// <summary>The life is not in the air.</summary>
        Landed = 2,
        /// <summary>The reaction's move, and those that follow it by <c>Next</c> or <c>Land</c>, have ended.</summary>
        Move = 3,
    }

    /// <summary>Whom a hitbox can strike.</summary>
    public enum Targets : uint
    {
        /// <summary>All but its actor's kin and team.</summary>
        Enemies = 0,
        /// <summary>All but its actor's kin.</summary>
        Others = 1,
        /// <summary>All but its actor's own life.</summary>
        All = 2,
    }

    /// <summary>The protection that a hitbox strikes through.</summary>
    public enum Bypass : uint
    {
        /// <summary>None.</summary>
        None = 0,
        /// <summary>Mercy, as poison does.</summary>
        Mercy = 1,
        /// <summary>Mercy and the game's own invulnerability, as a pit does.</summary>
        All = 2,
    }

    /// <summary>What walls do to a hitbox.</summary>
    public enum Walls : uint
    {
        /// <summary>They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event.</summary>
        Auto = 0,
        /// <summary>Nothing.</summary>
        Ignore = 1,
        /// <summary>They shelter what is behind them, and give a wall event. For swings and blasts.</summary>
        Clip = 2,
        /// <summary>The same, and the group ends where it first enters one. For projectiles.</summary>
        End = 3,
        /// <summary>The same, and its actor goes back to the contact and loses its velocity. For arrows that stick.</summary>
        Stop = 4,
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

    /// <summary>When a meter returns to its <c>Start</c>.</summary>
    public enum Refill : uint
    {
        /// <summary>It does not.</summary>
        Never = 0,
        /// <summary>At the end of a tick on which it is emptied, as poise does.</summary>
        Emptied = 1,
        /// <summary>When its life recovers from a stun, as combo scaling does.</summary>
        Recovered = 2,
    }

    /// <summary>The kind of blow that a reaction is for.</summary>
    public enum ReactsTo : uint
    {
        /// <summary>A hit.</summary>
        Hit = 0,
        /// <summary>A block.</summary>
        Block = 1,
    }

    /// <summary>What a move must have done, on an earlier tick, for a window to open.</summary>
    public enum OpensOn : uint
    {
        /// <summary>Nothing.</summary>
        Always = 0,
        /// <summary>It has hit.</summary>
        Hit = 1,
        /// <summary>It has been blocked.</summary>
        Block = 2,
        /// <summary>It has hit or been blocked.</summary>
        Contact = 3,
    }

    /// <summary>Where a life must be for a move to be tried.</summary>
    public enum Stance : uint
    {
        /// <summary>Anywhere.</summary>
        Any = 0,
        /// <summary>Not in the air.</summary>
        Ground = 1,
        /// <summary>In the air: it has a mover, not <c>TopDown</c>, that is off the floor or rising.</summary>
        Air = 2,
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
        /// <summary>The <c>Data</c> of the cues of that name.</summary>
        Cue = 7,
        /// <summary>The <c>Data</c> of the windows of that name.</summary>
        Window = 8,
        /// <summary>The mask that has only that kind of move.</summary>
        Kind = 9,
        /// <summary>A meter's number.</summary>
        Meter = 10,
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

    /// <summary>Why a hitbox missed, a hit was absorbed or a move was refused.</summary>
    public enum Reason : uint
    {
        /// <summary>There is no reason.</summary>
        None = 0,
        /// <summary>The two have one root or, for <c>TargetsAll</c>, one life.</summary>
        Kin = 1,
        /// <summary>The two are on one team.</summary>
        Team = 2,
        /// <summary>The victim has died. As a refusal: The life has died.</summary>
        Dead = 3,
        /// <summary>None of the box's layers is in the hitbox's mask.</summary>
        Layer = 4,
        /// <summary>The box or its actor ignores one of the hitbox's tags.</summary>
        Ignored = 5,
        /// <summary>The victim is in mercy, or the game made it invulnerable.</summary>
        Invulnerable = 6,
        /// <summary>The box is a shield, and the hitbox is unblockable.</summary>
        Unblockable = 7,
        /// <summary>The box is a shield, and the attack comes from outside its arc.</summary>
        Behind = 8,
        /// <summary>A wall stands between the hitbox's source and the box.</summary>
        Wall = 9,
        /// <summary>The hitbox's group has ended.</summary>
        Ended = 10,
        /// <summary>The attack is disarmed.</summary>
        Disarmed = 11,
        /// <summary>The group has struck this life before.</summary>
        AlreadyHit = 12,
        /// <summary>The group has lost a clash on this tick, or its life has been frozen since it did.</summary>
        Clashed = 13,
        /// <summary>The hitbox is a grab, and the actor that it would hold is pinned.</summary>
        Pinned = 14,
        /// <summary>The box is a shield of a life in hitstun, or the hitbox is a grab that cannot take a stunned or held life. As a refusal: The life is stunned.</summary>
        Stunned = 15,
        /// <summary>The hit would drain a meter that has <c>Gate</c> below its <c>Min</c>.</summary>
        Meter = 16,
        /// <summary>The game vetoed the contact.</summary>
        Vetoed = 17,
        /// <summary>The hitbox had already rebounded from something else on its way.</summary>
        Rebounded = 18,
        /// <summary>The victim hit back on the same tick, with a higher <c>TradeRank</c>.</summary>
        Trade = 19,
        /// <summary>It is a grab, and its life was held or hit, or another grab was as near or nearer.</summary>
        Grab = 20,
        /// <summary>The victim takes one hit in a tick, and another was better.</summary>
        OneHit = 21,
        /// <summary>The game said so, while amending.</summary>
        Game = 22,
        /// <summary>The life is held by a grab.</summary>
        Held = 23,
        /// <summary>The life will be frozen in the coming step.</summary>
        Frozen = 24,
        /// <summary>The actor is in a move that does not cancel into this one, or this one is a <c>FollowUp</c>.</summary>
        Busy = 25,
        /// <summary>The move is <c>From</c> the ground or the air, and the life is not there.</summary>
        Stance = 26,
        /// <summary>The life's meters cannot pay the move's <c>Cost</c>.</summary>
        Cost = 27,
        /// <summary>From <c>WhyMissed</c>: the attack has no live hitbox.</summary>
        NoHitbox = 28,
        /// <summary>From <c>WhyMissed</c>: the actor has no box to strike.</summary>
        NoTarget = 29,
        /// <summary>From <c>WhyMissed</c>: they do not touch.</summary>
        Short = 30,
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
        /// <summary>The <c>Actor</c> tried the move <c>MoveId</c>, which did not start, for a <c>Reason</c>.</summary>
        Refused = 13,
        /// <summary>The <c>Actor</c> reached the cue <c>CueData</c>, which is on a <c>Frame</c> of the move <c>MoveId</c>.</summary>
        Cue = 14,
        /// <summary>A cue of the <c>Owner</c> spawned the <c>Actor</c>, from a <c>Definition</c>. The same step may have removed it again.</summary>
        Spawned = 15,
        /// <summary>An <c>Attack</c> of the <c>Attacker</c> passed through the <c>Actor</c>, which reports that.</summary>
        Dodged = 16,
        /// <summary>The <c>Actor</c>, a mover that reports that, began to touch a wall or a ceiling with this <c>Normal</c>.</summary>
        Bumped = 17,
        /// <summary>The <c>Actor</c>, which reports that, played the last <c>Frame</c> of the move <c>MoveId</c>.</summary>
        Finished = 18,
        /// <summary>The step removed the <c>Actor</c>, by its <c>Lifetime</c> or <c>Vanish</c>, or with a parent that went so.</summary>
        Removed = 19,
        /// <summary>Blows took a <c>Meter</c> of the <c>Life</c> down to its <c>Min</c>.</summary>
        Emptied = 20,
        /// <summary>A grab hit, and the <c>Actor</c> now holds the <c>Victim</c>.</summary>
        Grabbed = 21,
        /// <summary>The <c>Actor</c> no longer holds the <c>Victim</c>. Either may have been removed.</summary>
        Released = 22,
        /// <summary>The stun of the <c>Life</c> ended.</summary>
        Recovered = 23,
    }

    /// <summary>What holds for a whole world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Settings
    {
        internal uint StructSize;
        /// <summary>2, the default, or 3.</summary>
        public uint Dimensions;
        private byte yDown;
        /// <summary>+y points down, as on a screen.</summary>
        public bool YDown { readonly get => yDown != 0; set => yDown = value ? (byte)1 : (byte)0; }
        /// <summary>The length within which contacts are tied, so that rounding never picks a winner.</summary>
        public float Tolerance;
        /// <summary>A group wins a clash only if its <c>ClashRank</c> is higher by more than this.</summary>
        public uint ClashMargin;
        /// <summary>The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its definitions needs more.</summary>
        public uint History;
        /// <summary>The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives an overflow event.</summary>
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
        /// <summary>What the next step will play, if anything.</summary>
        public MoveId Playing;
        /// <summary>What to draw: what the last step played, unless the game has since changed that.</summary>
        public MoveId Shown;
        /// <summary>The move that waits in its input buffer.</summary>
        public MoveId Buffered;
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
        /// <summary>Its attack speed.</summary>
        public float Speed;
        /// <summary>That of its life.</summary>
        public float TimeScale;
        private float health;
        public float? Health { readonly get => hasHealth != 0 ? health : (float?)null; set => (health, hasHealth) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        public uint FrozenTicks;
        public uint MercyTicks;
        public uint InvulnerableTicks;
        /// <summary>The hits that its life has taken since it was last out of hitstun.</summary>
        public uint Combo;
        private byte hasHealth;
        private byte dead;
        public bool Dead { readonly get => dead != 0; set => dead = value ? (byte)1 : (byte)0; }
        private byte grounded;
        public bool Grounded { readonly get => grounded != 0; set => grounded = value ? (byte)1 : (byte)0; }
        private byte stunned;
        /// <summary>Its life is stunned or held.</summary>
        public bool Stunned { readonly get => stunned != 0; set => stunned = value ? (byte)1 : (byte)0; }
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
        /// <summary>The parent's bone that it follows, or <c>World.None</c>.</summary>
        public uint Bone;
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
        public fixed float Vertices[96];
        private byte isPrism;
        /// <summary>3D: it is a 2D shape that is extruded along z from <c>MinZ</c> to <c>MaxZ</c>, turned by <c>Rotation</c>, and moved by <c>Offset</c>.</summary>
        public bool IsPrism { readonly get => isPrism != 0; set => isPrism = value ? (byte)1 : (byte)0; }
        public float MinZ;
        public float MaxZ;
        public Vec Offset;
    }

    /// <summary>Values for one attack, in place of those of all its hitboxes. The defaults change nothing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Overrides
    {
        internal uint StructSize;
        /// <summary>Replaces the damage. With -1, it is not set.</summary>
        public float Damage;
        /// <summary>Multiplies the damage and the chip, so that sweet and sour spots keep their proportion. With -1, it is not set.</summary>
        public float Power;
        /// <summary>Scales each hitbox about its centre, or a ray about its start. With 0, it is not set.</summary>
        public float Size;
        /// <summary>Replaces the ticks of rewind. With -1, it is not set.</summary>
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

    /// <summary>How long a life is stunned, and so has its tries refused.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Stun
    {
        public StunKind Kind;
        /// <summary>Only for the kind of that name.</summary>
        public uint Ticks;
    }

    /// <summary>Makes a hitbox a grab: when it hits, its actor holds the victim, and carries it until a cue releases it or the holder's move ends.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Grab
    {
        internal uint StructSize;
        /// <summary>The move that the holder starts. The hold lasts through that move's <c>Next</c> and <c>Land</c>.</summary>
        public MoveId Play;
        /// <summary>The move that the victim plays, until its stun ends. With 0, it is not set.</summary>
        public MoveId Victim;
        /// <summary>Where the victim is carried, in the space of the holder or of <c>Bone</c>. With zero, it is not set.</summary>
        public Vec At;
        /// <summary>The holder's bone that <c>At</c> is on. With <c>World.None</c>, it is not set.</summary>
        public uint Bone;
        /// <summary>How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks.</summary>
        public Stun Stun;
        private byte stunned;
        /// <summary>It can also grab a life that is stunned, and so be part of a combo.</summary>
        public bool Stunned { readonly get => stunned != 0; set => stunned = value ? (byte)1 : (byte)0; }

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Grab Default
        {
            get
            {
                Grab value;
                Native.Check(Native.hs_grab_init(&value, (nuint)sizeof(Grab)));
                return value;
            }
        }
    }

    /// <summary>An amount for each of up to 8 meters.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MeterAmounts
    {
        /// <summary>How many of the meters, and of their amounts, are in use.</summary>
        public uint Count;
        public fixed uint Meters[8];
        public fixed float Amounts[8];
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
        /// <summary>The game's own number, which events carry.</summary>
        public ulong Data;
        /// <summary>The game's own number for its properties, which events carry.</summary>
        public uint Props;
        /// <summary>It is a grab, if this has a <c>Play</c>.</summary>
        public Grab Grab;
        /// <summary>The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.</summary>
        public uint Group;
        /// <summary>When boxes of a group touch one life together, the highest lands: a sweet spot.</summary>
        public int Priority;
        /// <summary>Whom it can strike.</summary>
        public Targets Targets;
        /// <summary>It strikes only boxes that have one of these layers.</summary>
        public ulong Mask;
        /// <summary>What kind of attack this is, for <c>Guards</c> and <c>Ignores</c> to match.</summary>
        public ulong Tags;
        /// <summary>The protection that it strikes through. Such a hit starts no mercy.</summary>
        public Bypass Bypass;
        private byte unblockable;
        /// <summary>It passes through shields and guards.</summary>
        public bool Unblockable { readonly get => unblockable != 0; set => unblockable = value ? (byte)1 : (byte)0; }
        /// <summary>The damage of a hit, before the hurtbox's <c>Multiplier</c> and <c>Armor</c>.</summary>
        public float Damage;
        /// <summary>The damage of a block.</summary>
        public float Chip;
        private byte lethal;
        /// <summary>A hit takes all the health that the life has, if it has health.</summary>
        public bool Lethal { readonly get => lethal != 0; set => lethal = value ? (byte)1 : (byte)0; }
        /// <summary>Its group ends once it has landed this many times, blocks included. With 0, it is not set.</summary>
        public uint MaxHits;
        /// <summary>It can land on the same life again after this many ticks. With 0, it is not set.</summary>
        public uint Rehit;
        private Toggle reentry;
        /// <summary>Whether it can land on the same life again once a tick ends with the two apart. With neither this nor <c>Rehit</c>, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and any other lands once.</summary>
        public bool? Reentry { readonly get => reentry == Toggle.Auto ? (bool?)null : reentry == Toggle.On; set => reentry = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        private byte clash;
        /// <summary>It meets enemy hitboxes that also clash.</summary>
        public bool Clash { readonly get => clash != 0; set => clash = value ? (byte)1 : (byte)0; }
        /// <summary>It wins a clash if this beats the opponent's by more than the world's <c>ClashMargin</c>.</summary>
        public int ClashRank;
        /// <summary>When two lives hit each other on one tick, the hits of the lower rank are absorbed.</summary>
        public int TradeRank;
        /// <summary>The ticks for which a hit or block freezes the attacker and the victim.</summary>
        public uint AttackerHitstop;
        public uint VictimHitstop;
        /// <summary>The ticks for which a hit stuns a life that reacts to it. Events report it too.</summary>
        public uint Hitstun;
        /// <summary>The ticks for which a block stuns a life that reacts to it. Events report it too.</summary>
        public uint Blockstun;
        private Toggle sweep;
        /// <summary>Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does on each tick on which it, or what it meets, is fast enough to.</summary>
        public bool? Sweep { readonly get => sweep == Toggle.Auto ? (bool?)null : sweep == Toggle.On; set => sweep = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        private byte rebound;
        /// <summary>When it lands, its actor's velocity is reflected from the face struck, as a ball's is.</summary>
        public bool Rebound { readonly get => rebound != 0; set => rebound = value ? (byte)1 : (byte)0; }
        /// <summary>What walls do to it.</summary>
        public Walls Walls;
        /// <summary>It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.</summary>
        public float Rewind;
        private byte hitsDead;
        /// <summary>It also strikes the dead, who lose health but do not die again.</summary>
        public bool HitsDead { readonly get => hitsDead != 0; set => hitsDead = value ? (byte)1 : (byte)0; }
        /// <summary>It clashes only with hitboxes that have one of these tags. Both sides must agree.</summary>
        public ulong ClashesWith;
        /// <summary>Its group ends once it has lost clashes on this many ticks.</summary>
        public uint Durability;
        /// <summary>A clash freezes its own life for this many ticks.</summary>
        public uint ClashHitstop;
        /// <summary>Adds this much knockback, directed from the attack's source to the victim, as an explosion does.</summary>
        public float Blast;
        private byte proxy;
        /// <summary>It fights for whoever last hit its life, and works even when that life is dead: a thrown body.</summary>
        public bool Proxy { readonly get => proxy != 0; set => proxy = value ? (byte)1 : (byte)0; }
        /// <summary>A vector in the actor's space, reported turned and mirrored with the attacker. With zero, it is not set.</summary>
        public Vec Knockback;
        private Vec source;
        /// <summary>Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes from a ray's start, or else from the centre of the actor's first live hurtbox.</summary>
        public Vec? Source { readonly get => hasSource != 0 ? source : (Vec?)null; set => (source, hasSource) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasSource;
        private Vec blockKnockback;
        /// <summary>Replaces <c>Knockback</c> on a block.</summary>
        public Vec? BlockKnockback { readonly get => hasBlockKnockback != 0 ? blockKnockback : (Vec?)null; set => (blockKnockback, hasBlockKnockback) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasBlockKnockback;
        private Vec airKnockback;
        /// <summary>Replaces <c>Knockback</c> on a hit on a life in the air.</summary>
        public Vec? AirKnockback { readonly get => hasAirKnockback != 0 ? airKnockback : (Vec?)null; set => (airKnockback, hasAirKnockback) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasAirKnockback;
        private Vec recoil;
        /// <summary>A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce.</summary>
        public Vec? Recoil { readonly get => hasRecoil != 0 ? recoil : (Vec?)null; set => (recoil, hasRecoil) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasRecoil;
        /// <summary>A hit multiplies these meters of the victim, before any drain: combo proration.</summary>
        public MeterAmounts Prorate;
        /// <summary>A hit takes these amounts from the victim's meters.</summary>
        public MeterAmounts Drain;
        /// <summary>A hit adds these amounts to the meters of the attacker's root.</summary>
        public MeterAmounts Gain;
        /// <summary>A block takes these amounts from the victim's meters: guard damage.</summary>
        public MeterAmounts BlockDrain;
        /// <summary>A block adds these amounts to the meters of the attacker's root.</summary>
        public MeterAmounts BlockGain;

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

    /// <summary>A resistance or a weakness. It multiplies the damage of a hit, once for each of these tags that the hit has.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Take
    {
        public ulong Tags;
        public float Multiplier;
    }

    /// <summary>A box of any other role, by default a hurtbox. Each role has the fields that are its keys in a file, and is refused if another is set.</summary>
    public partial struct Box
    {
        internal RawBox Raw;
        public Role Role { readonly get => Raw.Role; set => Raw.Role = value; }
        /// <summary>Its frames, bone and switch are as a hitbox's.</summary>
        public uint FirstFrame { readonly get => Raw.FirstFrame; set => Raw.FirstFrame = value; }
        public uint LastFrame { readonly get => Raw.LastFrame; set => Raw.LastFrame = value; }
        public uint Bone { readonly get => Raw.Bone; set => Raw.Bone = value; }
        public uint SwitchNumber { readonly get => Raw.SwitchNumber; set => Raw.SwitchNumber = value; }
        public Shape Shape { readonly get => Raw.Shape; set => Raw.Shape = value; }
        public ulong Data { readonly get => Raw.Data; set => Raw.Data = value; }
        /// <summary>The game's own number for its properties, which events carry.</summary>
        public uint Props { readonly get => Raw.Props; set => Raw.Props = value; }
        /// <summary>A hurtbox's resistances and weaknesses.</summary>
        public Take[] Takes;
        public bool OpenLeft { readonly get => Raw.OpenLeft; set => Raw.OpenLeft = value; }
        public bool OpenRight { readonly get => Raw.OpenRight; set => Raw.OpenRight = value; }
        public bool OpenTop { readonly get => Raw.OpenTop; set => Raw.OpenTop = value; }
        public bool OpenBottom { readonly get => Raw.OpenBottom; set => Raw.OpenBottom = value; }
        /// <summary>An attack strikes each group of a life's boxes once. Use several for parts that count apart.</summary>
        public uint Group { readonly get => Raw.Group; set => Raw.Group = value; }
        /// <summary>When a hitbox touches several boxes of a group, it lands on the highest: a weak point.</summary>
        public int Priority { readonly get => Raw.Priority; set => Raw.Priority = value; }
        /// <summary>The layers that the box is on, for a <c>Mask</c> to match.</summary>
        public ulong Layers { readonly get => Raw.Layers; set => Raw.Layers = value; }
        /// <summary>Hitboxes with one of these tags pass through.</summary>
        public ulong Ignores { readonly get => Raw.Ignores; set => Raw.Ignores = value; }
        /// <summary>A hit here with one of these tags becomes a block.</summary>
        public ulong Guards { readonly get => Raw.Guards; set => Raw.Guards = value; }
        /// <summary>Multiplies the damage of a hit here.</summary>
        public float Multiplier { readonly get => Raw.Multiplier; set => Raw.Multiplier = value; }
        /// <summary>Comes off the damage of a hit here, after the <c>Multiplier</c>.</summary>
        public float Armor { readonly get => Raw.Armor; set => Raw.Armor = value; }
        /// <summary>A hitbox with <c>Rebound</c> that is inside it, and cannot hit it, is moved out by the shortest way.</summary>
        public bool PushOut { readonly get => Raw.PushOut; set => Raw.PushOut = value; }
        /// <summary>A block disarms the whole attack for the rest of the tick and this many more: a parry. With <c>World.None</c>, it is not set.</summary>
        public uint Disarm { readonly get => Raw.Disarm; set => Raw.Disarm = value; }
        /// <summary>It blocks only what comes from within its <c>Arc</c> of this direction, in the actor's space. Without one it blocks from every side. With zero, it is not set.</summary>
        public Vec Front { readonly get => Raw.Front; set => Raw.Front = value; }
        /// <summary>The degrees that it covers around its <c>Front</c>.</summary>
        public float Arc { readonly get => Raw.Arc; set => Raw.Arc = value; }
        /// <summary>It is no wall, and stops only movers that come from above.</summary>
        public bool OneWay { readonly get => Raw.OneWay; set => Raw.OneWay = value; }
        /// <summary>It pushes, and is pushed by, only pushboxes that have one of these layers.</summary>
        public ulong Mask { readonly get => Raw.Mask; set => Raw.Mask = value; }

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Box Default => new Box { Raw = RawBox.Default };
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct RawBox
    {
        internal uint StructSize;
        public Role Role;
        /// <summary>Its frames, bone and switch are as a hitbox's.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        public uint Bone;
        public uint SwitchNumber;
        public Shape Shape;
        public ulong Data;
        /// <summary>The game's own number for its properties, which events carry.</summary>
        public uint Props;
        internal Take* Takes;
        internal nuint TakeCount;
        private byte openLeft;
        public bool OpenLeft { readonly get => openLeft != 0; set => openLeft = value ? (byte)1 : (byte)0; }
        private byte openRight;
        public bool OpenRight { readonly get => openRight != 0; set => openRight = value ? (byte)1 : (byte)0; }
        private byte openTop;
        public bool OpenTop { readonly get => openTop != 0; set => openTop = value ? (byte)1 : (byte)0; }
        private byte openBottom;
        public bool OpenBottom { readonly get => openBottom != 0; set => openBottom = value ? (byte)1 : (byte)0; }
        /// <summary>An attack strikes each group of a life's boxes once. Use several for parts that count apart.</summary>
        public uint Group;
        /// <summary>When a hitbox touches several boxes of a group, it lands on the highest: a weak point.</summary>
        public int Priority;
        /// <summary>The layers that the box is on, for a <c>Mask</c> to match.</summary>
        public ulong Layers;
        /// <summary>Hitboxes with one of these tags pass through.</summary>
        public ulong Ignores;
        /// <summary>A hit here with one of these tags becomes a block.</summary>
        public ulong Guards;
        /// <summary>Multiplies the damage of a hit here.</summary>
        public float Multiplier;
        /// <summary>Comes off the damage of a hit here, after the <c>Multiplier</c>.</summary>
        public float Armor;
        private byte pushOut;
        /// <summary>A hitbox with <c>Rebound</c> that is inside it, and cannot hit it, is moved out by the shortest way.</summary>
        public bool PushOut { readonly get => pushOut != 0; set => pushOut = value ? (byte)1 : (byte)0; }
        /// <summary>A block disarms the whole attack for the rest of the tick and this many more: a parry. With <c>World.None</c>, it is not set.</summary>
        public uint Disarm;
        /// <summary>It blocks only what comes from within its <c>Arc</c> of this direction, in the actor's space. Without one it blocks from every side. With zero, it is not set.</summary>
        public Vec Front;
        /// <summary>The degrees that it covers around its <c>Front</c>.</summary>
        public float Arc;
        private byte oneWay;
        /// <summary>It is no wall, and stops only movers that come from above.</summary>
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
        /// <summary>It pushes, and is pushed by, only pushboxes that have one of these layers.</summary>
        public ulong Mask;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static RawBox Default
        {
            get
            {
                RawBox value;
                Native.Check(Native.hs_box_init(&value, (nuint)sizeof(RawBox)));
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
        /// <summary>The corners of its rectangle or cuboid.</summary>
        public Vec Min;
        public Vec Max;
        private byte isCapsule;
        /// <summary>3D: it is an upright capsule, as high as that cuboid and as wide as it is along x.</summary>
        public bool IsCapsule { readonly get => isCapsule != 0; set => isCapsule = value ? (byte)1 : (byte)0; }
        /// <summary>Added to its velocity on each tick.</summary>
        public Vec Acceleration;
        /// <summary>Added to its downward speed on each tick, whichever way y points.</summary>
        public float Gravity;
        /// <summary>The fraction of its velocity that it loses on each tick.</summary>
        public Vec Friction;
        private Vec maxSpeed;
        /// <summary>The most speed, either way.</summary>
        public Vec? MaxSpeed { readonly get => hasMaxSpeed != 0 ? maxSpeed : (Vec?)null; set => (maxSpeed, hasMaxSpeed) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasMaxSpeed;
        /// <summary>The most downward speed. With -1, it is not set.</summary>
        public float MaxFall;
        /// <summary>The fraction of its speed into a surface, relative to that surface, with which it comes off again.</summary>
        public float Bounce;
        private byte topDown;
        /// <summary>It is seen from above, so it walks on nothing: it slides along a slope as along any wall.</summary>
        public bool TopDown { readonly get => topDown != 0; set => topDown = value ? (byte)1 : (byte)0; }
        /// <summary>The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height. With -1, it is not set.</summary>
        public float Step;
        /// <summary>How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width. With -1, it is not set.</summary>
        public float Nudge;
        private byte inherit;
        /// <summary>A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the lift's sideways speed until it lands or meets a wall.</summary>
        public bool Inherit { readonly get => inherit != 0; set => inherit = value ? (byte)1 : (byte)0; }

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

    /// <summary>A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Meter
    {
        internal uint StructSize;
        /// <summary>The game's number for it, from 0 to 63.</summary>
        public uint Number;
        /// <summary>The most that it holds.</summary>
        public float Max;
        /// <summary>The least that it holds.</summary>
        public float Min;
        private float start;
        /// <summary>The value that it starts with, and refills to. Unless set, it is <c>Max</c>.</summary>
        public float? Start { readonly get => hasStart != 0 ? start : (float?)null; set => (start, hasStart) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasStart;
        /// <summary>Added on each tick. Below 0, the meter decays.</summary>
        public float Regain;
        /// <summary>The ticks for which <c>Regain</c> waits, after the tick of a drain.</summary>
        public uint Delay;
        /// <summary>When it returns to <c>Start</c>.</summary>
        public Refill Refill;
        /// <summary>The drain of a hit that names none for this meter.</summary>
        public float PerHit;
        private byte gate;
        /// <summary>A hitbox whose hit would drain it below <c>Min</c> passes through the life's hurtboxes: juggle points.</summary>
        public bool Gate { readonly get => gate != 0; set => gate = value ? (byte)1 : (byte)0; }
        private byte air;
        /// <summary>Hitboxes drain and prorate it, and it gates, only while the life is in the air.</summary>
        public bool Air { readonly get => air != 0; set => air = value ? (byte)1 : (byte)0; }
        private byte scales;
        /// <summary>Hits on the life have their damage multiplied by its value divided by <c>Max</c>: combo scaling.</summary>
        public bool Scales { readonly get => scales != 0; set => scales = value ? (byte)1 : (byte)0; }

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Meter Default
        {
            get
            {
                Meter value;
                Native.Check(Native.hs_meter_init(&value, (nuint)sizeof(Meter)));
                return value;
            }
        }
    }

    /// <summary>One way in which a life responds to a hit or a block: a flinch, a launch, a guard break or super armour. By default it matches any hit, stuns for the hit's <c>Hitstun</c>, and takes its knockback.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Reaction
    {
        internal uint StructSize;
        /// <summary>Condition: the kind of blow.</summary>
        public ReactsTo On;
        /// <summary>Condition: the hitbox has one of these tags.</summary>
        public ulong Tags;
        private ulong window;
        /// <summary>Condition: the life had this window open.</summary>
        public ulong? Window { readonly get => hasWindow != 0 ? window : (ulong?)null; set => (window, hasWindow) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasWindow;
        private Toggle air;
        /// <summary>Condition: the life was, or was not, in the air.</summary>
        public bool? Air { readonly get => air == Toggle.Auto ? (bool?)null : air == Toggle.On; set => air = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        /// <summary>Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break. With <c>World.None</c>, it is not set.</summary>
        public uint Emptied;
        private Toggle dead;
        /// <summary>Condition: the life is now, or is not, dead.</summary>
        public bool? Dead { readonly get => dead == Toggle.Auto ? (bool?)null : dead == Toggle.On; set => dead = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }
        private byte ignore;
        /// <summary>The life does not react to this blow: poise or super armour.</summary>
        public bool Ignore { readonly get => ignore != 0; set => ignore = value ? (byte)1 : (byte)0; }
        /// <summary>Stops the life's moves, and starts this one. It stops when the stun ends. With 0, it is not set.</summary>
        public MoveId Play;
        /// <summary>How long the life is stunned. Unless set, it is the blow's <c>Hitstun</c> or <c>Blockstun</c>.</summary>
        public Stun Stun;
        /// <summary>The life's velocity becomes the blow's knockback times this.</summary>
        public float Knockback;
        private byte face;
        /// <summary>It turns to face the blow's source.</summary>
        public bool Face { readonly get => face != 0; set => face = value ? (byte)1 : (byte)0; }
        /// <summary>During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many times the travel that they prevent. A projectile's owner is not. With -1, it is not set.</summary>
        public float CornerPush;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Reaction Default
        {
            get
            {
                Reaction value;
                Native.Check(Native.hs_reaction_init(&value, (nuint)sizeof(Reaction)));
                return value;
            }
        }
    }

    /// <summary>A kind of actor. The world copies all that it points to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ActorDef
    {
        internal uint StructSize;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal RawBox* Boxes;
        internal nuint BoxCount;
        internal Pose* Bones;
        internal nuint BoneCount;
        internal Mover* Mover;
        /// <summary>The kind of hazard tile that carries its hitboxes, or <c>World.None</c>.</summary>
        public uint Hazard;
        /// <summary>A bit for each switch that starts off.</summary>
        public ulong SwitchesOff;
        internal Take* Takes;
        internal nuint TakeCount;
        internal Meter* Meters;
        internal nuint MeterCount;
        internal Reaction* Reactions;
        internal nuint ReactionCount;
        internal float* Staling;
        internal nuint StalingCount;
        /// <summary>The game's own number for its properties.</summary>
        public uint Props;
        private byte reportsFinished;
        /// <summary>It gives an event when a move of its own has finished.</summary>
        public bool ReportsFinished { readonly get => reportsFinished != 0; set => reportsFinished = value ? (byte)1 : (byte)0; }
        private byte reportsBumped;
        /// <summary>It gives an event when its mover begins to touch a wall or a ceiling.</summary>
        public bool ReportsBumped { readonly get => reportsBumped != 0; set => reportsBumped = value ? (byte)1 : (byte)0; }
        private byte reportsDodged;
        /// <summary>It gives an event when an attack passes through it, since it is invulnerable or ignores that attack.</summary>
        public bool ReportsDodged { readonly get => reportsDodged != 0; set => reportsDodged = value ? (byte)1 : (byte)0; }
        /// <summary>The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events. With 0, it is not set.</summary>
        public float Health;
        /// <summary>The ticks for which it is protected after a hit that does damage. This implies <c>OneHit</c>.</summary>
        public uint Mercy;
        private byte oneHit;
        /// <summary>Its life takes only the best of the hits of a tick.</summary>
        public bool OneHit { readonly get => oneHit != 0; set => oneHit = value ? (byte)1 : (byte)0; }
        /// <summary>Its team, whose members spare each other. Without one it follows its parent's or owner's. With <c>World.None</c>, it is not set.</summary>
        public uint Team;
        /// <summary>Hits on it with one of these tags become blocks.</summary>
        public ulong Guards;
        /// <summary>Hitboxes with one of these tags pass through it.</summary>
        public ulong Ignores;
        private byte recorded;
        /// <summary>Whether the world's history keeps it. If not, hitboxes with <c>Rewind</c> meet it in the present.</summary>
        public bool Recorded { readonly get => recorded != 0; set => recorded = value ? (byte)1 : (byte)0; }
        /// <summary>Two actors whose pushboxes overlap give way in inverse proportion to this.</summary>
        public float Weight;
        /// <summary>The frames of its moves that pass in one tick: attack speed.</summary>
        public float Speed;
        /// <summary>The ticks that pass for its life in one of the world's: slow motion or haste.</summary>
        public float TimeScale;
        /// <summary>The move that it plays whenever it is alive and has no other. With 0, it is not set.</summary>
        public MoveId Idle;
        /// <summary>It is removed after this many ticks. With 0, it is not set.</summary>
        public uint Lifetime;
        private byte vanish;
        /// <summary>It is removed once all the groups of its own hitboxes have ended, as a spent shot is.</summary>
        public bool Vanish { readonly get => vanish != 0; set => vanish = value ? (byte)1 : (byte)0; }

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

    /// <summary>An actor that a cue spawns. The cue's actor is its owner, and gives it its facing and rotation.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct CueSpawn
    {
        internal uint StructSize;
        /// <summary>The kind of actor.</summary>
        public ActorDefId Actor;
        /// <summary>Where it starts, in the space of the owner or of <c>Bone</c>. With zero, it is not set.</summary>
        public Vec At;
        /// <summary>The owner's bone that <c>At</c> is on, as it stands on the cue's frame. With <c>World.None</c>, it is not set.</summary>
        public uint Bone;
        /// <summary>Its velocity, in the owner's space. With zero, it is not set.</summary>
        public Vec Velocity;
        /// <summary>A move that it starts with. With 0, it is not set.</summary>
        public MoveId Play;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static CueSpawn Default
        {
            get
            {
                CueSpawn value;
                Native.Check(Native.hs_cue_spawn_init(&value, (nuint)sizeof(CueSpawn)));
                return value;
            }
        }
    }

    /// <summary>Something that a move does on one frame: an animation event. It fires once in each playing, or once a lap.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Cue
    {
        internal uint StructSize;
        /// <summary>From 1.</summary>
        public uint Frame;
        /// <summary>The game's own number, which its event carries.</summary>
        public ulong Data;
        /// <summary>The game's own number for its properties, which its event carries.</summary>
        public uint Props;
        /// <summary>What it spawns, if that has an <c>Actor</c>.</summary>
        public CueSpawn Spawn;
        private Vec velocity;
        /// <summary>Sets the actor's velocity to this, in the actor's space.</summary>
        public Vec? Velocity { readonly get => hasVelocity != 0 ? velocity : (Vec?)null; set => (velocity, hasVelocity) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasVelocity;
        private Vec release;
        /// <summary>Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw.</summary>
        public Vec? Release { readonly get => hasRelease != 0 ? release : (Vec?)null; set => (release, hasRelease) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasRelease;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Cue Default
        {
            get
            {
                Cue value;
                Native.Check(Native.hs_cue_init(&value, (nuint)sizeof(Cue)));
                return value;
            }
        }
    }

    /// <summary>Frames of a move with special rules: a cancel window, i-frames, a guard point or a counter-hit state.</summary>
    public partial struct Window
    {
        internal RawWindow Raw;
        /// <summary>Its frames, from 1. With 0, it is open from the start or to the end.</summary>
        public uint FirstFrame { readonly get => Raw.FirstFrame; set => Raw.FirstFrame = value; }
        public uint LastFrame { readonly get => Raw.LastFrame; set => Raw.LastFrame = value; }
        /// <summary>The game's own number, by which <c>IsOpen</c> finds it.</summary>
        public ulong Data { readonly get => Raw.Data; set => Raw.Data = value; }
        /// <summary>The game's own number for its properties.</summary>
        public uint Props { readonly get => Raw.Props; set => Raw.Props = value; }
        /// <summary>Moves that may be tried while it is open.</summary>
        public MoveId[] Cancels;
        /// <summary>Moves that have one of these <c>Kinds</c> may be tried while it is open.</summary>
        public ulong CancelKinds { readonly get => Raw.CancelKinds; set => Raw.CancelKinds = value; }
        /// <summary>Any move that is no <c>FollowUp</c> may be tried while it is open.</summary>
        public bool CancelAny { readonly get => Raw.CancelAny; set => Raw.CancelAny = value; }
        /// <summary>What this playing of the move must have done, on an earlier tick, for it to open.</summary>
        public OpensOn On { readonly get => Raw.On; set => Raw.On = value; }
        /// <summary>Hits on the actor with one of these tags become blocks.</summary>
        public ulong Guards { readonly get => Raw.Guards; set => Raw.Guards = value; }
        /// <summary>Hitboxes with one of these tags pass through the actor.</summary>
        public ulong Ignores { readonly get => Raw.Ignores; set => Raw.Ignores = value; }
        /// <summary>It protects the actor's life: i-frames.</summary>
        public bool Invulnerable { readonly get => Raw.Invulnerable; set => Raw.Invulnerable = value; }
        /// <summary>Multiplies the damage of hits on the actor's life.</summary>
        public float Multiplier { readonly get => Raw.Multiplier; set => Raw.Multiplier = value; }
        /// <summary>Adds to the <c>Hitstun</c> of hits on the actor's life: a counter-hit.</summary>
        public uint ExtraStun { readonly get => Raw.ExtraStun; set => Raw.ExtraStun = value; }

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Window Default => new Window { Raw = RawWindow.Default };
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct RawWindow
    {
        internal uint StructSize;
        /// <summary>Its frames, from 1. With 0, it is open from the start or to the end.</summary>
        public uint FirstFrame;
        public uint LastFrame;
        /// <summary>The game's own number, by which <c>IsOpen</c> finds it.</summary>
        public ulong Data;
        /// <summary>The game's own number for its properties.</summary>
        public uint Props;
        internal MoveId* Cancels;
        internal nuint CancelCount;
        /// <summary>Moves that have one of these <c>Kinds</c> may be tried while it is open.</summary>
        public ulong CancelKinds;
        private byte cancelAny;
        /// <summary>Any move that is no <c>FollowUp</c> may be tried while it is open.</summary>
        public bool CancelAny { readonly get => cancelAny != 0; set => cancelAny = value ? (byte)1 : (byte)0; }
        /// <summary>What this playing of the move must have done, on an earlier tick, for it to open.</summary>
        public OpensOn On;
        /// <summary>Hits on the actor with one of these tags become blocks.</summary>
        public ulong Guards;
        /// <summary>Hitboxes with one of these tags pass through the actor.</summary>
        public ulong Ignores;
        private byte invulnerable;
        /// <summary>It protects the actor's life: i-frames.</summary>
        public bool Invulnerable { readonly get => invulnerable != 0; set => invulnerable = value ? (byte)1 : (byte)0; }
        /// <summary>Multiplies the damage of hits on the actor's life.</summary>
        public float Multiplier;
        /// <summary>Adds to the <c>Hitstun</c> of hits on the actor's life: a counter-hit.</summary>
        public uint ExtraStun;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static RawWindow Default
        {
            get
            {
                RawWindow value;
                Native.Check(Native.hs_window_init(&value, (nuint)sizeof(RawWindow)));
                return value;
            }
        }
    }

    /// <summary>Root motion: how far a move has carried its actor by a frame, in the actor's space. It is blended between keys.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MotionKey
    {
        public uint Frame;
        public Vec At;
    }

    /// <summary>Boxes, bones, cues, windows and root motion on a timeline. The world copies all that it points to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Move
    {
        internal uint StructSize;
        public uint Frames;
        internal Hitbox* Hitboxes;
        internal nuint HitboxCount;
        internal RawBox* Boxes;
        internal nuint BoxCount;
        internal Key* Keys;
        internal nuint KeyCount;
        internal Cue* Cues;
        internal nuint CueCount;
        internal RawWindow* Windows;
        internal nuint WindowCount;
        internal MotionKey* Motion;
        internal nuint MotionCount;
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
        /// <summary>The game's own number for its properties, which events carry.</summary>
        public uint Props;
        private byte hold;
        /// <summary>It stays on its last frame, whose cues do not fire again.</summary>
        public bool Hold { readonly get => hold != 0; set => hold = value ? (byte)1 : (byte)0; }
        /// <summary>The move that starts when this one finishes. With 0, it is not set.</summary>
        public MoveId Next;
        /// <summary>The move that replaces this one when the actor's mover lands. With 0, it is not set.</summary>
        public MoveId Land;
        /// <summary>What kind of move this is, for a window to cancel into all of a kind.</summary>
        public ulong Kinds;
        private byte followUp;
        /// <summary>It can be tried only through a window that cancels into it by name or by kind.</summary>
        public bool FollowUp { readonly get => followUp != 0; set => followUp = value ? (byte)1 : (byte)0; }
        private byte neutral;
        /// <summary>It does not make its actor busy, so that any move but a <c>FollowUp</c> can be tried during it: a walk.</summary>
        public bool Neutral { readonly get => neutral != 0; set => neutral = value ? (byte)1 : (byte)0; }
        /// <summary>Where the life must be for it to be tried.</summary>
        public Stance From;
        /// <summary>What a try of it takes from the life's meters. It is refused if they cannot pay. Below 0, it fills them.</summary>
        public MeterAmounts Cost;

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

    /// <summary>Where an actor or a bone is in the world. A point of its space is scaled, mirrored, turned and then moved.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct WorldPose
    {
        public Vec Position;
        public Rotation Rotation;
        public float Scale;
        public Facing Facing;
    }

    /// <summary>How an actor is pinned: by default to the parent itself, where it stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Pin
    {
        internal uint StructSize;
        /// <summary>The parent's bone that it follows, or <c>World.None</c>.</summary>
        public uint Bone;
        private Pose pose;
        /// <summary>It jumps to this pose in the space of the bone or the parent, as a sword does to a hand.</summary>
        public Pose? Pose { readonly get => hasPose != 0 ? pose : (Pose?)null; set => (pose, hasPose) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }
        private byte hasPose;
        private Toggle ownLife;
        /// <summary>Whether it is hurt by itself. Unless this is set, it is if it has health.</summary>
        public bool? OwnLife { readonly get => ownLife == Toggle.Auto ? (bool?)null : ownLife == Toggle.On; set => ownLife = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static Pin Default
        {
            get
            {
                Pin value;
                Native.Check(Native.hs_pin_init(&value, (nuint)sizeof(Pin)));
                return value;
            }
        }
    }

    /// <summary>Terrain made of triangles: a surface with no inside, which is a wall from both sides.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct TriMesh
    {
        internal uint StructSize;
        internal Vec* Points;
        internal nuint PointCount;
        internal uint* Indices;
        internal nuint IndexCount;
        private byte oneWay;
        /// <summary>It is no wall, and stops only movers that come from above.</summary>
        public bool OneWay { readonly get => oneWay != 0; set => oneWay = value ? (byte)1 : (byte)0; }
        /// <summary>The game's own number for it.</summary>
        public ulong Data;

        /// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>
        public static TriMesh Default
        {
            get
            {
                TriMesh value;
                Native.Check(Native.hs_tri_mesh_init(&value, (nuint)sizeof(TriMesh)));
                return value;
            }
        }
    }

    /// <summary>One of a life's meters, as it stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MeterValue
    {
        internal uint StructSize;
        public uint Meter;
        public float Value;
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
        /// <summary>3D: the walls toward -z and +z.</summary>
        public Surface Back;
        public Surface Front;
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
        /// <summary>Only boxes that have one of these layers.</summary>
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
        /// <summary>Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it as the <c>Victim</c> too.</summary>
        public ActorId Actor;
        /// <summary>The game's own numbers for those actors and boxes.</summary>
        public ulong AttackerData;
        public ulong OwnerData;
        public ulong VictimData;
        public ulong LifeData;
        public ulong ActorData;
        public ulong HitboxData;
        public ulong BoxData;
        public ulong Tags;
        public MoveId AttackerMove;
        public MoveId VictimMove;
        public ulong AttackerMoveData;
        public ulong VictimMoveData;
        public uint AttackerFrame;
        public uint VictimFrame;
        /// <summary>The move of the <c>Actor</c> that has the cue, has finished or was refused.</summary>
        public MoveId MoveId;
        public ulong MoveData;
        public ulong CueData;
        /// <summary>The kind of actor that was spawned.</summary>
        public ActorDefId Definition;
        public uint Frame;
        /// <summary>The game's own numbers for the properties of the boxes, the moves and the cue.</summary>
        public uint HitboxProps;
        public uint BoxProps;
        public uint AttackerMoveProps;
        public uint VictimMoveProps;
        public uint MoveProps;
        public uint CueProps;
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
        /// <summary>For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all of this tick's. It is 0 in an outcome.</summary>
        public uint Combo;
        /// <summary>The number of the meter that was emptied.</summary>
        public uint Meter;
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
        public uint HitboxProps;
        public uint BoxProps;
    }

    /// <summary>A window that is open.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct OpenWindow
    {
        internal uint StructSize;
        public uint FirstFrame;
        public uint LastFrame;
        /// <summary>The game's own numbers for it and for its properties.</summary>
        public uint Props;
        public ulong Data;
    }
}
