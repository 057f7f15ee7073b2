using System;

namespace Hitstop
{
    /// <summary>
    /// A fight, in 2D or 3D. A call that is refused throws <see cref="HitstopException"/>. Once its buffers have
    /// grown, only calls that define things, or take or give strings or bytes, make garbage. Use it from one thread
    /// at a time.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        /// <summary>For a team, bone, switch or meter that is not set.</summary>
        public const uint None = Native.None;

        /// <summary>For a mask that is not set, as by default, and so matches every box.</summary>
        public const ulong AnyLayer = Native.AnyLayer;

        /// <summary>For a <c>ClashesWith</c>, or a reaction's <c>Tags</c>, that is not set, as by default, and so matches every hitbox.</summary>
        public const ulong AnyTag = Native.AnyTag;

        private readonly WorldHandle handle;
        private byte[] flags = Array.Empty<byte>();

        /// <summary>An empty 2D world with the defaults.</summary>
        public World() : this(Settings.Default) { }

        public World(Settings settings)
        {
            Native.CheckVersion();
            Native.Check(Native.hs_world_new(&settings, out handle));
        }

        /// <summary>An empty world with the dimensions, settings and time scale of a TOML text. Nothing is loaded into it.</summary>
        public World(string text, string path)
        {
            Native.CheckVersion();
            Native.Check(Native.hs_world_for(Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path)), out handle));
        }

        /// <summary>An empty world with the dimensions, settings and time scale of a file. Nothing is loaded into it.</summary>
        public World(CombatFile file)
        {
            Native.CheckVersion();
            Native.Check(Native.hs_world_for_file(file.Handle, out handle));
        }

        public void Dispose() => handle.Dispose();

        /// <summary>Looks up a name from the texts that have been loaded.</summary>
        public ulong Find(Name kind, string name)
        {
            ulong value;
            Native.Check(Native.hs_find(handle, kind, Native.Encode(name, nameof(name)), &value));
            return value;
        }

        public ActorDefId FindActor(string name) => new ActorDefId(Find(Name.Actor, name));

        public MoveId FindMove(string name) => new MoveId(Find(Name.Move, name));

        public uint FindMeter(string name) => (uint)Find(Name.Meter, name);

        /// <summary>The name of a move from a file, or an empty string.</summary>
        public string MoveName(MoveId move) => NameOf(Name.Move, move.Bits);

        /// <summary>The name of the box from a file that has this data, or an empty string.</summary>
        public string BoxName(ulong data) => NameOf(Name.Box, data);

        /// <summary>The name of a kind of actor from a file, or an empty string.</summary>
        public string ActorName(ActorDefId definition) => NameOf(Name.Actor, definition.Bits);

        /// <summary>The name of the cue from a file that has this data, or an empty string.</summary>
        public string CueName(ulong data) => NameOf(Name.Cue, data);

        /// <summary>The name of a meter from a file, or an empty string.</summary>
        public string MeterName(uint meter) => NameOf(Name.Meter, meter);

        /// <summary>
        /// As <see cref="Play"/>, if the actor is free to: call it when a button is pressed. A refusal does not throw.
        /// With a <paramref name="buffer"/>, a try that is refused is repeated in the next step and for that many ticks more.
        /// </summary>
        public Attempt TryPlay(ActorId actor, MoveId move, uint? buffer = null)
        {
            Reason refusal;
            AttackId attack;
            Native.Check(buffer is uint ticks
                ? Native.hs_try_play_buffered(handle, actor, move, ticks, &refusal, &attack)
                : Native.hs_try_play(handle, actor, move, &refusal, &attack));
            return new Attempt(attack, refusal);
        }

        /// <summary>Whether <see cref="TryPlay"/> would start the move.</summary>
        public bool CanPlay(ActorId actor, MoveId move) => CanPlay(actor, move, out _);

        /// <summary>Whether <see cref="TryPlay"/> would start the move, and if not, why.</summary>
        public bool CanPlay(ActorId actor, MoveId move, out Reason refusal)
        {
            fixed (Reason* given = &refusal) Native.Check(Native.hs_can_play(handle, actor, move, given));
            return refusal == Reason.None;
        }

        /// <summary><see cref="SetPosition"/> for each actor. If any is refused, none is set.</summary>
        public void SetPositions(ActorId[] actors, Vec[] positions)
        {
            nuint count = CountOfBoth(actors, positions, nameof(positions));
            fixed (ActorId* ids = actors)
            fixed (Vec* first = positions) Native.Check(Native.hs_set_positions(handle, ids, first, count));
        }

        /// <summary><see cref="SetVelocity"/> for each actor. If any is refused, none is set.</summary>
        public void SetVelocities(ActorId[] actors, Vec[] velocities)
        {
            nuint count = CountOfBoth(actors, velocities, nameof(velocities));
            fixed (ActorId* ids = actors)
            fixed (Vec* first = velocities) Native.Check(Native.hs_set_velocities(handle, ids, first, count));
        }

        /// <summary><see cref="SetRotation"/> for each actor. If any is refused, none is set.</summary>
        public void SetRotations(ActorId[] actors, Rotation[] rotations)
        {
            nuint count = CountOfBoth(actors, rotations, nameof(rotations));
            fixed (ActorId* ids = actors)
            fixed (Rotation* first = rotations) Native.Check(Native.hs_set_rotations(handle, ids, first, count));
        }

        private static nuint CountOfBoth<T>(ActorId[] actors, T[] values, string name) =>
            Count(values) == Count(actors) ? Count(actors) : throw new ArgumentException("It needs an item for each actor.", name);

        /// <summary>Poses the bones from 0 on, each in the actor's space.</summary>
        public void SetBones(ActorId actor, Pose[] poses)
        {
            fixed (Pose* first = poses) Native.Check(Native.hs_set_bones(handle, actor, first, Count(poses)));
        }

        /// <summary>Vetoes the detected contacts that <paramref name="keep"/> does not accept.</summary>
        public void RetainContacts(Predicate<Contact> keep)
        {
            Items<Contact> found = Contacts();
            if (flags.Length < found.Count) flags = new byte[2 * found.Count];
            int index = 0;
            foreach (ref readonly Contact contact in found) flags[index++] = keep(contact) ? (byte)1 : (byte)0;
            fixed (byte* first = flags) Native.Check(Native.hs_retain_contacts(handle, first, (nuint)found.Count));
        }

        /// <summary>
        /// Gives a resolved outcome the kind, damage, knockback, hitstop and stuns of another. If the kind changes and
        /// the damage has never been changed, a block does its chip and a hit its full damage. Read the outcome again
        /// before amending it again.
        /// </summary>
        public void Amend(int index, Event amended) => Native.Check(Native.hs_amend(handle, (nuint)index, &amended));

        /// <summary>Why an attack does not hit an actor: none if it does, and if it is short, by how much.</summary>
        public (Reason Reason, float Gap) WhyMissed(AttackId attack, ActorId victim)
        {
            Reason reason;
            float gap;
            Native.Check(Native.hs_why_missed(handle, attack, victim, &reason, &gap));
            return (reason, gap);
        }

        /// <summary>
        /// Adds a tile map, indexed by row from the top and then by column. <paramref name="at"/> is its corner
        /// of lowest x and y, and <paramref name="tile"/> the length of a tile's side.
        /// </summary>
        public TileMapId AddTileMap(Tile[,] tiles, Vec at, float tile, ulong data = 0)
        {
            TileMapId id;
            var (rows, columns) = ((uint)tiles.GetLength(0), (uint)tiles.GetLength(1));
            fixed (Tile* first = tiles) Native.Check(Native.hs_add_tile_map(handle, first, columns, rows, at, tile, data, &id));
            return id;
        }

        /// <summary>Puts the world as it was when these bytes were saved. Any bytes are safe to give.</summary>
        public void RestoreBytes(byte[] bytes)
        {
            fixed (byte* first = bytes) Native.Check(Native.hs_restore_bytes(handle, first, Count(bytes)));
        }

        /// <summary>What has been recorded since <see cref="Record"/>, as the bytes of a <c>.hitrec</c> file for the <c>hitstop</c> program and the lab.</summary>
        public byte[] Recording() =>
            Native.Bytes((first, capacity, count) => Native.hs_recording(handle, first, capacity, count));

        private static nuint Count(Array items) => (nuint)(items?.Length ?? 0);
    }
}
